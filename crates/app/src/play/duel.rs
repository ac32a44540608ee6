//! A match on this machine: its rounds, its score, and whoever plays the second seat.

use fourfall_bot::Level;
use fourfall_engine::{Input, Match, Mode, Seat};

use super::Show;
use crate::Ms;

/// Who plays the second seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opponent {
    Friend,
    Computer(Level),
    /// The command that starts it.
    Program(String),
}

/// What lasts from round to round.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    pub(crate) opponent: Opponent,
    pub(crate) mode: Mode,
    pub(crate) first_to: u32,
    pub(crate) wins: [u32; 2],
}

/// What gives the second seat its inputs, where no keys do.
pub(crate) enum Mind {
    Computer(Box<fourfall_bot::Player>),
    Program(Box<fourfall_bot::Opponent>),
}

pub(crate) struct Duel {
    /// It counts this round once that is over.
    pub(crate) series: Series,
    pub(crate) round: Match,
    pub(crate) second: Show,
    pub(crate) mind: Option<Mind>,
    /// Why a program forfeited.
    pub(crate) trouble: Option<String>,
    pub(crate) is_kept: bool,
}

impl Series {
    pub(crate) fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat as usize] >= self.first_to)
    }
}

impl Duel {
    pub(crate) fn new(series: Series, round: Match, mind: Option<Mind>) -> Self {
        let second = Show::new(series.mode, round.game(Seat::Second));
        Self { series, round, second, mind, trouble: None, is_kept: false }
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.series.opponent == Opponent::Friend
    }

    pub(super) fn advance(&mut self, ms: Ms, first: &mut Show) {
        while self.round.verdict().is_none() {
            let game = self.round.game(Seat::Second);
            let next = match &mut self.mind {
                Some(Mind::Computer(player)) => Ok(player.next(game, ms)),
                Some(Mind::Program(guest)) => guest.next(game, ms),
                None => Ok(None),
            };
            match next {
                Ok(Some((at, input))) => self.input(Seat::Second, at, input, first),
                Ok(None) if self.round.is_nearly_full() => {
                    self.play(first, |round| round.resign(Seat::First, ms));
                }
                Ok(None) => {
                    self.play(first, |round| round.advance(ms));
                    break;
                }
                Err(fault) => {
                    self.trouble = Some(fault.to_string());
                    self.play(first, |round| round.forfeit(Seat::Second, ms));
                }
            }
        }
        self.second.effects.update(self.round.game(Seat::Second));
    }

    pub(super) fn input(&mut self, seat: Seat, ms: Ms, input: Input, first: &mut Show) {
        self.play(first, |round| round.input(seat, ms, input));
    }

    fn play(&mut self, first: &mut Show, step: impl FnOnce(&mut Match)) {
        let was_going = self.round.verdict().is_none();
        step(&mut self.round);
        first.effects.note(self.round.events(Seat::First));
        self.second.effects.note(self.round.events(Seat::Second));
        let is_shared = self.is_shared();
        first.effects.overhear(&mut self.second.effects, is_shared);
        if let Some(verdict) = self.round.verdict().filter(|_| was_going) {
            verdict.winner.into_iter().for_each(|seat| self.series.wins[seat as usize] += 1);
            first.effects.sound_the_end(is_shared || verdict.winner == Some(Seat::First));
        }
    }
}
