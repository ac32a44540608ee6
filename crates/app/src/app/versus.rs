//! Matches on this machine: starting their rounds, keeping them, and running an opponent's program.

use fourfall_bot::{Opponent as Guest, Player as Computer};
use fourfall_engine::{Match, Player, Replay, Seat};

use super::{App, Place};
use crate::entry::Activity;
use crate::play::{Duel, Mind, Opponent, Series, Session, Table};
use crate::screens::Question;
use crate::settings::Feat;
use crate::{GameRequest, ProgramRequest, Record, Request};

impl App {
    pub(super) fn start_match(&mut self, activity: Activity) {
        if activity == Activity::Program && self.choices.program.is_empty() {
            return self.open_prompt(Question::Program);
        }
        self.start_round(self.new_series(activity));
    }

    pub(super) fn new_series(&self, activity: Activity) -> Series {
        let opponent = match activity {
            Activity::Computer => Opponent::Computer(self.choices.level()),
            Activity::Program => Opponent::Program(self.choices.program.clone()),
            _ => Opponent::Friend,
        };
        let (mode, first_to) = (self.choices.played_mode(), self.choices.first_to());
        Series { opponent, mode, first_to, wins: [0; 2] }
    }

    /// The next round or, in a match that is won or is being given up, the first of a new one.
    pub(super) fn play_on(&mut self, mut series: Series) {
        if series.winner().is_some() || self.over_since().is_none() {
            series.wins = [0; 2];
        }
        self.start_round(series);
    }

    fn start_round(&mut self, series: Series) {
        self.leave_game(false);
        let seed = self.next_seed();
        let session = self.new_round(series, seed);
        self.begin(session, self.full_countdown());
    }

    pub(super) fn new_round(&mut self, series: Series, seed: u64) -> Box<Session> {
        let mut setup = self.setup(series.mode);
        setup.seed = seed;
        let (names, handling, mind) = match &series.opponent {
            Opponent::Friend => {
                (["Player 1", "Player 2"].map(String::from), self.settings.second_handling, None)
            }
            &Opponent::Computer(level) => {
                let computer = Box::new(Computer::new(level, self.next_seed()));
                let names = [Duel::YOU.into(), level.name().into()];
                (names, level.handling(), Some(Mind::Computer(computer)))
            }
            Opponent::Program(command) => {
                self.requests.push(Request::Program(ProgramRequest::Start(command.clone())));
                self.has_program = true;
                let guest = Box::new(Guest::default());
                (
                    [Duel::YOU, "Program"].map(String::from),
                    Guest::handling(),
                    Some(Mind::Program(guest)),
                )
            }
        };
        let players = [Player::new(&names[0], setup.handling), Player::new(&names[1], handling)];
        let round = Match::new(&setup, players, self.unix_ms());
        let duel = Duel::new(series, round.expect("the menus offer only what a mode allows"), mind);
        Session::new(Table::Duel(Box::new(duel)), &setup)
    }

    fn duel_mut(&mut self) -> Option<&mut Duel> {
        let Place::Play(session) = &mut self.place else { return None };
        if let Table::Duel(duel) = &mut session.table { Some(duel) } else { None }
    }

    /// Keeps a round that has just been decided.
    pub(super) fn keep_round(&mut self) {
        let is_due = |duel: &&mut Duel| duel.round.verdict().is_some() && !duel.is_kept;
        let Some(duel) = self.duel_mut().filter(is_due) else { return };
        duel.is_kept = true;
        let (replay, series) = (duel.round.replay(), duel.series.clone());
        self.keep_replay(&replay);
        if let (Opponent::Computer(level), Some(Seat::First)) = (&series.opponent, series.winner())
        {
            self.choices.feats.insert(Feat::beating(*level));
            self.store_choices();
        }
    }

    pub(super) fn keep_replay(&mut self, replay: &Replay) {
        let id = self.new_id(replay.start().setup.mode);
        self.records.add(vec![Record::of(id.clone(), replay)]);
        self.ask(GameRequest::Keep(id, replay.to_bytes()));
    }

    fn guest(&mut self) -> Option<&mut Guest> {
        let duel = self.duel_mut().filter(|duel| duel.round.verdict().is_none())?;
        if let Mind::Program(guest) = duel.mind.as_mut()? { Some(guest) } else { None }
    }

    /// Passes on what there is to tell the program, and stops it once its round is over.
    pub(super) fn tend_program(&mut self) {
        if let Some(guest) = self.guest() {
            let lines = guest.take_lines();
            self.requests.extend(lines.into_iter().map(ProgramRequest::Send).map(Request::Program));
        } else if std::mem::take(&mut self.has_program) {
            self.requests.push(Request::Program(ProgramRequest::Stop));
        }
    }

    pub(super) fn hear_program(&mut self, heard: Result<String, String>) {
        // Until the host has started this round's program, what is heard is the last round's.
        if self.requests.iter().any(|it| matches!(it, Request::Program(ProgramRequest::Start(_)))) {
            return;
        }
        match (self.guest(), heard) {
            (Some(guest), Ok(line)) => guest.receive(&line),
            (Some(guest), Err(why)) => guest.hang_up(&why),
            (None, _) => {}
        }
    }
}
