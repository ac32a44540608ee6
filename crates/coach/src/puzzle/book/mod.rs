//! The puzzles, a file to a grade.

mod beginner;
mod easy;
mod hard;
mod medium;

pub(super) const BY_GRADE: [&[super::Puzzle]; 4] =
    [beginner::PUZZLES, easy::PUZZLES, medium::PUZZLES, hard::PUZZLES];
