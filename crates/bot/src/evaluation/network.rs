//! The learned estimate: a weight for each local shape, and one hidden layer over all else.

use std::sync::{Arc, LazyLock};

use super::features::{FeatureSet, Features};
use super::outlook::Outlook;
use super::value::ROW;
use crate::Stack;

/// The width of the hidden layer.
pub const UNITS: usize = 32;
/// What a row of surge adds to the estimate. It is not learned, so that it holds for any count,
/// table and multiplier. The weights learn the rest.
const SURGE_ROW: i32 = ROW * 3 / 4;

/// Weights in fixed point, where [`ROW`] is 1.
pub struct Network {
    set: FeatureSet,
    inputs: Box<[Units]>,
    outputs: Units,
    patterns: Box<[i16]>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([i16; UNITS]);

impl Network {
    /// How many weights there are: [`UNITS`] for each input, as many for the output, and then one
    /// for each pattern.
    pub const fn weights(set: FeatureSet) -> usize {
        (set.inputs() + 1) * UNITS + set.patterns()
    }

    pub(super) fn trained(set: FeatureSet) -> Arc<Self> {
        const STANDARD: &[u8; 2 * Network::weights(FeatureSet::Standard)] =
            include_bytes!("network.bin");
        const LEAGUE: &[u8; 2 * Network::weights(FeatureSet::League)] =
            include_bytes!("league_network.bin");
        const DIG: &[u8; 2 * Network::weights(FeatureSet::Dig)] = include_bytes!("dig_network.bin");
        fn read(bytes: &[u8]) -> Arc<Network> {
            Network::from_bytes(bytes).expect("the array's type gives its length")
        }
        static TRAINED: [LazyLock<Arc<Network>>; 3] = [
            LazyLock::new(|| read(STANDARD)),
            LazyLock::new(|| read(LEAGUE)),
            LazyLock::new(|| read(DIG)),
        ];
        TRAINED[set as usize].clone()
    }

    /// Reads two little-endian bytes for each of the [weights](Self::weights), whose number tells
    /// the set of features.
    pub fn from_bytes(bytes: &[u8]) -> Option<Arc<Self>> {
        let sets = [FeatureSet::Standard, FeatureSet::League, FeatureSet::Dig];
        let set = sets.into_iter().find(|&set| bytes.len() == 2 * Self::weights(set))?;
        let weight = |i: usize| i16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]]);
        let units = |row: usize| Units(std::array::from_fn(|unit| weight(row * UNITS + unit)));
        Some(Arc::new(Self {
            set,
            inputs: (0..set.inputs()).map(units).collect(),
            outputs: units(set.inputs()),
            patterns: (0..set.patterns()).map(|i| weight((set.inputs() + 1) * UNITS + i)).collect(),
        }))
    }

    pub fn feature_set(&self) -> FeatureSet {
        self.set
    }

    /// The part of an estimate that no weight gives.
    #[inline(always)]
    pub fn fixed_worth(set: FeatureSet, outlook: Outlook) -> i32 {
        match set {
            FeatureSet::Standard | FeatureSet::Dig => 0,
            FeatureSet::League => outlook.surge as i32 * SURGE_ROW,
        }
    }

    #[inline(always)]
    pub(super) fn worth(&self, stack: &Stack, outlook: Outlook) -> i32 {
        let features = Features::of(self.set, stack, outlook);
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
        output.clamp(-200 * ROW, 200 * ROW) + Self::fixed_worth(self.set, outlook)
    }
}
