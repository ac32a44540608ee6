//! What a player saw, what they placed, and what came of it.

use fourfall_engine::{Cells, Clear, Piece};

use crate::snapshot::Snapshot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// As the turn's first piece spawned, before any hold.
    pub before: Snapshot,
    pub piece: Piece,
    /// On the board of `before`.
    pub cells: Cells,
    /// When it locked.
    pub ms: u64,
    /// Its spin, lines and attack. All are zero for a plain placement.
    pub clear: Clear,
    /// The rows of attack that were left after cancelling.
    pub sent: u32,
    /// The column of the gap in each row of garbage that then rose, in the order that they rose.
    pub garbage: Vec<i8>,
}

impl Turn {
    /// From 1.
    pub fn number(&self) -> u32 {
        self.before.totals.pieces + 1
    }
}
