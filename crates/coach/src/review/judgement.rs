//! All that a review keeps of one placement.

use fourfall_engine::Spin;
use serde::{Deserialize, Serialize};

use super::chance::Prospects;
use super::finding::Finding;
use super::verdict::{Loss, Scale, Verdict};
use crate::finesse::Presses;
use crate::moves::Move;
use crate::puzzle::ClearKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The piece's number, from 1.
    pub piece: u32,
    /// When it locked, and how long after it had spawned.
    pub ms: u64,
    pub taken_ms: u32,
    pub played: Move,
    pub verdict: Verdict,
    /// How much better the best advice was. One hole is about 100.
    pub cost: u32,
    pub scale: Scale,
    /// For an inaccuracy or worse.
    pub finding: Option<Box<Finding>>,
    /// Its place in the book, on the piece that completes an opener's first picture.
    pub(super) opener: Option<u8>,
    /// Unless its finesse was not judged.
    pub(super) presses: Option<Presses>,
    pub result: Outcome,
    /// As the piece spawned.
    pub prospects: Prospects,
}

/// What came of a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub clear: ClearKind,
    pub garbage_lines: u32,
    pub is_all_clear: bool,
    /// Whether it cleared lines for next to nothing, with no need to, where big clears count.
    pub is_burn: bool,
    /// In rows: before cancelling, after it, and those of garbage that then rose.
    pub attack: u32,
    pub sent: u32,
    pub risen: u32,
    /// The stack's, after all that.
    pub height: u32,
}

impl Outcome {
    /// A quad, a T-spin of two lines or more, or an all clear.
    pub(super) fn is_big(self) -> bool {
        let ClearKind { lines, spin } = self.clear;
        self.is_all_clear || lines == 4 || (spin == Spin::Full && lines >= 2)
    }
}

impl Judgement {
    pub fn loss(&self) -> Loss {
        self.scale.loss(self.cost)
    }
}
