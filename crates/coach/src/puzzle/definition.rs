//! What a puzzle is made of.

use fourfall_engine::{Game, Input};

use super::attempt::Solvable;
use super::goal::PuzzleGoal;
use super::solution::timed_inputs;
use crate::position::{HoldRule, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Beginner,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard];
}

/// A puzzle is played under SRS, with no gravity and no lock timer.
#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Progress is stored by this, so it never changes. It also names the puzzle's title and hint in
    /// the catalogue of words.
    pub id: &'static str,
    pub difficulty: Difficulty,
    pub goal: PuzzleGoal,
    pub(super) rows: &'static str,
    pub(super) queue: &'static str,
    /// Words of a [`Script`](fourfall_engine::Script), and `sink` for a soft drop until the piece
    /// rests. The puzzle allows hold only if this uses it.
    pub(super) solution: &'static str,
}

impl Solvable for Puzzle {
    fn goal(&self) -> PuzzleGoal {
        self.goal
    }

    fn game(&self) -> Game {
        let uses_hold = self.solution.contains("hold");
        let hold = if uses_hold { HoldRule::Allowed } else { HoldRule::Banned };
        Position::built_in(self.rows, self.queue).fixed_queue_game(hold)
    }

    fn solution(&self) -> Vec<(u64, Input)> {
        timed_inputs(self.game(), self.solution)
    }
}
