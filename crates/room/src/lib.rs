//! Internal to fourfall: a room, as plain state with time passed in.
//!
//! The server runs one for each code, and the game runs one of its own to play many bots offline.
//! Nothing here does I/O or reads a clock.

mod clock;
mod connection;
pub mod limits;
mod missed;
mod note;
mod placing;
mod referee;
mod room;

pub use connection::{Connection, ConnectionId};
pub use missed::{MissedRound, MissedRounds};
pub use note::Note;
pub use room::{Guest, Room};
