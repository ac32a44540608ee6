//! Puzzles: a board, a few pieces and a goal.

mod attempt;
mod book;
mod definition;
mod goal;
mod solution;

pub use attempt::{Attempt, Standing};
pub use definition::{Difficulty, Puzzle};
pub use goal::{ClearKind, Failure, PuzzleGoal};
