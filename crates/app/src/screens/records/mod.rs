//! The player's own games: the best ones and the history, of all categories or of one.

mod screen;
mod statistics;
mod trends;

pub(super) use screen::RecordsScreen;
