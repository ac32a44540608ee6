//! The screen that practice, the drill, a puzzle and the lesson share. Each supplies a [`Task`].

mod board;
mod screen;
mod task;

pub(super) use screen::StudyScreen;
pub(super) use task::{Outcome, Task, TaskAnswer};
