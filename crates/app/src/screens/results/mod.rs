//! The results of a game that has just ended, and the review of a replay. They are one screen.

mod review;
mod screen;
mod summary;

pub(super) use screen::{PlayedGame, ResultsScreen};
