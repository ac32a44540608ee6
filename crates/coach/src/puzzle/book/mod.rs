//! The puzzles, with a file for each difficulty. Their titles and hints are in the catalogue of words.

mod beginner;
mod easy;
mod hard;
mod medium;

use super::definition::Puzzle;

impl Puzzle {
    /// Every puzzle, the easiest first.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        [beginner::PUZZLES, easy::PUZZLES, medium::PUZZLES, hard::PUZZLES].into_iter().flatten()
    }
}
