//! The results of a game that has just ended. The review of a replay is the same screen.

mod calm;
mod ending;
mod review;
mod screen;
mod stage;
mod summary;

pub(super) use screen::{PlayedGame, ResultsScreen};
pub(super) use stage::StageResultsScreen;
