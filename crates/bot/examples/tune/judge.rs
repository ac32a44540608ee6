//! Games in turns, as in the arena, with budgets in nodes, so that they repeat exactly.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fourfall_bot::{Position, Search, Style, TurnGame};
use fourfall_engine::Setup;

use crate::network_file::NetworkFile;
use crate::rules::RulesName;

#[derive(clap::Args)]
pub(crate) struct Judge {
    /// One network plays alone, and two play each other
    #[arg(required = true, num_args = 1..=2)]
    networks: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t = RulesName::Versus)]
    rules: RulesName,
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
    let (mut pieces, mut attack, mut top_outs, mut wins) = (0, [0; 2], [0; 2], [0; 2]);
    for seed in (args.seed..).take(args.games as usize) {
        let turn_game = play(&args.rules.setup(seed)?, &styles, args.nodes)?;
        let games = turn_game.games();
        pieces += games[0].stats().pieces;
        let has_lost = |side: usize| games.get(side).is_some_and(|game| game.ending().is_some());
        for (side, game) in games.iter().enumerate() {
            attack[side] += game.stats().attack;
            top_outs[side] += u32::from(has_lost(side));
            wins[side] += u32::from(has_lost(1 - side) && !has_lost(side));
        }
    }
    for (side, file) in args.networks.iter().enumerate() {
        let rate = f64::from(attack[side]) / f64::from(pieces);
        let (name, top_outs, wins) = (file.display(), top_outs[side], wins[side]);
        println!(
            "{name}: {pieces} pieces, {rate:.3} attack a piece, {top_outs} top-outs, {wins} won"
        );
    }
    Ok(())
}

/// Each style plays one side.
fn play(setup: &Setup, styles: &[Style], nodes: u32) -> Result<TurnGame> {
    let alone = styles.len() == 1;
    let mut turn_game = if alone { TurnGame::solo(setup)? } else { TurnGame::versus(setup)? };
    while !turn_game.is_over() {
        let mut placements = Vec::new();
        for (game, style) in turn_game.games().into_iter().zip(styles) {
            let position = Position::of(game).context("no piece is in play")?;
            let mut search =
                Search::new(&Position { contested: !alone, ..position }, style.clone());
            search.run(nodes);
            placements.push(search.choices().first().context("no placement")?.placement);
        }
        turn_game.play(&placements);
    }
    Ok(turn_game)
}
