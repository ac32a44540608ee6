//! The games that storage has refused so far, and when to try again.

use super::record::GameId;
use crate::clock::Ms;

const BETWEEN_TRIES: Ms = 3_000;

#[derive(Debug, Default)]
pub(crate) struct UnsavedGames {
    ids: Vec<GameId>,
    next_try: Ms,
}

impl UnsavedGames {
    pub(crate) fn set(&mut self, ids: Vec<GameId>, now: Ms) {
        if self.ids.is_empty() {
            self.next_try = now + BETWEEN_TRIES;
        }
        self.ids = ids;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    pub(crate) fn has(&self, id: &GameId) -> bool {
        self.ids.contains(id)
    }

    pub(crate) fn next_try(&self) -> Option<Ms> {
        (!self.is_empty()).then_some(self.next_try)
    }

    /// Returns whether a try is due, and if so schedules the next.
    pub(crate) fn take_try(&mut self, now: Ms) -> bool {
        let is_due = self.next_try().is_some_and(|time| time <= now);
        if is_due {
            self.next_try = now + BETWEEN_TRIES;
        }
        is_due
    }
}
