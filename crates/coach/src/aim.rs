//! What a game is played for, which decides what counts as a good placement.

use fourfall_engine::{Action, Goal, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// A clean stack, built fast.
    Clean,
    /// Points, under rules that the bot has not learned: with no hold, or no spins.
    Points,
    /// Attack, or the points that the same clears score.
    Attack,
    /// Clearing the garbage that the game starts with.
    Dig,
}

impl Aim {
    pub(crate) fn of(rules: &Rules) -> Self {
        let is_modern = rules.has_spins() && rules.allows(Action::Hold) && !rules.locks_on_touch();
        match rules.goal() {
            Goal::Lines(_) | Goal::Endless => Self::Clean,
            Goal::Rubble(_) => Self::Dig,
            _ if is_modern => Self::Attack,
            _ => Self::Points,
        }
    }

    pub(crate) fn rewards_big_clears(self) -> bool {
        matches!(self, Self::Points | Self::Attack)
    }
}
