//! One round, with whatever plays its second seat.

use fourfall_bot::{Computer, ExternalBot, Fault};
use fourfall_engine::{Game, Input, Match, Player, Seat, Setup};
use fourfall_words::bot::level_name;
use fourfall_words::tr;

use super::series::Opponent;
use crate::clock::Ms;
use crate::play::{Effects, Playable, Presentation};
use crate::services::Services;
use crate::sound::Cue;

/// Where the second seat's inputs come from.
pub(super) enum SecondSeat {
    /// The keyboard or a gamepad.
    Person,
    Computer(Box<Computer>),
    Program(Box<ExternalBot>),
}

pub(super) struct Round {
    pub(super) games: Match,
    pub(super) second_seat: SecondSeat,
    pub(super) second_presentation: Presentation,
    /// Why a program forfeited.
    pub(super) fault: Option<Fault>,
}

impl Round {
    pub(super) fn new(opponent: &Opponent, setup: &Setup, services: &mut Services) -> Self {
        let (second, second_seat) = match *opponent {
            Opponent::Friend => (
                Player::new(tr!(name_player_2), services.settings.second_handling),
                SecondSeat::Person,
            ),
            Opponent::Computer(level) => (
                Player::new(level_name(level), level.handling()),
                SecondSeat::Computer(Box::new(Computer::new(level, services.next_seed()))),
            ),
            Opponent::Program(_) => (
                Player::new(tr!(name_program), ExternalBot::handling()),
                SecondSeat::Program(Box::default()),
            ),
        };
        let name = if *opponent == Opponent::Friend { tr!(name_player_1) } else { tr!(name_you) };
        let games =
            Match::new(setup, [Player::new(name, setup.handling), second], services.unix_ms())
                .expect("the menus offer only what a mode allows");
        let second_presentation = Presentation::new(setup, games.game(Seat::Second));
        Self { games, second_seat, second_presentation, fault: None }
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
