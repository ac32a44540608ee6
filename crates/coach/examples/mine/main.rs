//! Finds puzzles in the bot's games, and prints them as the lines of `src/puzzle/mined.txt`.
//!
//! `cargo run --release -p fourfall-coach --example mine > mined.txt`. The output is always the same.

mod candidates;
mod games;
mod rating;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use fourfall_coach::{
    Attempt, AttemptState, Challenge, Exercise, MinedPuzzle, PlainPlay, Solvable, Theme,
};

/// Each theme has at most this many puzzles in each band of rating, so that all are covered.
const PER_BAND: usize = 36;
const BAND: u32 = 200;
const GAMES: u64 = 1_200;

fn main() -> Result<()> {
    let mut bands: BTreeMap<(usize, u32), Vec<MinedPuzzle>> = BTreeMap::new();
    let mut boards = BTreeSet::new();
    for seed in 0..GAMES {
        for moments in games::play(seed)? {
            // Puzzles from neighbouring moments would be much the same.
            let mut next_free = [0; Theme::ALL.len()];
            for (start, challenge) in candidates::of_game(&moments) {
                let theme = Theme::of(challenge.goal) as usize;
                if start < next_free[theme] || boards.contains(&challenge.rows) {
                    continue;
                }
                let Some(puzzle) = as_puzzle(challenge) else { continue };
                let band = bands.entry((theme, puzzle.rating / BAND)).or_default();
                next_free[theme] = start + puzzle.challenge.line.len();
                if band.len() < PER_BAND {
                    boards.insert(puzzle.challenge.rows.clone());
                    band.push(puzzle);
                }
            }
        }
        eprintln!("game {seed}: {} puzzles", boards.len());
    }
    let mut puzzles: Vec<_> = bands.into_values().flatten().collect();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    for puzzle in puzzles {
        println!("{puzzle}");
    }
    Ok(())
}

/// `None` if greedy play solves it, or if its line does not work in the engine.
fn as_puzzle(challenge: Challenge) -> Option<MinedPuzzle> {
    let start = PlainPlay::new(&challenge).filter(|it| !it.is_solved_greedily())?;
    let mut attempt = Attempt::watch(&challenge);
    attempt.advance(challenge.solution().last()?.0 + 1_000);
    if attempt.standing() != AttemptState::Solved || attempt.placed().len() < challenge.line.len() {
        return None;
    }
    Some(MinedPuzzle { rating: rating::of(&start, &challenge.line)?, challenge })
}
