//! Rounds of self-play and learning.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfall_bot::learning::{FeatureSet, Network};
use fourfall_bot::{Position, Style};

use crate::learner::Learner;
use crate::network_file::NetworkFile;
use crate::rules::RulesName;
use crate::self_play::{Side, Tally};

const SIDES: usize = 300;
/// How many sides' attacks are tried on a position, to tell what attacks usually cost it.
const ATTACKERS: usize = 32;
const ROUNDS_PER_REPORT: u32 = 200;

#[derive(clap::Args)]
pub(crate) struct Train {
    /// Where to write the network, at each report
    out: PathBuf,
    /// A network to go on from [default: random weights]
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = RulesName::Versus)]
    rules: RulesName,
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
    /// One side in this many plays alone. The rest take each other's attacks
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..))]
    alone_one_in: u8,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Train) -> Result<()> {
    let rng = &mut Rng::with_seed(args.seed);
    let rules = args.rules.setup(0)?.rules()?;
    let start = Position::empty(&rules).context("the pieces are not the standard ones")?;
    let set = FeatureSet::for_rules_of(&start);
    let mut learner = match &args.from {
        Some(file) => Learner::from_file(set, &NetworkFile::read(file)?),
        None => Learner::random(set, rng),
    };
    let is_alone = |i: usize| i % usize::from(args.alone_one_in) == 1;
    let side = |i| Side::new(set, Position { contested: !is_alone(i), ..start.clone() }, rng);
    let mut sides: Vec<_> = (0..SIDES).map(side).collect();
    let mut tallies = <[Tally; 2]>::default();
    for round in 1..=args.rounds {
        let rate = args.rate * (1.0 - 0.8 * round as f32 / args.rounds as f32);
        let bytes = learner.averaged_bytes(args.haste);
        let style = Style::Learned(Network::from_bytes(&bytes).context("the weights are whole")?);
        let attackers = (0..SIDES).filter(|&i| !is_alone(i));
        let sent: Vec<_> = attackers.map(|i| sides[i].sent.clone()).collect();
        for (i, side) in sides.iter_mut().enumerate() {
            let attacks = [(); ATTACKERS].map(|()| &sent[rng.usize(..sent.len())][..]);
            let tally = &mut tallies[usize::from(is_alone(i))];
            for sample in side.turn(&attacks, &style, args.nodes, tally, rng) {
                tally.squared_error += learner.learn_and_rehearse(sample, rate, rng).powi(2);
                tally.samples += 1;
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
