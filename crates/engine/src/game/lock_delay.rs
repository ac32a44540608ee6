//! A piece's lock timer and how often it may be reset.

use crate::LockPolicy;
use crate::time::Micros;
use crate::timing::{Lock, Timing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LockDelay {
    length: Micros,
    /// `None` is unlimited.
    max_resets: Option<u32>,
    resets_left: Option<u32>,
    lowest: i8,
    started: Micros,
}

impl LockDelay {
    pub(super) fn at_spawn(timing: &Timing, level: u32, lowest: i8, now: Micros) -> Self {
        // Each level from 16 to 30 takes a 25th of the time, and every second one a reset.
        let levels_past_15 = level.clamp(15, 30) - 15;
        let length = timing.lock_delay * Micros::from(25 - levels_past_15) / 25;
        let resets = timing.lock_resets.saturating_sub(levels_past_15 / 2);
        let (length, max_resets) = match timing.lock {
            Lock::Delay(LockPolicy::Limited) => (length, Some(resets)),
            Lock::Delay(LockPolicy::Infinite | LockPolicy::Manual) => (length, None),
            Lock::Delay(LockPolicy::Step) => (length, Some(0)),
            Lock::OnTouch | Lock::WhenBlocked { .. } => (0, None),
        };
        Self { length, max_resets, resets_left: max_resets, lowest, started: now }
    }

    pub(super) fn started(&self) -> Micros {
        self.started
    }

    pub(super) fn runs_out(&self) -> Micros {
        self.started + self.length
    }

    /// If `lowest` is a new low, restarts the timer and refills the resets. Says whether it was.
    pub(super) fn note_lowest_row(&mut self, lowest: i8, now: Micros) -> bool {
        let is_new = lowest < self.lowest;
        if is_new {
            self.lowest = lowest;
            self.resets_left = self.max_resets;
            self.started = now;
        }
        is_new
    }

    pub(super) fn restart(&mut self, now: Micros) {
        self.started = now;
    }

    pub(super) fn spend_reset(&mut self, now: Micros) {
        if self.resets_left != Some(0) {
            self.resets_left = self.resets_left.map(|resets| resets - 1);
            self.started = now;
        }
    }
}
