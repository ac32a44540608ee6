//! Games by the arena's rules, with budgets in nodes, so that they repeat exactly.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fourfall_bot::{Moves, Position, Search, Style, TurnGame};

use crate::network_file::NetworkFile;

#[derive(clap::Args)]
pub(crate) struct Judge {
    /// One network plays alone, and two play each other
    #[arg(required = true, num_args = 1..=2)]
    networks: Vec<PathBuf>,
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// For each move
    #[arg(long, default_value_t = 3000)]
    nodes: u32,
    /// The first game's seed
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

pub(crate) fn run(args: &Judge) -> Result<()> {
    let load = |file: &PathBuf| Ok(Style::Learned(NetworkFile::read(file)?.network));
    let styles = args.networks.iter().map(load).collect::<Result<Vec<_>>>()?;
    let alone = styles.len() == 1;
    let mut pieces = 0;
    let mut attack = [0; 2];
    let mut top_outs = [0; 2];
    for seed in (args.seed..).take(args.games as usize) {
        let mut turn_game = if alone { TurnGame::solo(seed) } else { TurnGame::versus(seed) };
        while !turn_game.is_over() {
            let mut placements = Vec::new();
            for (game, style) in turn_game.games().into_iter().zip(&styles) {
                let mut position = Position::of(game).context("no piece is in play")?;
                // As over the bot protocol.
                position.stack.pending = 0;
                position.moves = Moves::default();
                position.contested = !alone;
                let mut search = Search::new(&position, style.clone());
                search.run(args.nodes);
                placements.push(search.choices().first().context("no placement")?.placement);
            }
            turn_game.play(&placements);
        }
        pieces += turn_game.games()[0].stats().pieces;
        for (side, game) in turn_game.games().into_iter().enumerate() {
            attack[side] += game.stats().attack;
            top_outs[side] += u32::from(game.ending().is_some());
        }
    }
    for (side, file) in args.networks.iter().enumerate() {
        let rate = f64::from(attack[side]) / f64::from(pieces);
        let top_outs = top_outs[side];
        println!(
            "{}: {pieces} pieces, {rate:.3} attack a piece, {top_outs} top-outs",
            file.display()
        );
    }
    Ok(())
}
