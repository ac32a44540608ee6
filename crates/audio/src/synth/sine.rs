//! A decaying sine wave, as a point that spirals inward.

use std::f32::consts::TAU;

use super::decay::{INAUDIBLE, fade};
use crate::frame::{Block, MAX_CYCLES_PER_FRAME};
use crate::note::Partial;

/// A complex number.
type Point = (f32, f32);

pub(super) struct Sine {
    ratio: f32,
    fade: f32,
    point: Point,
    /// What the point is multiplied by in each frame.
    turn: Point,
}

impl Sine {
    pub(super) fn new(Partial { ratio, level, decay }: Partial, cycles: f32, rate: f32) -> Self {
        let mut sine =
            Self { ratio, fade: fade(decay, rate), point: (level, 0.0), turn: (0.0, 0.0) };
        sine.tune(cycles);
        sine
    }

    /// `cycles` is the note's frequency in cycles per frame.
    pub(super) fn tune(&mut self, cycles: f32) {
        let cycles = cycles * self.ratio;
        if cycles >= MAX_CYCLES_PER_FRAME {
            self.point = (0.0, 0.0);
        }
        if self.is_audible() {
            let (sin, cos) = (TAU * cycles).sin_cos();
            self.turn = (cos * self.fade, sin * self.fade);
        }
    }

    fn is_audible(&self) -> bool {
        self.point.0.abs() + self.point.1.abs() >= INAUDIBLE
    }

    /// Four samples come from each point, so that they need not wait for each other.
    pub(super) fn add_to(&mut self, block: &mut Block) {
        if !self.is_audible() {
            return;
        }
        let twice = multiply(self.turn, self.turn);
        let turns = [(1.0, 0.0), self.turn, twice, multiply(twice, self.turn)];
        let four_times = multiply(twice, twice);
        for samples in block.chunks_exact_mut(turns.len()) {
            for (sample, turn) in samples.iter_mut().zip(turns) {
                *sample += multiply(self.point, turn).1;
            }
            self.point = multiply(self.point, four_times);
        }
    }
}

fn multiply(a: Point, b: Point) -> Point {
    (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0)
}
