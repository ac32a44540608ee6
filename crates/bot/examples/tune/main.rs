//! Trains the bot's network by self-play, and judges networks and levels. See `docs/bot.md`.

mod dig;
mod judge;
mod ladder;
mod learner;
mod network_file;
mod rules;
mod self_play;
mod train;

use anyhow::Result;
use clap::Parser;

/// Trains the bot's network by self-play, and judges networks and levels
#[derive(Parser)]
enum Command {
    /// Learn by self-play
    Train(train::Train),
    /// Play a network alone, or against another
    Judge(judge::Judge),
    /// Play each level against the one below
    Ladder(ladder::Ladder),
    /// Measure each level's speed and attack in short rounds
    Pace(ladder::Ladder),
    /// Count the wins against a partner that is matched to its opponent
    Matching(ladder::Ladder),
    /// Learn to dig
    TrainDig(dig::TrainDig),
    /// Count the pieces that digging through garbage takes
    Race(dig::Race),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Pace(args) => ladder::pace(&args),
        Command::Matching(args) => ladder::matching(&args),
        Command::TrainDig(args) => dig::train(&args),
        Command::Race(args) => dig::race(&args),
    }
}
