//! What can be plainly wrong with a placement.

use fourfall_engine::Piece;
use serde::{Deserialize, Serialize};

/// The kind of a finding, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    ToppedOut,
    BlockedWell,
    SpoiledSpin,
    BuriedGap,
    CoveredHole,
    MissedQuad,
    NoPlaceForNext,
    SecondWell,
    /// Only for [`Report::worst_fault`](crate::Report::worst_fault).
    Finesse,
}

/// A fact about the board after a placement, which is true whatever it turns out to cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    ToppedOut,
    BlockedWell {
        i_piece: Availability,
    },
    /// It ruined a slot for a T-spin of this many lines.
    SpoiledSpin {
        lines: u32,
        t_piece: Availability,
    },
    /// It put this many cells over the gap in the top row of garbage.
    BuriedGap {
        cells: u32,
    },
    /// It covered this many empty cells.
    CoveredHole {
        cells: u32,
    },
    /// It used the I elsewhere, with a quad ready.
    MissedQuad,
    /// Every placement of the next piece would make a hole.
    NoPlaceForNext {
        next: Piece,
    },
    SecondWell {
        depth: u32,
    },
}

/// How soon after a placement the piece that it concerns could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Availability {
    InHold,
    Next,
    Later,
}

impl Flaw {
    pub fn reason(self) -> Reason {
        match self {
            Self::ToppedOut => Reason::ToppedOut,
            Self::BlockedWell { .. } => Reason::BlockedWell,
            Self::SpoiledSpin { .. } => Reason::SpoiledSpin,
            Self::BuriedGap { .. } => Reason::BuriedGap,
            Self::CoveredHole { .. } => Reason::CoveredHole,
            Self::MissedQuad => Reason::MissedQuad,
            Self::NoPlaceForNext { .. } => Reason::NoPlaceForNext,
            Self::SecondWell { .. } => Reason::SecondWell,
        }
    }

    /// Of two flaws with the same reason, the larger is worse.
    pub(super) fn size(self) -> u32 {
        match self {
            Self::BuriedGap { cells } | Self::CoveredHole { cells } => cells,
            _ => 1,
        }
    }
}
