//! The search for a hint, as data that can be sent to another thread.

use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::analysis::{Analysis, Situation};
use crate::moves::Move;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintSearch(Situation);

impl HintSearch {
    /// `None` if no piece is in play. With no garbage left to dig, the aim is a clean stack.
    pub(crate) fn new(snapshot: &Snapshot, aim: Aim) -> Option<Self> {
        let has_dug_all = aim == Aim::Dig && snapshot.garbage_rows().next().is_none();
        Situation::of(snapshot, if has_dug_all { Aim::Clean } else { aim }).map(Self)
    }

    /// It takes some tens of milliseconds. `None` if the piece has nowhere to go.
    pub fn run(self) -> Option<Move> {
        let mut analysis = Analysis::of_all_placements(self.0);
        analysis.run(u32::MAX);
        analysis.best_move()
    }
}
