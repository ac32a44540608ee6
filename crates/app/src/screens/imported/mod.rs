//! Another game's matches: their list, one match's rounds, and the viewer of a round.

mod analysed;
mod handling;
mod list;
mod match_screen;
mod round;
mod round_screen;
mod text;
mod who;

pub(crate) use list::ImportsScreen;
pub(crate) use match_screen::MatchScreen;
pub(crate) use round_screen::RoundScreen;
pub(crate) use who::WhoDialog;
