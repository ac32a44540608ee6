//! The real binary, with real clients on loopback.

mod boards;
#[path = "../../../room/tests/room/bot_driver.rs"]
mod bot_driver;
mod game_client;
mod health;
mod lifecycle;
mod limits;
mod process;
mod proxy;
mod raw_socket;
mod released_games;
mod rooms;
mod tournament;
