//! The network in floats, and the gradient steps that fit it.

use fastrand::Rng;
use fourfall_bot::learning::{FeatureSet, Features, Network, UNITS};
use fourfall_bot::{Outlook, ROW, Stack};

use crate::network_file::NetworkFile;

/// How many old samples are learned again for each new one.
const REPLAYS_PER_SAMPLE: usize = 3;
/// A larger error, in rows, is clipped to this.
const MAX_ERROR: f32 = 8.0;
/// A pattern's weight is its whole effect, so it can take larger steps than the layer's.
const PATTERN_RATE: f32 = 3.0;
/// How much of a weight's mean squared gradient each step replaces.
const GRADIENT_DECAY: f32 = 0.002;

/// A position's features, and what the weights should make of them, in rows.
pub(crate) struct Sample {
    features: Features,
    target: f32,
}

impl Sample {
    pub(crate) fn new(set: FeatureSet, stack: &Stack, outlook: Outlook, worth: f32) -> Self {
        let target = worth - Network::fixed_worth(set, outlook) as f32 / ROW as f32;
        Self { features: Features::of(set, stack, outlook), target }
    }
}

pub(crate) struct Learner {
    set: FeatureSet,
    weights: Vec<f32>,
    /// A running mean of the weights, which is steadier than they are.
    mean: Vec<f32>,
    /// The mean squared gradient of each hidden unit, which scales its steps.
    mean_square_gradient: [f32; UNITS],
    replay_buffer: Vec<Sample>,
    /// The most that the buffer holds.
    pub(crate) most_samples: usize,
}

impl Learner {
    pub(crate) fn random(set: FeatureSet, rng: &mut Rng) -> Self {
        let mut weights = vec![0.0; Network::weights(set)];
        let (inputs, rest) = weights.split_at_mut(set.inputs() * UNITS);
        inputs.fill_with(|| (rng.f32() - 0.45) * 0.1);
        for (unit, weight) in rest[..UNITS].iter_mut().enumerate() {
            *weight = if unit % 2 == 0 { 0.5 } else { -0.5 };
        }
        Self::from_weights(set, weights)
    }

    /// Goes on from a network. Inputs that it lacks start with no effect.
    pub(crate) fn from_file(set: FeatureSet, file: &NetworkFile) -> Self {
        let weight = |pair: &[u8; 2]| f32::from(i16::from_le_bytes(*pair)) / ROW as f32;
        let mut weights: Vec<_> = file.bytes.as_chunks().0.iter().map(weight).collect();
        let rest = weights.split_off(file.network.feature_set().inputs() * UNITS);
        weights.resize(set.inputs() * UNITS, 0.0);
        weights.extend(rest);
        Self::from_weights(set, weights)
    }

    fn from_weights(set: FeatureSet, weights: Vec<f32>) -> Self {
        Self {
            set,
            mean: weights.clone(),
            weights,
            mean_square_gradient: [1.0; UNITS],
            replay_buffer: Vec::new(),
            most_samples: 400_000,
        }
    }

    /// Moves the mean toward the weights by `share`, and returns it as a network's bytes.
    pub(crate) fn averaged_bytes(&mut self, share: f32) -> Vec<u8> {
        for (mean, weight) in self.mean.iter_mut().zip(&self.weights) {
            *mean += share * (weight - *mean);
        }
        self.mean
            .iter()
            .flat_map(|mean| ((mean * ROW as f32).round() as i16).to_le_bytes())
            .collect()
    }

    /// Learns a new sample, and then a few old ones again. Returns the new one's error before that.
    pub(crate) fn learn_and_rehearse(&mut self, sample: Sample, rate: f32, rng: &mut Rng) -> f32 {
        let error = self.learn(&sample, rate);
        let mut old = std::mem::take(&mut self.replay_buffer);
        old.push(sample);
        for _ in 0..REPLAYS_PER_SAMPLE {
            self.learn(&old[rng.usize(..old.len())], rate);
        }
        if old.len() > self.most_samples {
            old.swap_remove(rng.usize(..self.most_samples));
        }
        self.replay_buffer = old;
        error
    }

    /// Takes one step toward the sample, and returns the error before it.
    fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let first_pattern = self.weights.len() - self.set.patterns();
        let (layer, patterns) = self.weights.split_at_mut(first_pattern);
        let (outputs, inputs) = layer.as_chunks_mut::<UNITS>().0.split_last_mut().expect("a layer");
        let mut hidden = [0.0; UNITS];
        for input in sample.features.inputs.iter() {
            for (sum, weight) in hidden.iter_mut().zip(&inputs[input]) {
                *sum += weight;
            }
        }
        let from_layer: f32 = hidden.iter().zip(&*outputs).map(|(sum, it)| sum.max(0.0) * it).sum();
        let from_patterns: f32 = sample.features.patterns.iter().map(|i| patterns[i]).sum();
        let error = sample.target - from_layer - from_patterns;
        let clipped_error = error.clamp(-MAX_ERROR, MAX_ERROR);

        let mut steps = [0.0; UNITS];
        for unit in (0..UNITS).filter(|&unit| hidden[unit] > 0.0) {
            let gradient = clipped_error * outputs[unit];
            self.mean_square_gradient[unit] +=
                GRADIENT_DECAY * (gradient * gradient - self.mean_square_gradient[unit]);
            steps[unit] = rate * gradient / (self.mean_square_gradient[unit].sqrt() + 0.01);
            outputs[unit] += 0.1 * rate * clipped_error * hidden[unit].min(4.0);
        }
        for input in sample.features.inputs.iter() {
            for (weight, step) in inputs[input].iter_mut().zip(steps) {
                *weight += step;
            }
        }
        for pattern in sample.features.patterns.iter() {
            patterns[pattern] += PATTERN_RATE * rate * clipped_error;
        }
        error
    }
}
