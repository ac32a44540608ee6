//! The learned estimate: a weight for each local shape, and one hidden layer over all else.

use std::sync::{Arc, LazyLock};

use super::features::{Features, INPUTS, PATTERNS};
use super::outlook::Outlook;
use super::value::ROW;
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
        if bytes.len() != 2 * Self::WEIGHTS {
            return None;
        }
        let weight = |i: usize| i16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]]);
        let units = |row: usize| Units(std::array::from_fn(|unit| weight(row * UNITS + unit)));
        Some(Arc::new(Self {
            inputs: std::array::from_fn(units),
            outputs: units(INPUTS),
            patterns: std::array::from_fn(|i| weight((INPUTS + 1) * UNITS + i)),
        }))
    }

    #[inline(always)]
    pub(super) fn worth(&self, stack: &Stack, outlook: Outlook) -> i32 {
        let features = Features::of(stack, outlook);
        let mut hidden = [0i16; UNITS];
        for index in features.inputs.iter() {
            let weights = self.inputs[index].0;
            for unit in 0..UNITS {
                hidden[unit] = hidden[unit].wrapping_add(weights[unit]);
            }
        }
        let mut output = 0i32;
        for (sum, &weight) in hidden.iter().zip(&self.outputs.0) {
            output = output.wrapping_add(i32::from(*sum.max(&0)) * i32::from(weight));
        }
        output /= ROW;
        for index in features.patterns.iter() {
            output += i32::from(self.patterns[index]);
        }
        output.clamp(-200 * ROW, 200 * ROW)
    }
}
