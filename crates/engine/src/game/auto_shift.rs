//! The held left and right keys, and when they repeat (DAS and ARR). Of the two, the newer wins.

use crate::Handling;
use crate::time::{MS, Micros, skip_repeats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HeldShift {
    pub(super) dx: i8,
    /// Whether this press has been blocked yet.
    pub(super) bumped: bool,
    /// When its DAS has run out.
    charged_at: Micros,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    newer: Option<HeldShift>,
    older: Option<HeldShift>,
    next_repeat: Micros,
    /// No repeat comes before this.
    cut_until: Micros,
}

fn micros(ms: u16) -> Micros {
    Micros::from(ms) * MS
}

impl AutoShift {
    pub(super) fn winning_key(&mut self) -> Option<&mut HeldShift> {
        self.newer.as_mut()
    }

    pub(super) fn next_repeat(&self) -> Option<(Micros, HeldShift)> {
        self.newer.map(|key| (self.next_repeat, key))
    }

    /// Takes a press whose first repeat is `das` away.
    pub(super) fn press(&mut self, dx: i8, das: u16, now: Micros) {
        let charged_at = now + micros(das);
        if self.newer.is_some_and(|key| key.dx != dx) {
            self.older = self.newer;
        }
        self.newer = Some(HeldShift { dx, bumped: false, charged_at });
        self.next_repeat = charged_at.max(self.cut_until);
    }

    pub(super) fn release(&mut self, dx: i8, handling: &Handling, now: Micros) {
        if self.older.is_some_and(|key| key.dx == dx) {
            self.older = None;
        }
        if self.newer.is_some_and(|key| key.dx == dx) {
            self.newer = self.older.take();
            let resumes = match self.newer {
                Some(key) if handling.resume_charged => {
                    key.charged_at.max(now + micros(handling.arr))
                }
                _ => now + micros(handling.das),
            };
            self.next_repeat = resumes.max(self.cut_until);
        }
    }

    pub(super) fn release_both(&mut self) {
        self.newer = None;
        self.older = None;
    }

    /// Puts repeats off after a spawn or a turn. One that fell due in a delay moves up to now.
    pub(super) fn cut(&mut self, handling: &Handling, now: Micros) {
        self.cut_until = now + micros(handling.das_cut);
        self.catch_up(self.cut_until);
    }

    /// Moves an overdue repeat up to `time`, so that later repeats count from there.
    pub(super) fn catch_up(&mut self, time: Micros) {
        self.next_repeat = self.next_repeat.max(time);
    }

    /// Counts every repeat that is due before `end` as done.
    pub(super) fn skip_to(&mut self, handling: &Handling, end: Micros) {
        if handling.arr > 0 && self.newer.is_some() {
            skip_repeats(&mut self.next_repeat, micros(handling.arr), end);
        }
    }
}
