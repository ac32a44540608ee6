//! Decaying white noise through a band-pass filter.

use super::decay::{INAUDIBLE, fade};
use super::filter::Filter;
use crate::frame::Block;
use crate::note::NoiseBand;

const DAMPING: f32 = 0.6;

pub(super) struct Noise {
    random: u32,
    level: f32,
    fade: f32,
    filter: Filter,
}

impl Noise {
    pub(super) fn new(band: NoiseBand, seed: u32, rate: f32) -> Self {
        let mut filter = Filter::default();
        filter.tune(band.centre_hertz / rate, DAMPING);
        // At a higher rate less of the noise falls in the band.
        let level = band.level * (rate / 48_000.0).sqrt();
        Self { random: seed, level, fade: fade(band.decay, rate), filter }
    }

    pub(super) fn add_to(&mut self, block: &mut Block) {
        if self.level < INAUDIBLE {
            return;
        }
        for sample in block {
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = self.random.cast_signed() as f32 / i32::MAX as f32;
            self.level *= self.fade;
            *sample += self.filter.apply(white).band * self.level;
        }
    }
}
