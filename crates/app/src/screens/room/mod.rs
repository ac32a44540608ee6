//! A room: on a server, or in this program for a game against many bots.

mod buttons;
mod host_pages;
mod lobby;
mod local_room;
mod message;
mod open_rooms;
mod screen;
mod seat_memory;
mod state;
mod wells;

pub(super) use open_rooms::OpenRoomsScreen;
pub(super) use screen::RoomScreen;
