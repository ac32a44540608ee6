//! What a game is played for, which decides what counts as a good placement.

use fourfall_engine::{Goal, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// A clean stack, built fast.
    Clean,
    /// Points or attack.
    Points,
    /// Clearing the garbage that the game starts with.
    Dig,
}

impl Aim {
    pub(crate) fn of(rules: &Rules) -> Self {
        match rules.goal() {
            Goal::Lines(_) | Goal::Endless => Self::Clean,
            Goal::Rubble(_) => Self::Dig,
            _ => Self::Points,
        }
    }
}
