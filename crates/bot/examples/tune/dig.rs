//! Trains the digging network, and races it through garbage.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfall_bot::learning::{FeatureSet, Network};
use fourfall_bot::{Bag, Outlook, Position, Search, Stack, Style};

use crate::learner::{Learner, Sample};
use crate::network_file::NetworkFile;
use crate::self_play::{PIECES_PER_TURN, TOP_OUT_VALUE, deal, mirrored, play_turn, search_turn};

const WELLS: usize = 300;
/// Good digging seldom has more rows than this over the garbage, so such a well starts again.
const HIGHEST_STACK: u32 = 6;
const ROUNDS_PER_REPORT: u32 = 50;
/// The terms of Blockfish's race: garbage is topped up to this many rows, but only to the lower
/// number just after a clear, and five pieces are in view after the one in play.
const GARBAGE_HEIGHT: u32 = 9;
const GARBAGE_HEIGHT_IN_COMBO: u32 = 4;
const PREVIEWS: usize = 5;

#[derive(clap::Args)]
pub(crate) struct TrainDig {
    /// Where to write the network, at each report
    out: PathBuf,
    /// A network to go on from [default: random weights]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Each is 300 searches
    #[arg(long, default_value_t = 1000)]
    rounds: u32,
    /// For each search
    #[arg(long, default_value_t = 2000)]
    nodes: u32,
    /// The size of a learning step. It falls to a fifth by the last round
    #[arg(long, default_value_t = 0.0004)]
    rate: f32,
    /// How far the playing network moves toward the learning one in a round
    #[arg(long, default_value_t = 0.1)]
    haste: f32,
}

#[derive(clap::Args)]
pub(crate) struct Race {
    /// [default: the bot's own]
    network: Option<PathBuf>,
    #[arg(long, default_value_t = 32)]
    games: u64,
    /// For each move
    #[arg(long, default_value_t = 40_000)]
    nodes: u32,
    /// Of garbage
    #[arg(long, default_value_t = 100)]
    rows: u32,
}

/// A well whose garbage never has its gap in the same column twice in a row.
struct Well {
    position: Position,
    last_gap: usize,
}

impl Well {
    fn new(rng: &mut Rng) -> Self {
        Self {
            position: Position { bag: Some(Bag::FULL), ..Position::default() },
            last_gap: rng.usize(..10),
        }
    }

    fn holding_a_piece(rng: &mut Rng) -> Self {
        let mut well = Self::new(rng);
        deal(&mut well.position, rng);
        well.position.held = well.position.queue.pop();
        well
    }

    fn fill_to(&mut self, height: u32, rng: &mut Rng) {
        for _ in self.position.stack.garbage_rows.count_ones()..height {
            self.last_gap = (self.last_gap + rng.usize(1..10)) % 10;
            self.position.stack.raise(1, self.last_gap);
        }
    }
}

pub(crate) fn train(args: &TrainDig) -> Result<()> {
    let rng = &mut Rng::with_seed(0);
    let mut learner = match &args.from {
        Some(file) => Learner::from_file(FeatureSet::Dig, &NetworkFile::read(file)?),
        None => Learner::random(FeatureSet::Dig, rng),
    };
    learner.most_samples = 100_000;
    let mut wells: Vec<_> = (0..WELLS).map(|_| Well::holding_a_piece(rng)).collect();
    let (mut pieces, mut dug) = (0, 0);
    for round in 1..=args.rounds {
        let rate = args.rate * (1.0 - 0.8 * round as f32 / args.rounds as f32);
        let bytes = learner.averaged_bytes(args.haste);
        let network = Network::from_bytes(&bytes).context("the weights are whole")?;
        let style = Style::Dig { network, is_last: false };
        for well in &mut wells {
            // The sample is the position before more garbage comes, as the edge of a search sees it.
            let Position { stack, held, .. } = well.position;
            let outlook = Outlook { held, bag: Bag::FULL, contested: false, surge: 0 };
            well.fill_to(rng.u32(GARBAGE_HEIGHT_IN_COMBO + 1..=GARBAGE_HEIGHT), rng);
            for _ in 0..PIECES_PER_TURN {
                deal(&mut well.position, rng);
            }
            let (search, target) = search_turn(&well.position, &style, args.nodes);
            if target > TOP_OUT_VALUE {
                let locks = play_turn(&mut well.position, &search, &style, rng);
                pieces += locks.len() as u32;
                dug += locks.iter().map(|lock| u32::from(lock.garbage_lines)).sum::<u32>();
            }
            let Stack { board, garbage_rows, .. } = well.position.stack;
            if target <= TOP_OUT_VALUE || board.height() > garbage_rows.count_ones() + HIGHEST_STACK
            {
                *well = Well::holding_a_piece(rng);
            }
            for (stack, outlook) in [(stack, outlook), mirrored(stack, outlook)] {
                learner.learn_and_rehearse(
                    Sample::new(FeatureSet::Dig, &stack, outlook, target),
                    rate,
                    rng,
                );
            }
        }
        if round % ROUNDS_PER_REPORT == 0 || round == args.rounds {
            std::fs::write(&args.out, bytes)
                .with_context(|| format!("cannot write {:?}", args.out))?;
            println!(
                "{round}: {:.1} pieces for 100 rows",
                100.0 * f64::from(pieces) / f64::from(dug)
            );
            (pieces, dug) = (0, 0);
        }
    }
    Ok(())
}

pub(crate) fn race(args: &Race) -> Result<()> {
    let network = args.network.as_deref().map(NetworkFile::read).transpose()?.map(|it| it.network);
    let began = Instant::now();
    let mut counts = Vec::new();
    for seed in 1..=args.games {
        let rng = &mut Rng::with_seed(seed);
        let (mut well, mut left, mut height) = (Well::new(rng), args.rows, GARBAGE_HEIGHT);
        while left > 0 {
            well.fill_to(height.min(left), rng);
            while well.position.queue.len() <= PREVIEWS {
                deal(&mut well.position, rng);
            }
            let style = match (Style::dig(&well.position, Some(left)), &network) {
                (Style::Dig { is_last, .. }, Some(other)) => {
                    Style::Dig { network: other.clone(), is_last }
                }
                (own, _) => own,
            };
            let mut search = Search::new(&well.position, style).expecting(args.nodes);
            search.run(args.nodes);
            let best = search
                .choices()
                .first()
                .with_context(|| format!("seed {seed} topped out"))?
                .placement;
            let lock = well.position.play(best).context("a search's choice can be played")?;
            left -= u32::from(lock.garbage_lines);
            height = if lock.lines > 0 { GARBAGE_HEIGHT_IN_COMBO } else { GARBAGE_HEIGHT };
        }
        counts.push(f64::from(well.position.stack.pieces));
    }
    let (games, pieces) = (counts.len() as f64, counts.iter().sum::<f64>());
    let mean = pieces / games;
    let variance = counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / (games - 1.0);
    println!(
        "{mean:.1} ± {:.1} pieces (95%), at {:.1} ms a piece",
        1.96 * (variance / games).sqrt(),
        1e3 * began.elapsed().as_secs_f64() / pieces
    );
    Ok(())
}
