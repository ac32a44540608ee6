//! What a game says to a room.

use serde::{Deserialize, Serialize};

use super::message::{Message, VERSION};
use super::state::RoomSettings;
use super::steps::{Batch, WireHandling};
use crate::{Name, RoomCode, Token};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message of every connection.
    Hello(Hello),
    /// Asks to play, or takes that back.
    Ready {
        ready: bool,
        handling: WireHandling,
    },
    /// By side: the player's own, and those of the bots that this game plays.
    Steps {
        round: u32,
        batches: Vec<(u8, Batch)>,
    },
    Resign {
        round: u32,
    },
    Leave,
    Heartbeat,
    /// From a spectator.
    TakeSeat,
    /// The game has this round's result, so the server need not keep it.
    Kept {
        round: u32,
    },
    /// It is ignored unless the sender is the host.
    Order(HostOrder),
}

impl Message for ToServer {
    const VERSION: u8 = VERSION;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The player's secret, by which they get their seat back.
    pub key: u64,
    pub name: Name,
    /// If the name is claimed on the server, one of these must own it.
    pub tokens: Vec<Token>,
    pub handling: WireHandling,
    pub want: Want,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Create(RoomSettings),
    /// Takes the player's own seat or a free one, and watches if there is neither.
    Join(RoomCode),
    Watch(RoomCode),
    /// Takes only the player's own seat, and only if no other window is in it.
    Return(RoomCode),
}

impl Want {
    pub fn code(&self) -> Option<&RoomCode> {
        match self {
            Self::Create(_) => None,
            Self::Join(code) | Self::Watch(code) | Self::Return(code) => Some(code),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostOrder {
    /// Only between matches.
    Change(RoomSettings),
    AddBot {
        level: u8,
        handling: WireHandling,
    },
    SetTeam {
        seat: u8,
        team: u8,
    },
    SetHandicap {
        seat: u8,
        percent: u8,
    },
    Remove {
        seat: u8,
    },
    HandOver {
        seat: u8,
    },
    /// Starts a match without waiting for those who are not ready.
    Start,
    /// Ends a round that is no duel, and places the players as they stand.
    EndRound,
    /// Ends the match after the round in play. A room of two seats ignores it.
    EndMatch,
}
