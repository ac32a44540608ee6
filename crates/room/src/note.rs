//! What a room tells whoever runs it.

use fourfall_engine::Cause;
use fourfall_protocol::{Forfeit, Name};

use crate::missed::MissedRound;

pub enum Note {
    PlayerDropped {
        name: Name,
        is_in_match: bool,
    },
    RoundOver {
        number: u32,
        winners: Vec<Name>,
        /// Only a duel has one.
        cause: Option<Cause>,
        ms: u64,
        digest: u32,
        /// By side.
        places: Vec<u8>,
        boards: Vec<String>,
    },
    MatchOver {
        winners: Vec<Name>,
        forfeit: Option<Forfeit>,
    },
    /// The seat of the player with this key has been given up before they had this round.
    Missed {
        key: u64,
        round: MissedRound,
    },
}
