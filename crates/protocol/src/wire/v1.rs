//! The messages of version 1, which released games and servers speak. They never change.

use serde::{Deserialize, Serialize};

use super::message::Message;
use super::steps::{Attack, Batch, DuelDecision, Forfeit, WireHandling, WireSeat};
use crate::{Name, RoomCode};

impl Message for ToServer {
    const VERSION: u8 = 1;
}

impl Message for ToClient {
    const VERSION: u8 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    Hello { key: u64, name: Name, want: Want },
    Ready { ready: bool, handling: WireHandling },
    Steps { round: u32, batch: Batch },
    Resign { round: u32 },
    Leave,
    Heartbeat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Create { first_to: u8 },
    Join(RoomCode),
    Watch(RoomCode),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    Room(Box<RoomState>, Option<Box<RoundState>>),
    Steps(WireSeat, Batch),
    Attack(Attack),
    Heartbeat,
    Refused(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub code: RoomCode,
    pub you: Option<WireSeat>,
    pub players: [Option<Occupant>; 2],
    pub spectators: u32,
    pub first_to: u8,
    pub wins: [u8; 2],
    pub stage: Stage,
    pub decision: Option<DuelDecision>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: Name,
    pub ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Lobby,
    Running { clock: u32, in_ms: u32 },
    Paused { dropped: WireSeat, left_ms: u32 },
    BetweenRounds,
    MatchOver { winner: WireSeat, forfeit: Option<Forfeit> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundState {
    pub number: u32,
    pub seed: u64,
    pub unix_ms: u64,
    pub players: [RoundPlayer; 2],
    pub sides: [Batch; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlayer {
    pub name: Name,
    pub handling: WireHandling,
}
