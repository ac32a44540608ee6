//! What lasts from round to round of a match.

use fourfall_bot::{Computer, Level};
use fourfall_engine::{Rules, Seat};

use crate::rule_set::RuleSet;
use crate::services::Services;

/// Who plays the second seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opponent {
    Friend,
    Computer(Level),
    /// The command that starts it.
    Program(String),
}

impl Opponent {
    /// The computer at the chosen level, or a friend if the computer cannot play these rules.
    pub(crate) fn for_rules(rules: &Rules, services: &Services) -> Self {
        if Computer::can_play(rules) {
            Self::Computer(services.choices.computer_level())
        } else {
            Self::Friend
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Series {
    pub(super) opponent: Opponent,
    pub(super) rules: RuleSet,
    pub(super) first_to: u32,
    /// By seat.
    pub(super) wins: [u32; 2],
}

impl Series {
    pub(super) fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat as usize] >= self.first_to)
    }
}
