//! One round, with whatever plays its second seat.

use fourfall_bot::{ExternalBot, Fault};
use fourfall_engine::{Cause, Game, Input, Match, Player, Replay, Seat, Setup};
use fourfall_journey::Stage;
use fourfall_words::bot::level_name;
use fourfall_words::journey::stage_title;
use fourfall_words::names::in_english;
use fourfall_words::tr;

use crate::clock::Ms;
use crate::play::{ComputerPlayer, Effects, Playable, Presentation};
use crate::records::{GameId, Opponent, Record, Series};
use crate::screens::parts::saving::Saveable;
use crate::services::Services;
use crate::sound::Cue;

/// Where the second seat's inputs come from.
pub(super) enum SecondSeat {
    /// The keyboard or a gamepad.
    Person,
    Computer(Box<ComputerPlayer>),
    Program(Box<ExternalBot>),
}

pub(super) struct Round {
    id: GameId,
    /// How the match stood before this round.
    pub(super) series: Series,
    pub(super) games: Match,
    pub(super) second_seat: SecondSeat,
    pub(super) second_presentation: Presentation,
    /// Why a program forfeited.
    pub(super) fault: Option<Fault>,
}

impl Round {
    /// A matched partner is matched again for each round.
    pub(super) fn new(mut series: Series, setup: &Setup, services: &mut Services) -> Self {
        if let (Opponent::Matched(partner), Ok(rules)) = (&mut series.opponent, setup.rules()) {
            *partner = services.matched_partner(&rules);
        }
        let (name, second) = in_english(|| match series.opponent {
            Opponent::Friend => (
                tr!(name_player_1),
                Player::new(tr!(name_player_2), services.settings.second_handling),
            ),
            Opponent::Matched(partner) => {
                (tr!(name_you), Player::new(tr!(level_matched_player), partner.handling()))
            }
            Opponent::Computer(partner) => {
                let name = match setup.sheet().and_then(Stage::of_sheet) {
                    Some(stage) => stage_title(stage),
                    None => level_name(partner.level),
                };
                (tr!(name_you), Player::new(name, partner.handling()))
            }
            Opponent::Program => {
                (tr!(name_you), Player::new(tr!(name_program), ExternalBot::handling()))
            }
        });
        let games =
            Match::new(setup, [Player::new(name, setup.handling), second], services.unix_ms())
                .expect("the menus offer only what a mode allows");
        Self::with_games(services.new_game_id(setup.mode), games, series, services)
    }

    pub(super) fn continued(
        id: GameId,
        mut games: Match,
        series: Series,
        services: &mut Services,
    ) -> Self {
        // A bot may have been stopped with keys down, which its successor knows nothing of.
        games.input(Seat::Second, games.ms(), Input::ReleaseAll);
        Self::with_games(id, games, series, services)
    }

    fn with_games(id: GameId, games: Match, series: Series, services: &mut Services) -> Self {
        let second_seat = match series.opponent {
            Opponent::Friend => SecondSeat::Person,
            Opponent::Computer(partner) | Opponent::Matched(partner) => {
                SecondSeat::Computer(Box::new(ComputerPlayer::new(partner, services.next_seed())))
            }
            Opponent::Program => SecondSeat::Program(Box::default()),
        };
        let second_presentation =
            Presentation::new(&games.start(Seat::Second).setup, games.game(Seat::Second));
        Self { id, series, games, second_seat, second_presentation, fault: None }
    }

    pub(super) fn setup(&self) -> &Setup {
        &self.games.start(Seat::First).setup
    }

    /// How the match stands, with this round once it has a verdict.
    pub(super) fn standing(&self) -> Series {
        self.games.verdict().map_or(self.series, |verdict| self.series.after(verdict.winner))
    }

    /// The round after this one, by the same rules.
    pub(super) fn next(&self, services: &mut Services) -> Self {
        let mut setup = self.setup().clone();
        setup.seed = services.next_seed();
        setup.handling = services.settings.handling;
        Self::new(self.standing(), &setup, services)
    }

    pub(super) fn is_between_people(&self) -> bool {
        matches!(self.second_seat, SecondSeat::Person)
    }

    /// The opponent's program, while the round lasts.
    pub(super) fn program(&mut self) -> Option<&mut ExternalBot> {
        match &mut self.second_seat {
            SecondSeat::Program(program) if self.games.verdict().is_none() => Some(program),
            _ => None,
        }
    }

    /// The second seat's next input up to `ms`, with its time.
    fn next_input(&mut self, ms: Ms) -> Result<Option<(Ms, Input)>, Fault> {
        let game = self.games.game(Seat::Second);
        match &mut self.second_seat {
            SecondSeat::Person => Ok(None),
            SecondSeat::Computer(computer) => Ok(computer.next(game, ms)),
            SecondSeat::Program(program) => program.next(game, ms),
        }
    }

    /// Shows and sounds what the last step of the match did.
    fn add_effects(&mut self, first: &mut Effects) {
        let is_between_people = self.is_between_people();
        let second = &mut self.second_presentation.effects;
        first.add(self.games.events(Seat::First));
        second.add(self.games.events(Seat::Second));
        if is_between_people {
            first.cues.append(&mut second.cues);
        } else {
            first.take_clear_cues(second);
        }
        // A round ends with one sound, whatever became of its two games.
        if let Some(verdict) = self.games.verdict() {
            let is_good = is_between_people || verdict.winner == Some(Seat::First);
            first.drop_ending_cues();
            if is_good && verdict.cause == Cause::TopOut {
                first.cues.push(Cue::KnockOut);
            }
            first.cues.push(if is_good { Cue::Finished } else { Cue::GameOver });
        }
    }
}

impl Playable for Round {
    fn game(&self, seat: Seat) -> &Game {
        self.games.game(seat)
    }

    fn elapsed(&self) -> Ms {
        self.games.ms()
    }

    fn advance(&mut self, ms: Ms, effects: &mut Effects) {
        let mut has_caught_up = false;
        while !has_caught_up && !self.is_over() {
            match self.next_input(ms) {
                Ok(Some((at, input))) => self.games.input(Seat::Second, at, input),
                // End the round while its replay is still within the format's limit.
                Ok(None) if self.games.is_nearly_full() => self.games.resign(Seat::First, ms),
                Ok(None) => {
                    self.games.advance(ms);
                    has_caught_up = true;
                }
                Err(fault) => {
                    self.fault = Some(fault);
                    self.games.forfeit(Seat::Second, ms);
                }
            }
            self.add_effects(effects);
        }
        self.second_presentation.effects.update(self.games.game(Seat::Second));
    }

    fn input(&mut self, seat: Seat, input: Input, effects: &mut Effects) {
        self.games.input(seat, self.elapsed(), input);
        self.add_effects(effects);
    }

    fn is_over(&self) -> bool {
        self.games.verdict().is_some()
    }

    fn local_seats(&self) -> &'static [Seat] {
        if self.is_between_people() { &Seat::BOTH } else { &[Seat::First] }
    }
}

impl Saveable for Round {
    fn id(&self) -> &GameId {
        &self.id
    }

    fn is_untouched(&self) -> bool {
        self.games.ms() == 0 && !self.can_be_continued()
    }

    fn can_be_continued(&self) -> bool {
        self.series.has_had_a_round()
            || self.local_seats().iter().any(|&seat| self.game(seat).stats().pieces > 0)
    }

    fn start_journal(&mut self) -> Vec<u8> {
        self.games.start_journal(&self.series.note())
    }

    fn continue_journal(&mut self) -> Vec<u8> {
        self.games.continue_journal()
    }

    fn replay(&self) -> Replay {
        self.games.replay()
    }

    fn record(&self) -> Record {
        Record { series: Some(self.series), ..Record::of(self.id.clone(), &self.replay()) }
    }
}
