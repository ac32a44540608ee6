//! The game that a new one is measured against.

use fourfall_engine::Mark;

use super::record::{GameId, Record};

#[derive(Clone, Debug)]
pub(crate) struct BestGame {
    pub(crate) record: Record,
    /// How it went, lock by lock. It is empty until the host has read its replay.
    pub(crate) marks: Vec<Mark>,
}

impl BestGame {
    /// Keeps marks that the host has read, if they are this game's.
    pub(crate) fn take_marks(&mut self, id: &GameId, marks: &[Mark]) {
        if self.record.id == *id {
            self.marks = marks.to_vec();
        }
    }
}
