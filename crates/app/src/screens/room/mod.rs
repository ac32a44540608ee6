//! A room on a server. The player's own seat is always shown first.

mod screen;
mod state;
mod view;

pub(super) use screen::RoomScreen;
