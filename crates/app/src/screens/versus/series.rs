//! What lasts from round to round of a match.

use fourfall_bot::Level;
use fourfall_engine::{Mode, Seat};

/// Who plays the second seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opponent {
    Friend,
    Computer(Level),
    /// The command that starts it.
    Program(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Series {
    pub(super) opponent: Opponent,
    pub(super) mode: Mode,
    pub(super) first_to: u32,
    /// By seat.
    pub(super) wins: [u32; 2],
}

impl Series {
    pub(super) fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat as usize] >= self.first_to)
    }
}
