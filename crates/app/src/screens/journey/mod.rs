//! The journey's map, and the day's game and puzzle.

mod screen;
mod today;

pub(super) use screen::JourneyScreen;
