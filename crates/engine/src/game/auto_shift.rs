//! The held left and right keys, and when the one that wins repeats.

use crate::{Handling, MS, Micros};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Push {
    pub(super) dx: i8,
    /// Whether this press has been blocked yet.
    pub(super) bumped: bool,
    charged_at: Micros,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    newer: Option<Push>,
    older: Option<Push>,
    next_repeat: Micros,
    /// No repeat comes before this.
    cut_until: Micros,
}

fn micros(ms: u16) -> Micros {
    Micros::from(ms) * MS
}

impl AutoShift {
    pub(super) fn winner(&mut self) -> Option<&mut Push> {
        self.newer.as_mut()
    }

    pub(super) fn next_repeat(&self) -> Option<(Micros, Push)> {
        self.newer.map(|push| (self.next_repeat, push))
    }

    /// Takes a press whose first repeat is `das` away.
    pub(super) fn press(&mut self, dx: i8, das: u16, now: Micros) {
        let charged_at = now + micros(das);
        if self.newer.is_some_and(|push| push.dx != dx) {
            self.older = self.newer;
        }
        self.newer = Some(Push { dx, bumped: false, charged_at });
        self.next_repeat = charged_at.max(self.cut_until);
    }

    pub(super) fn release(&mut self, dx: i8, handling: &Handling, now: Micros) {
        self.older.take_if(|push| push.dx == dx);
        if self.newer.is_some_and(|push| push.dx == dx) {
            self.newer = self.older.take();
            let resumes = match self.newer {
                Some(push) if handling.resume_charged => {
                    push.charged_at.max(now + micros(handling.arr))
                }
                _ => now + micros(handling.das),
            };
            self.next_repeat = resumes.max(self.cut_until);
        }
    }

    pub(super) fn release_both(&mut self) {
        (self.newer, self.older) = (None, None);
    }

    /// Puts repeats off after a spawn or a turn. One that fell due in a delay moves up to now.
    pub(super) fn cut(&mut self, handling: &Handling, now: Micros) {
        self.cut_until = now + micros(handling.das_cut);
        self.catch_up(self.cut_until);
    }

    /// Moves an overdue repeat up to `time`, so that the beat runs from there.
    pub(super) fn catch_up(&mut self, time: Micros) {
        self.next_repeat = self.next_repeat.max(time);
    }

    /// Counts every repeat that is due before `end` as done.
    pub(super) fn skip_to(&mut self, handling: &Handling, end: Micros) {
        if handling.arr > 0 && self.newer.is_some() {
            super::timers::skip_beats(&mut self.next_repeat, micros(handling.arr), end);
        }
    }
}
