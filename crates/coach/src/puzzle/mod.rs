//! Puzzles: a board, a few pieces and a goal.

mod all_clear_deal;
mod attempt;
mod book;
mod challenge;
mod definition;
mod goal;
mod mined;
mod notation;
mod plain_play;
mod solution;

pub use all_clear_deal::AllClearDeal;
pub use attempt::{Attempt, AttemptState, Solvable};
pub use challenge::Challenge;
pub use definition::{Difficulty, Puzzle};
pub use goal::{ClearKind, Failure, PuzzleGoal};
pub use mined::{MinedPuzzle, Theme};
pub use plain_play::PlainPlay;
