//! Two sawtooth waves through a closing low-pass filter.

use super::decay::fade;
use super::filter::Filter;
use crate::frame::{BLOCK_FRAMES, Block, MAX_CYCLES_PER_FRAME};
use crate::note::Saws;

const DAMPING: f32 = 1.1;
/// A sweep this close to its end is over, which spares tuning the filter.
const SWEEP_END_HERTZ: f32 = 5.0;

pub(super) struct SawPair {
    saws: Saws,
    rate: f32,
    cycles: f32,
    phases: [f32; 2],
    level: f32,
    fade: f32,
    sweep_hertz: f32,
    sweep_fade: f32,
    filter: Filter,
}

impl SawPair {
    pub(super) fn new(saws: Saws, cycles: f32, rate: f32) -> Self {
        let mut filter = Filter::default();
        filter.tune(saws.cutoff_hertz / rate, DAMPING);
        Self {
            saws,
            rate,
            cycles,
            phases: [0.0, saws.second_phase],
            level: 1.0,
            fade: fade(saws.decay, rate),
            sweep_hertz: saws.sweep_hertz,
            sweep_fade: fade(saws.sweep_decay, rate / BLOCK_FRAMES as f32),
            filter,
        }
    }

    /// `cycles` is the note's frequency in cycles per frame.
    pub(super) fn tune(&mut self, cycles: f32) {
        self.cycles = cycles;
    }

    pub(super) fn add_to(&mut self, block: &mut Block) {
        if self.sweep_hertz > SWEEP_END_HERTZ {
            self.filter.tune((self.saws.cutoff_hertz + self.sweep_hertz) / self.rate, DAMPING);
            self.sweep_hertz *= self.sweep_fade;
        }
        let cycles = self.cycles.min(MAX_CYCLES_PER_FRAME);
        for sample in block {
            let first = next_saw_sample(&mut self.phases[0], cycles);
            let second = next_saw_sample(&mut self.phases[1], cycles * self.saws.second_ratio);
            self.level *= self.fade;
            *sample += self.filter.apply(first + second * self.saws.second_level).low * self.level;
        }
    }
}

/// The samples on each side of the wave's jump are rounded off (PolyBLEP), against aliasing.
fn next_saw_sample(phase: &mut f32, cycles: f32) -> f32 {
    *phase += cycles;
    let mut rounding = 0.0;
    if *phase >= 1.0 {
        *phase -= 1.0;
        rounding = (1.0 - *phase / cycles).powi(2);
    } else if *phase > 1.0 - cycles {
        rounding = -(1.0 - (1.0 - *phase) / cycles).powi(2);
    }
    2.0 * *phase - 1.0 + rounding
}
