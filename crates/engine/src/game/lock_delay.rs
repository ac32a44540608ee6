//! A piece's lock timer and its stock of resets.

use crate::rules::Lock;
use crate::{LockPolicy, MS, Micros};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LockDelay {
    length: Micros,
    /// `None` is unlimited.
    stock: Option<u32>,
    resets_left: Option<u32>,
    lowest: i8,
    started: Micros,
}

impl LockDelay {
    pub(super) fn at_spawn(lock: Lock, level: u32, lowest: i8, now: Micros) -> Self {
        let excess = level.saturating_sub(15);
        let length = Micros::from(500 - 20 * excess) * MS;
        let (length, stock) = match lock {
            Lock::Delay(LockPolicy::Limited) => (length, Some(15 - excess / 2)),
            Lock::Delay(LockPolicy::Infinite | LockPolicy::Manual) => (length, None),
            Lock::Delay(LockPolicy::Step) => (length, Some(0)),
            Lock::OnTouch | Lock::WhenBlocked { .. } => (0, None),
        };
        Self { length, stock, resets_left: stock, lowest, started: now }
    }

    pub(super) fn started(&self) -> Micros {
        self.started
    }

    pub(super) fn runs_out(&self) -> Micros {
        self.started + self.length
    }

    /// Refills both if `lowest` is a new low, and says whether it was.
    pub(super) fn reach(&mut self, lowest: i8, now: Micros) -> bool {
        let is_new = lowest < self.lowest;
        if is_new {
            (self.lowest, self.resets_left, self.started) = (lowest, self.stock, now);
        }
        is_new
    }

    pub(super) fn spend_reset(&mut self, now: Micros) {
        if self.resets_left != Some(0) {
            self.resets_left = self.resets_left.map(|resets| resets - 1);
            self.started = now;
        }
    }
}
