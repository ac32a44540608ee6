//! Real matches between the levels, at 60 frames a second of the game clock.

use std::time::{Duration, Instant};

use anyhow::Result;
use fourfall_bot::{Computer, Level};
use fourfall_engine::{Match, Player, Seat, Setup};

use crate::rules::RulesName;

const FRAME_MS: u64 = 16;

#[derive(clap::Args)]
pub(crate) struct Ladder {
    #[arg(long, value_enum, default_value_t = RulesName::Versus)]
    rules: RulesName,
    /// For each pair of levels
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 2_000_000)]
    seed: u64,
}

pub(crate) fn run(args: &Ladder) -> Result<()> {
    for (i, &level) in Level::ALL.iter().enumerate() {
        // The first level has none below it, and meets itself.
        let levels = [level, Level::ALL[i.saturating_sub(1)]];
        let (mut wins, mut ms, mut pieces, mut attack) = (0, 0, 0, 0);
        let mut frames = Vec::new();
        for seed in (args.seed..).take(args.games as usize) {
            let round = play(levels, &args.rules.setup(seed)?, &mut frames)?;
            wins += u32::from(round.verdict().is_some_and(|it| it.winner == Some(Seat::First)));
            ms += round.ms();
            pieces += round.game(Seat::First).stats().pieces;
            attack += round.game(Seat::First).stats().attack;
        }
        frames.sort_unstable();
        let seconds = ms as f64 / 1e3;
        println!(
            "{} beat {} in {wins} of {}: {:.0} s a game, {:.2} pieces a second, {:.1} attack a minute; \
             frames of work: {:.2?} at the 99th percentile",
            level.id(),
            levels[1].id(),
            args.games,
            seconds / args.games as f64,
            f64::from(pieces) / seconds,
            f64::from(attack) * 60.0 / seconds,
            frames[frames.len() * 99 / 100],
        );
    }
    Ok(())
}

/// Adds the time that the first side took in each frame to `frames`.
fn play(levels: [Level; 2], setup: &Setup, frames: &mut Vec<Duration>) -> Result<Match> {
    let seed = setup.seed;
    let players = levels.map(|level| Player::new(level.id(), level.handling()));
    let mut round = Match::new(setup, players, 0)?;
    let mut computers = [Computer::new(levels[0], seed), Computer::new(levels[1], !seed)];
    while round.verdict().is_none() {
        let until_ms = round.ms() + FRAME_MS;
        let mut took = Duration::ZERO;
        // One clock serves both sides, so their inputs must be given in the order of their times.
        let mut ask = |side: usize, round: &Match| {
            let began = Instant::now();
            let input = computers[side].next(round.game(Seat::BOTH[side]), until_ms);
            if side == 0 {
                took += began.elapsed();
            }
            input.map(|(ms, input)| (ms, side, input))
        };
        let mut due = [ask(0, &round), ask(1, &round)];
        while let Some((ms, side, input)) = due.into_iter().flatten().min_by_key(|it| it.0) {
            round.input(Seat::BOTH[side], ms, input);
            let next = ask(side, &round);
            due[side] = if round.verdict().is_none() { next } else { None };
        }
        round.advance(until_ms);
        frames.push(took);
    }
    Ok(round)
}
