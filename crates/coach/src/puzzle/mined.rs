//! The rated puzzles, which the `mine` example finds in the bot's games.
//!
//! Each is a line of `mined.txt`: its rating, and then its challenge in the notation of `notation.rs`.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::goal::PuzzleGoal;

const LINES: &str = include_str!("mined.txt");
/// A puzzle is drawn from this many that are nearest to the wanted rating.
const NEAREST: usize = 20;
/// The day's puzzle is neither trivial nor only for experts.
const DAILY_RATINGS: std::ops::Range<u32> = 1_200..1_900;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    TSpin,
    AllClear,
    Dig,
    Combo,
    Survive,
}

impl Theme {
    /// `choices.toml` has a theme's place here, so a new one goes last.
    pub const ALL: [Self; 5] = [Self::TSpin, Self::AllClear, Self::Dig, Self::Combo, Self::Survive];

    pub fn of(goal: PuzzleGoal) -> Self {
        match goal {
            PuzzleGoal::Clear(_) | PuzzleGoal::TwoClears(..) => Self::TSpin,
            PuzzleGoal::PerfectClear => Self::AllClear,
            PuzzleGoal::Dig(_) | PuzzleGoal::Lines(_) => Self::Dig,
            PuzzleGoal::Combo(_) => Self::Combo,
            PuzzleGoal::Height(_) => Self::Survive,
        }
    }
}

/// It displays as its line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinedPuzzle {
    /// It is estimated by search, and not from people's results.
    pub rating: u32,
    pub challenge: Challenge,
}

impl MinedPuzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        LINES.lines().map(|line| Self::read(line).expect("a test reads every line"))
    }

    /// It stays the same if the puzzle is rated again.
    pub fn id(&self) -> u32 {
        self.challenge.id()
    }

    /// One of those nearest to a rating. It is none of `seen`, unless all have been.
    pub fn near(rating: u32, theme: Option<Theme>, seen: &[u32], seed: u64) -> Option<Self> {
        let is_on_theme =
            |it: &Self| theme.is_none_or(|theme| Theme::of(it.challenge.goal) == theme);
        let mut puzzles: Vec<_> = Self::all().filter(is_on_theme).collect();
        puzzles.sort_by_cached_key(|it| (seen.contains(&it.id()), it.rating.abs_diff(rating)));
        let unseen = puzzles.iter().take(NEAREST).filter(|it| !seen.contains(&it.id())).count();
        puzzles.truncate(if unseen > 0 { unseen } else { NEAREST });
        draw(puzzles, seed)
    }

    /// The same for everyone. The themes take turns. Days count from 1970.
    pub fn of_day(day: u64) -> Option<Self> {
        let theme = Theme::ALL[(day % Theme::ALL.len() as u64) as usize];
        let fits =
            |it: &Self| Theme::of(it.challenge.goal) == theme && DAILY_RATINGS.contains(&it.rating);
        let mut puzzles: Vec<_> = Self::all().filter(fits).collect();
        // By id they are in no order of difficulty, and none comes again before all have come.
        puzzles.sort_by_cached_key(Self::id);
        let turn = (day / Theme::ALL.len() as u64).checked_rem(puzzles.len() as u64)?;
        Some(puzzles.swap_remove(turn as usize))
    }

    fn read(line: &str) -> Option<Self> {
        let (rating, challenge) = line.split_once(' ')?;
        Some(Self { rating: rating.parse().ok()?, challenge: Challenge::read(challenge)? })
    }
}

fn draw(mut puzzles: Vec<MinedPuzzle>, seed: u64) -> Option<MinedPuzzle> {
    let index =
        Xoshiro256PlusPlus::seed_from_u64(seed).next_u64().checked_rem(puzzles.len() as u64)?;
    Some(puzzles.swap_remove(index as usize))
}

impl fmt::Display for MinedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rating, self.challenge)
    }
}
