//! Rounds of self-play and learning.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfall_bot::Style;
use fourfall_bot::learning::Network;

use crate::learner::{Learner, Sample};
use crate::network_file::NetworkFile;
use crate::self_play::{Side, Tally};

/// The even sides take each other's attacks, and the odd ones play alone.
const SIDES: usize = 300;
/// How many sides' attacks are tried on a position, to tell what attacks usually cost it.
const ATTACKERS: usize = 32;
const REPLAY_BUFFER_SIZE: usize = 400_000;
/// How many old samples are learned again for each new one.
const REPLAYS_PER_SAMPLE: usize = 3;
const ROUNDS_PER_REPORT: u32 = 200;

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
    #[arg(long, default_value_t = 4000)]
    nodes: u32,
    /// The size of a learning step. It falls to a fifth by the last round
    #[arg(long, default_value_t = 0.0003)]
    rate: f32,
    /// How far the playing network moves toward the learning one in a round
    #[arg(long, default_value_t = 0.03)]
    haste: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Train) -> Result<()> {
    let rng = &mut Rng::with_seed(args.seed);
    let mut learner = match &args.from {
        Some(file) => Learner::from_bytes(&NetworkFile::read(file)?.bytes),
        None => Learner::random(rng),
    };
    let mut sides: Vec<_> = (0..SIDES).map(|i| Side::new(i % 2 == 0, rng)).collect();
    let mut replay_buffer: Vec<Sample> = Vec::new();
    let mut tallies = <[Tally; 2]>::default();
    for round in 1..=args.rounds {
        let rate = args.rate * (1.0 - 0.8 * round as f32 / args.rounds as f32);
        let bytes = learner.averaged_bytes(args.haste);
        let style = Style::Learned(Network::from_bytes(&bytes).context("the weights are whole")?);
        let sent: Vec<_> = sides.iter().step_by(2).map(|side| side.sent.clone()).collect();
        for (i, side) in sides.iter_mut().enumerate() {
            let attacks = [(); ATTACKERS].map(|()| &sent[rng.usize(..sent.len())][..]);
            let tally = &mut tallies[i % 2];
            for sample in side.turn(&attacks, &style, args.nodes, tally, rng) {
                tally.squared_error += learner.learn(&sample, rate).powi(2);
                tally.samples += 1;
                replay_buffer.push(sample);
                for _ in 0..REPLAYS_PER_SAMPLE {
                    learner.learn(&replay_buffer[rng.usize(..replay_buffer.len())], rate);
                }
                if replay_buffer.len() > REPLAY_BUFFER_SIZE {
                    replay_buffer.swap_remove(rng.usize(..REPLAY_BUFFER_SIZE));
                }
            }
        }
        if round % ROUNDS_PER_REPORT == 0 || round == args.rounds {
            std::fs::write(&args.out, bytes)
                .with_context(|| format!("cannot write {:?}", args.out))?;
            let [versus, alone] = std::mem::take(&mut tallies);
            println!("{round}: in versus, {}; alone, {}", report(&versus), report(&alone));
        }
    }
    Ok(())
}

fn report(tally: &Tally) -> String {
    let per_piece = |count| f64::from(count) / f64::from(tally.pieces);
    let attack = per_piece(tally.attack);
    let top_outs = 1e3 * per_piece(tally.top_outs);
    let error = (tally.squared_error / tally.samples as f32).sqrt();
    format!("error {error:.2}, {attack:.3} attack a piece, {top_outs:.2} top-outs in 1,000")
}
