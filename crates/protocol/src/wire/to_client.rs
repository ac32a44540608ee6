//! What a room says to a game.

use serde::{Deserialize, Serialize};

use super::message::{Message, VERSION};
use super::refusal::Refusal;
use super::state::{Decision, Hit, RoomState, RoundState};
use super::steps::{Attack, Batch, Forfeit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    /// The room's state. The round is included when it starts, and for a new connection.
    Room(Box<RoomState>, Option<Box<RoundState>>),
    /// What is new in the round. A game passes over the batches of the sides that it plays itself.
    Steps {
        batches: Vec<(u8, Batch)>,
        hits: Vec<Hit>,
    },
    /// For a side that this game plays. It is sent at once, ahead of the steps that made it.
    Attack {
        side: u8,
        attack: Attack,
    },
    Heartbeat,
    /// A round that ended while the player was away.
    Missed {
        round: Box<FinishedRound>,
        side: u8,
        forfeit: Option<Forfeit>,
    },
    /// The last message.
    Refused(Refusal),
}

impl Message for ToClient {
    const VERSION: u8 = VERSION;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedRound {
    pub rules: String,
    pub state: RoundState,
    pub decision: Decision,
}
