//! A state-variable filter.

use std::f32::consts::PI;

use crate::frame::MAX_CYCLES_PER_FRAME;

#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    cutoff: f32,
    scale: f32,
    band: f32,
    low: f32,
}

pub(super) struct Filtered {
    pub(super) band: f32,
    pub(super) low: f32,
}

impl Filter {
    /// `cycles` is the cutoff in cycles per frame. Less `damping` rings more.
    pub(super) fn tune(&mut self, cycles: f32, damping: f32) {
        self.cutoff = (PI * cycles.min(MAX_CYCLES_PER_FRAME)).tan();
        self.scale = 1.0 / (1.0 + self.cutoff * (self.cutoff + damping));
    }

    pub(super) fn apply(&mut self, sample: f32) -> Filtered {
        let band = self.band * self.scale + (sample - self.low) * (self.cutoff * self.scale);
        let low = self.low + self.cutoff * band;
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.cutoff * band;
        Filtered { band, low }
    }
}
