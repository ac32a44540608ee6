//! The replay viewers.

mod export;
mod group_screen;
mod screen;
mod viewer;

pub(crate) use group_screen::GroupReplayScreen;
pub(crate) use screen::ReplayScreen;
