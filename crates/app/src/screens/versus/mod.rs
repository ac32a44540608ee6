//! A match on this machine: against the computer, a friend or another program.

mod program;
mod round;
mod screen;

pub(super) use program::ask_for_program;
pub(crate) use screen::{VersusScreen, opponent_for};
