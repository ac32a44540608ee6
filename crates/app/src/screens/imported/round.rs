//! One side of an imported round, as it is being watched.

use std::time::Duration;

use fourfall_import::{Checked, Simulation};
use fourfall_transcript::Snapshot;
use fourfall_words::import::player_name;
use fourfall_words::tr;

use crate::clock::Ms;
use crate::play::Effects;

pub(super) struct WatchedSide {
    /// Its place among the round's sides.
    pub(super) index: usize,
    /// As it is shown, with a mark if the side is inexact.
    pub(super) name: String,
    pub(super) checked: Checked,
    pub(super) start: Simulation,
    present: Simulation,
    /// The time that `present` has been played to.
    ms: Ms,
    pub(super) snapshot: Snapshot,
    pub(super) effects: Effects,
}

impl WatchedSide {
    pub(super) fn new(index: usize, name: &str, start: Simulation, checked: Checked) -> Self {
        let mut name = player_name(name);
        if !checked.differences.is_empty() {
            name = tr!(imports_inexact_name, name = name);
        }
        let (present, snapshot) = (start.clone(), start.snapshot());
        Self { index, name, checked, start, present, ms: 0, snapshot, effects: Effects::default() }
    }

    pub(super) fn lock_times(&self) -> Vec<Ms> {
        self.start.clone().transcript().map(|turn| turn.ms).collect()
    }

    /// Plays on, with effects and sounds.
    pub(super) fn play_to(&mut self, ms: Ms) {
        let effects = &mut self.effects;
        self.present.play_to(ms, |at, event| effects.add_one(event, Duration::from_millis(at)));
        effects.drop_finished(Duration::from_millis(ms));
        self.snapshot = self.present.snapshot();
        self.ms = ms;
    }

    pub(super) fn seek(&mut self, ms: Ms) {
        if ms == self.ms {
            return;
        }
        if ms < self.ms {
            self.present = self.start.clone();
        }
        self.present.play_to(ms, |_, _| {});
        self.effects = Effects::default();
        self.play_to(ms);
    }
}
