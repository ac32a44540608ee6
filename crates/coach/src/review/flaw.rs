//! What can be plainly wrong with a placement.

use fourfall_engine::Piece;
use serde::{Deserialize, Serialize};

use crate::puzzle::ClearKind;

/// The kind of a finding, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    ToppedOut,
    MissedAllClear,
    WastedT,
    BlockedWell,
    SpoiledSpin,
    BuriedGap,
    CoveredHole,
    MissedQuad,
    IgnoredGarbage,
    BrokeBackToBack,
    NoPlaceForNext,
    Burned,
    SecondWell,
    MissedSetUp,
    MissedDig,
    DroppedCombo,
    Rough,
    Weaker,
    // These two are not about where the piece went.
    Pause,
    Finesse,
}

impl Reason {
    /// Whether something was there for the taking. No later plan makes up for that.
    pub fn is_missed_chance(self) -> bool {
        matches!(self, Self::MissedAllClear | Self::WastedT | Self::SpoiledSpin | Self::MissedQuad)
    }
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
    /// The well could have been emptied with this many pieces.
    MissedAllClear {
        pieces: u32,
    },
    /// It dropped the T plainly, with a slot open for a T-spin of this many lines.
    WastedT {
        lines: u32,
    },
    /// It cleared nothing, with this many rows of garbage on their way.
    IgnoredGarbage {
        rows: u32,
    },
    BrokeBackToBack,
    /// It cleared this many lines plainly, and none of garbage.
    Burned {
        lines: u32,
    },
    /// The better line comes to this clear with this many pieces, and the played one to none as good.
    MissedSetUp {
        clear: ClearKind,
        pieces: u32,
    },
    /// It cleared no garbage, and the better placement does.
    MissedDig,
    /// It ended a combo that the better placement keeps going.
    DroppedCombo,
    /// It left a more uneven surface.
    Rough,
    /// Only the search can tell what is wrong with it.
    Weaker,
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
            Self::MissedAllClear { .. } => Reason::MissedAllClear,
            Self::WastedT { .. } => Reason::WastedT,
            Self::IgnoredGarbage { .. } => Reason::IgnoredGarbage,
            Self::BrokeBackToBack => Reason::BrokeBackToBack,
            Self::Burned { .. } => Reason::Burned,
            Self::MissedSetUp { .. } => Reason::MissedSetUp,
            Self::MissedDig => Reason::MissedDig,
            Self::DroppedCombo => Reason::DroppedCombo,
            Self::Rough => Reason::Rough,
            Self::Weaker => Reason::Weaker,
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
