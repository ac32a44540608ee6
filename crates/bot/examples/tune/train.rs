//! Rounds of self-play and learning.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfall_bot::Style;
use fourfall_bot::learning::Network;

use crate::learner::{Learner, Sample};
use crate::self_play::{Side, Tally};

/// Of each three sides, two play each other and one plays alone.
const SIDES: usize = 300;
const REMEMBERED: usize = 200_000;
/// How many old samples are learned again for each new one.
const REHEARSALS: usize = 3;
const ROUNDS_A_REPORT: u32 = 200;

#[derive(clap::Args)]
pub(crate) struct Train {
    /// Where to write the network, at each report
    out: PathBuf,
    /// A network to go on from [default: random weights]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Each is 300 searches
    #[arg(long, default_value_t = 2000)]
    rounds: u32,
    /// For each search
    #[arg(long, default_value_t = 800)]
    nodes: u32,
    /// The size of a learning step. It falls to a fifth by the last round
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Train) -> Result<()> {
    let rng = &mut Rng::with_seed(args.seed);
    let mut learner = match &args.from {
        Some(file) => Learner::from_bytes(&crate::read(file)?.0),
        None => Learner::random(rng),
    };
    let mut sides: Vec<_> = (0..SIDES).map(|i| Side::new(i % 3 < 2, rng)).collect();
    let mut memory: Vec<Sample> = Vec::new();
    let (mut tallies, mut squares) = (<[Tally; 2]>::default(), 0.0);
    for round in 1..=args.rounds {
        let rate = args.rate * (1.0 - 0.8 * round as f32 / args.rounds as f32);
        let bytes = learner.publish(0.1);
        let style = Style::Learned(Network::from_bytes(&bytes).context("the weights are whole")?);
        for i in 0..SIDES {
            let attacks = sides[[i + 1, i.saturating_sub(1), i][i % 3]].sent.clone();
            let tally = &mut tallies[i % 3 / 2];
            for sample in sides[i].turn(&attacks, (&style, args.nodes), tally, rng) {
                squares += learner.learn(&sample, rate).powi(2);
                memory.push(sample);
                for _ in 0..REHEARSALS {
                    learner.learn(&memory[rng.usize(..memory.len())], rate);
                }
                if memory.len() > REMEMBERED {
                    memory.swap_remove(rng.usize(..REMEMBERED));
                }
            }
        }
        if round % ROUNDS_A_REPORT == 0 || round == args.rounds {
            std::fs::write(&args.out, bytes)
                .with_context(|| format!("cannot write {:?}", args.out))?;
            let error = (squares / (2 * SIDES as u32 * ROUNDS_A_REPORT) as f32).sqrt();
            let [versus, alone] = std::mem::take(&mut tallies).map(|tally| {
                let a_piece = |count| f64::from(count) / f64::from(tally.pieces);
                format!(
                    "{:.3} a piece, {:.2} top-outs in 1,000",
                    a_piece(tally.attack),
                    1e3 * a_piece(tally.top_outs)
                )
            });
            println!("{round}: error {error:.3}; versus {versus}; alone {alone}");
            squares = 0.0;
        }
    }
    Ok(())
}
