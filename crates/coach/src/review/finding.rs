//! What a review reports.

use fourfall_engine::Board;
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use super::alternative::Alternative;
use super::flaw::{Flaw, Reason};
use crate::finesse::Presses;
use crate::moves::Move;
use crate::position::Position;

/// What a review found. `Before` is `()` while it is sent between threads, without its boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report<Before = Snapshot> {
    /// At most five, the costliest first.
    pub findings: Vec<Finding<Before>>,
    /// The placement that wasted the most presses, if any wasted two.
    pub worst_fault: Option<Finding<Before>>,
    pub summary: Summary,
}

/// The figures of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub pieces: u32,
    pub quads: u32,
    /// As [`Finesse::percent`](crate::Finesse::percent).
    pub finesse_percent: Option<u32>,
    /// How many placements were mistakes. The findings are the worst of them.
    pub mistakes: u32,
}

/// A placement that could have been better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding<Before = Snapshot> {
    /// The piece's number, from 1, as [`Playback::seek_piece`] takes it.
    ///
    /// [`Playback::seek_piece`]: fourfall_engine::Playback::seek_piece
    pub piece: u32,
    /// When it locked.
    pub ms: u64,
    pub reason: Reason,
    pub explanation: Explanation,
    /// How much better the better move was. One hole is about 100. For finesse, the extra presses.
    pub cost: u32,
    /// The game as the piece spawned. All cells here are on its board.
    pub before: Before,
    pub played: Move,
    /// For finesse, the same as `played`.
    pub better: Move,
    /// What the explanation points at: the holes, the well or the slot. It may be empty.
    pub highlight: Vec<(i8, i8)>,
}

/// What went wrong, and what was better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Explanation {
    Placement { flaw: Flaw, alternative: Alternative },
    Finesse(Presses),
}

impl<Before> Report<Before> {
    /// Gives each finding another `before`, by its piece's number, or drops it if there is none.
    pub fn with_before<New>(self, mut before: impl FnMut(u32) -> Option<New>) -> Report<New> {
        let mut change = |finding: Finding<Before>| {
            let Finding { piece, ms, reason, explanation, cost, played, better, highlight, .. } =
                finding;
            Some(Finding {
                piece,
                ms,
                reason,
                explanation,
                cost,
                before: before(piece)?,
                played,
                better,
                highlight,
            })
        };
        Report {
            findings: self.findings.into_iter().filter_map(&mut change).collect(),
            worst_fault: self.worst_fault.and_then(change),
            summary: self.summary,
        }
    }
}

impl Finding {
    pub fn board(&self) -> &Board {
        &self.before.board
    }

    /// For "retry from here": [`Practice::from_position`](crate::Practice::from_position).
    pub fn retry(&self) -> Position {
        Position::of_snapshot(&self.before)
    }
}
