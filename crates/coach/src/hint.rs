//! The search for a hint, as data that can be sent to another thread.

use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::lookahead::{Comparison, Effort, Situation};
use crate::moves::Move;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintSearch(Box<Situation>);

impl HintSearch {
    /// `None` if no piece is in play. With no garbage left to dig, the aim is a clean stack.
    pub(crate) fn new(snapshot: &Snapshot, aim: Aim) -> Option<Self> {
        let has_dug_all = aim == Aim::Dig && snapshot.garbage_rows().next().is_none();
        let situation = Situation::of(snapshot, if has_dug_all { Aim::Clean } else { aim })?;
        Some(Self(Box::new(situation)))
    }

    /// It takes some tens of milliseconds. `None` if the piece has nowhere to go.
    pub fn run(self) -> Option<Move> {
        let comparison = Comparison::new(&self.0, None, Effort::USUAL);
        comparison.advice.first().map(|line| self.0.to_move(line.first()))
    }
}
