//! Scores the chance to win on real rounds, and fits its weights.

use fourfall_coach::Prospects;

use crate::real::RealRound;

const SAMPLE_MS: u64 = 1_000;
const FITTING_STEPS: usize = 4_000;

/// Both sides at one moment, and 1 if the first went on to win.
type Sample = ([Prospects; 2], f64);

fn samples(round: &RealRound) -> Vec<Sample> {
    let end_ms =
        round.sides.iter().filter_map(|side| side.last()).map(|turn| turn.ms).min().unwrap_or(0);
    let at = |side: usize, ms| {
        round.sides[side]
            .iter()
            .rfind(|turn| turn.before.ms <= ms)
            .map(|turn| Prospects::of(&turn.before))
    };
    let sample = |ms| Some(([at(0, ms)?, at(1, ms)?], f64::from(u8::from(round.first_won))));
    (1..=end_ms / SAMPLE_MS).filter_map(|step| sample(step * SAMPLE_MS)).collect()
}

pub(crate) fn score(rounds: &[RealRound]) {
    let samples: Vec<_> = rounds.iter().flat_map(samples).collect();
    let brier = |chance: &dyn Fn([Prospects; 2]) -> f64| {
        samples.iter().map(|&(sides, won)| (chance(sides) - won).powi(2)).sum::<f64>()
            / samples.len() as f64
    };
    let ours = brier(&|[own, rival]| f64::from(own.chance_against(rival)) / 1_000.0);
    // It is fitted to the very rounds that it is scored on, which can only flatter it.
    let plain = |it: Prospects| [it.height, it.pending].map(i64::from);
    let weights = fit(&samples, plain);
    let baseline = brier(&|sides| curve(dot(weights, differences(sides, plain))));
    println!(
        "{} rounds, {} moments: Brier score {ours:.4}; heights and waiting rows alone {baseline:.4}",
        rounds.len(),
        samples.len()
    );
    println!(
        "weights for these rounds: {:?}",
        fit(&samples, Prospects::features).map(|it| (it * 1e6).round())
    );
}

fn curve(lead: f64) -> f64 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

fn differences<const N: usize>(
    sides: [Prospects; 2],
    features: impl Fn(Prospects) -> [i64; N],
) -> [f64; N] {
    let [own, rival] = sides.map(features);
    std::array::from_fn(|index| (own[index] - rival[index]) as f64)
}

fn dot<const N: usize>(weights: [f64; N], values: [f64; N]) -> f64 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}

/// Gradient descent on the Brier score, with each feature's step scaled to its size.
fn fit<const N: usize>(samples: &[Sample], features: impl Fn(Prospects) -> [i64; N]) -> [f64; N] {
    let rows: Vec<_> =
        samples.iter().map(|&(sides, won)| (differences(sides, &features), won)).collect();
    let sizes: [f64; N] =
        std::array::from_fn(|index| rows.iter().map(|(values, _)| values[index].powi(2)).sum());
    let mut weights = [0.0; N];
    for _ in 0..FITTING_STEPS {
        let mut gradient = [0.0; N];
        for &(values, won) in &rows {
            let lead = dot(weights, values);
            let error = (curve(lead) - won) / (1.0 + lead * lead).powf(1.5);
            for (sum, value) in gradient.iter_mut().zip(values) {
                *sum += error * value;
            }
        }
        for index in 0..N {
            weights[index] -= gradient[index] / sizes[index].max(1.0);
        }
    }
    weights
}
