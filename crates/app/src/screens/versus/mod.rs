//! A match on this machine: against the computer, a friend or another program.

mod round;
mod screen;
mod series;

pub(crate) use screen::VersusScreen;
pub(crate) use series::Opponent;
