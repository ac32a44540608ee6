//! The rules of a room, where time and the network do as a test says.

mod bot_driver;
mod duels;
mod groups;
mod hosting;
mod old_games;
mod returning;
mod world;
