//! The learned estimate: a weight for each local shape, and one hidden layer over all else.

use std::sync::{Arc, LazyLock};

use super::features::{Features, INPUTS, PATTERNS, describe};
use super::{Outlook, ROW};
use crate::Stack;

/// The width of the hidden layer.
pub const UNITS: usize = 32;

/// Weights in fixed point, where [`ROW`] is 1.
pub struct Network {
    inputs: [Units; INPUTS],
    outputs: Units,
    patterns: [i16; PATTERNS],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([i16; UNITS]);

impl Network {
    /// How many weights there are: [`UNITS`] for each input, as many for the output, and then one
    /// for each pattern.
    pub const WEIGHTS: usize = (INPUTS + 1) * UNITS + PATTERNS;

    pub(super) fn trained() -> Arc<Self> {
        const BYTES: &[u8; 2 * Network::WEIGHTS] = include_bytes!("network.bin");
        static TRAINED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Network::from_bytes(BYTES).expect("the array's type gives its length")
        });
        TRAINED.clone()
    }

    /// Reads two little-endian bytes for each of the [weights](Self::WEIGHTS).
    pub fn from_bytes(bytes: &[u8]) -> Option<Arc<Self>> {
        let weight = |i: usize| i16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]]);
        let units = |row: usize| Units(std::array::from_fn(|unit| weight(row * UNITS + unit)));
        (bytes.len() == 2 * Self::WEIGHTS).then(|| {
            Arc::new(Self {
                inputs: std::array::from_fn(units),
                outputs: units(INPUTS),
                patterns: std::array::from_fn(|i| weight((INPUTS + 1) * UNITS + i)),
            })
        })
    }

    #[inline(always)]
    pub(super) fn worth(&self, stack: &Stack, outlook: Outlook) -> i32 {
        let mut sums = Sums { network: self, hidden: [0; UNITS], patterns: 0 };
        describe(stack, outlook, &mut sums);
        let mut output = 0i32;
        for (sum, weight) in sums.hidden.into_iter().zip(self.outputs.0) {
            output = output.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        (output / ROW + sums.patterns).clamp(-200 * ROW, 200 * ROW)
    }
}

struct Sums<'a> {
    network: &'a Network,
    hidden: [i16; UNITS],
    patterns: i32,
}

impl Features for Sums<'_> {
    #[inline(always)]
    fn input(&mut self, index: usize) {
        for (sum, weight) in self.hidden.iter_mut().zip(&self.network.inputs[index].0) {
            *sum = sum.saturating_add(*weight);
        }
    }

    #[inline(always)]
    fn pattern(&mut self, index: usize) {
        self.patterns += i32::from(self.network.patterns[index]);
    }
}
