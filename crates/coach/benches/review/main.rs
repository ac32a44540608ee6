//! How well the review judges real games and bots' games. `docs/performance.md` gives each method.

mod chance;
mod games;
mod measures;
mod play_on;
mod real;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    /// With none, those that need no file
    measure: Option<Measure>,
    /// TETR.IO matches. With none, the games are bots'
    files: Vec<PathBuf>,
    /// How many placements, or games, to sample
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The search for each move of the strong bot that plays on
    #[arg(long, default_value_t = 3_000)]
    nodes: u32,
    /// `cargo bench` passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// Openings that paid, and had a mistake
    Openings,
    /// Planted holes that were called mistakes
    Holes,
    /// Whether the advice does better, over unseen futures
    Advice,
    /// Blunders that are still mistakes at ten times the search
    Steadiness,
    /// Accuracy by the bot's level, and by planted misdrops
    Accuracy,
    /// The Brier score of the chance to win, and weights fitted to these files
    Chance,
    /// Time for short and long games
    Speed,
    /// Remarks with their boards, to be read
    Remarks,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let rounds = real::rounds(&args.files)?;
    let sides = || -> Vec<_> {
        if rounds.is_empty() {
            games::mixed()
        } else {
            rounds.iter().flat_map(|round| round.sides.clone()).collect()
        }
    };
    let all = vec![Measure::Holes, Measure::Accuracy, Measure::Speed];
    for measure in args.measure.map_or(all, |it| vec![it]) {
        match measure {
            Measure::Openings => measures::openings(&sides()),
            Measure::Holes => measures::planted_holes(&sides(), args.count),
            Measure::Advice => play_on::advice(&sides(), args.count, args.nodes),
            Measure::Steadiness => measures::steadiness(&sides(), args.count),
            Measure::Accuracy => measures::accuracy(args.count.div_ceil(25) as u64),
            Measure::Chance => chance::score(&rounds),
            Measure::Speed => measures::speed(&sides()),
            Measure::Remarks => measures::remarks(&sides(), args.count),
        }
    }
    Ok(())
}
