//! How far a game has come toward its goals and limits.

use super::well::Well;
use crate::goals::GoalsNeeded;
use crate::time::MS;
use crate::{Ending, Measure, Progress, Target};

/// A sheet can be made to play itself, so its games end where a replay could hold no more.
const MOST_PIECES_OF_A_SHEET: u32 = 1_000_000;

impl Well {
    pub(super) fn progress_to(&self, target: Target) -> Progress {
        let stats = &self.stats;
        let done = match target.measure {
            Measure::Lines => stats.lines.into(),
            Measure::Garbage => stats.garbage_lines.into(),
            Measure::Score => stats.score.max(0) as u64,
            Measure::Time => self.now / MS,
            Measure::Pieces => stats.pieces.into(),
            Measure::Spins => stats.spin_clears.into(),
            Measure::Combo => stats.best_combo.into(),
            Measure::AllClears => stats.emptied.into(),
            Measure::Level => stats.level.into(),
        };
        let is_garbage = target.measure == Measure::Garbage;
        let total = if is_garbage { self.garbage_goal.into() } else { target.amount }.max(1);
        Progress { done: done.min(total), total }
    }

    /// How the game ends, if it has reached its goals or one of its limits.
    pub(super) fn ending_by_targets(&self) -> Option<Ending> {
        if self.has_own_sheet && self.stats.pieces >= MOST_PIECES_OF_A_SHEET {
            return Some(Ending::Abandoned);
        }
        if !self.has_targets {
            return None;
        }
        let goals = &self.rules.goals;
        let is_reached = |target| {
            let Progress { done, total } = self.progress_to(target);
            done == total
        };
        let has_goal = goals.has_goal();
        let reached_goals = match goals.needed {
            GoalsNeeded::All => has_goal && goals.goals().all(is_reached),
            GoalsNeeded::Any => goals.goals().any(is_reached),
        };
        if reached_goals {
            Some(Ending::Finished)
        } else if goals.limits().any(is_reached) {
            Some(if has_goal { Ending::Missed } else { Ending::Finished })
        } else {
            None
        }
    }
}
