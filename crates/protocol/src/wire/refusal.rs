//! Why a server ends a visit to a room.

use serde::{Deserialize, Serialize};

use crate::RoomCode;
use crate::limits::MAX_SPECTATORS;

/// Its English `Display` is for the log, and for a game of version 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("there is no room {0}; check the code, or make a room")]
    NoRoom(RoomCode),
    #[error("that name belongs to someone else on this server; choose another")]
    NameTaken,
    #[error("the room is at its limit of {MAX_SPECTATORS} spectators")]
    TooManySpectators,
    #[error("the host has removed you from the room")]
    Removed,
    #[error("your seat is in use in another window")]
    SeatInUse,
    /// The answer to a return, once the seat has been given up.
    #[error("your seat is no longer kept")]
    NoSeat,
    #[error("the room has closed")]
    Closed,
    #[error("the room has closed, as a round went past the limit of an hour")]
    RoundTooLong,
    #[error("the server is shutting down")]
    ShuttingDown,
    #[error("the server is at its limit of {0} rooms; try again later")]
    TooManyRooms(u32),
    #[error("your address is at its limit of {0} rooms; try again later")]
    TooManyRoomsForAddress(u32),
    #[error("this room is not two seats of versus; update the game")]
    NeedsNewerGame,
    /// Only a checked sheet is ever sent, so this one is from a later release.
    #[error("the room's rule sheet cannot be read; update the server")]
    UnreadableRules,
    #[error("{0}")]
    Other(String),
}
