//! The screen that practice, the drills, puzzles, openers and the lesson share. Each supplies a [`Task`].

mod board;
mod challenge;
mod dealt;
mod hint;
mod screen;
mod task;

pub(super) use challenge::ChallengeBoard;
pub(super) use dealt::Dealt;
pub(super) use hint::Hint;
pub(super) use screen::StudyScreen;
pub(super) use task::{Next, Outcome, Task, TaskAnswer};
