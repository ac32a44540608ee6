//! Trains the bot's network by self-play, and judges networks and levels. See `docs/bot.md`.

mod judge;
mod ladder;
mod learner;
mod self_play;
mod train;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use fourfall_bot::learning::Network;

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

fn read(file: &Path) -> Result<(Vec<u8>, Arc<Network>)> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {file:?}"))?;
    let network = Network::from_bytes(&bytes)
        .with_context(|| format!("{file:?} is not a network for these features"))?;
    Ok((bytes, network))
}
