//! One note as it sounds: its waves, envelope and pitch.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::noise::Noise;
use super::saws::SawPair;
use super::sine::Sine;
use crate::frame::{BLOCK_FRAMES, Block, Frame};
use crate::note::{Bend, Instrument, Note};
use crate::pitch::hertz;

const VIBRATO_HERTZ: f32 = 5.2;

/// Its times are counted in blocks.
pub(super) struct Voice {
    instrument: &'static Instrument,
    /// The note's frequency, in cycles per frame.
    cycles: f32,
    block_seconds: f32,
    gains: Frame,
    wait: u32,
    age: u32,
    end: u32,
    sines: Vec<Sine>,
    saws: Option<SawPair>,
    noise: Option<Noise>,
}

impl Voice {
    pub(super) fn new(note: Note, seed: u32, rate: f32) -> Self {
        let instrument = note.instrument;
        let cycles = hertz(note.pitch) / rate;
        let block_seconds = BLOCK_FRAMES as f32 / rate;
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            instrument,
            cycles,
            block_seconds,
            gains: [left * note.level, right * note.level],
            wait: (note.delay / block_seconds) as u32,
            age: 0,
            end: ((note.length + instrument.release) / block_seconds) as u32,
            sines: instrument.partials.iter().map(|&it| Sine::new(it, cycles, rate)).collect(),
            saws: instrument.saws.map(|saws| SawPair::new(saws, cycles, rate)),
            noise: instrument.noise.map(|band| Noise::new(band, seed, rate)),
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.age >= self.end
    }

    pub(super) fn add_block(&mut self, [left, right]: &mut [Block; 2]) {
        if self.wait > 0 {
            self.wait -= 1;
            return;
        }
        self.retune();
        let mut block = [0.0; BLOCK_FRAMES];
        for sine in &mut self.sines {
            sine.add_to(&mut block);
        }
        if let Some(saws) = &mut self.saws {
            saws.add_to(&mut block);
        }
        if let Some(noise) = &mut self.noise {
            noise.add_to(&mut block);
        }

        let start = self.envelope();
        self.age += 1;
        let slope = (self.envelope() - start) / BLOCK_FRAMES as f32;
        for index in 0..BLOCK_FRAMES {
            let sample = block[index] * (start + slope * index as f32);
            left[index] += sample * self.gains[0];
            right[index] += sample * self.gains[1];
        }
    }

    /// Zero at both ends of the note, so that neither clicks.
    fn envelope(&self) -> f32 {
        let seconds_left = (self.end - self.age) as f32 * self.block_seconds;
        let rise = (self.age as f32 * self.block_seconds / self.instrument.attack).min(1.0);
        let fall = (seconds_left / self.instrument.release).min(1.0);
        rise * (2.0 - rise) * fall * fall
    }

    fn retune(&mut self) {
        let Instrument { bend, vibrato, .. } = *self.instrument;
        if bend.is_none() && vibrato == 0.0 {
            return;
        }
        let time = self.age as f32 * self.block_seconds;
        let bend = bend.map_or(0.0, |Bend { semitones, decay }| semitones * (-time / decay).exp());
        let wobble = vibrato * (2.0 * time).min(1.0) * (TAU * VIBRATO_HERTZ * time).sin();
        let cycles = self.cycles * ((bend + wobble) / 12.0).exp2();
        for sine in &mut self.sines {
            sine.tune(cycles);
        }
        if let Some(saws) = &mut self.saws {
            saws.tune(cycles);
        }
    }
}
