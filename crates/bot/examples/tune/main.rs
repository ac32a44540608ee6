//! Trains the bot's network by self-play, and judges networks and levels. See `docs/bot.md`.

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
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Ladder(args) => ladder::run(&args),
    }
}
