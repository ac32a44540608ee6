//! The real binary, with real clients on loopback.

mod boards;
mod bot_driver;
mod game_client;
mod lifecycle;
mod limits;
mod process;
mod proxy;
mod raw_socket;
mod rooms;
mod tournament;
