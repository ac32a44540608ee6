//! Real matches between the levels, at 60 frames a second of the game clock.

use std::time::{Duration, Instant};

use anyhow::Result;
use fourfall_bot::{Level, Player};
use fourfall_engine::{Match, Mode, Seat, Setup};

const FRAME_MS: u64 = 16;

#[derive(clap::Args)]
pub(crate) struct Ladder {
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
        let (mut wins, mut ms, mut pieces, mut attack, mut frames) = (0, 0, 0, 0, Vec::new());
        for seed in (args.seed..).take(args.games as usize) {
            let round = play(levels, seed, &mut frames)?;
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
            level.name(),
            levels[1].name(),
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
fn play(levels: [Level; 2], seed: u64, frames: &mut Vec<Duration>) -> Result<Match> {
    let mut setup = Setup::new(Mode::VERSUS);
    setup.seed = seed;
    let seated = levels.map(|level| fourfall_engine::Player::new(level.name(), level.handling()));
    let mut round = Match::new(&setup, seated, 0)?;
    let mut players = [Player::new(levels[0], seed), Player::new(levels[1], !seed)];
    while round.verdict().is_none() {
        let (until_ms, mut took) = (round.ms() + FRAME_MS, Duration::ZERO);
        let mut due = [None; 2];
        // One clock serves both sides, so their inputs must be given in the order of their times.
        let mut ask = |side: usize, round: &Match| {
            let began = Instant::now();
            let input = players[side].next(round.game(Seat::BOTH[side]), until_ms);
            took += if side == 0 { began.elapsed() } else { Duration::ZERO };
            input.map(|(ms, input)| (ms, side, input))
        };
        (0..2).for_each(|side| due[side] = ask(side, &round));
        while let Some((ms, side, input)) = due.into_iter().flatten().min_by_key(|it| it.0) {
            round.input(Seat::BOTH[side], ms, input);
            due[side] = ask(side, &round).filter(|_| round.verdict().is_none());
        }
        round.advance(until_ms);
        frames.push(took);
    }
    Ok(round)
}
