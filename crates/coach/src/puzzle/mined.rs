//! The rated puzzles, which the `mine` example finds in the bot's games.
//!
//! Each is a line of `mined.txt`: `1240 spin2 JJ...ZZ.../3/7 S TIL S142 T231*`. That is its rating,
//! its goal, its rows from the top, the held piece or `-`, the queue, and one solution. A row that
//! is a digit is garbage with its gap in that column. A placement is its piece, its turns, its
//! column and its row.

use std::fmt;

use fourfall_bot::{Placement, Rotation};
use fourfall_engine::{Mode, Spin};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::goal::{ClearKind, PuzzleGoal};
use crate::standard::WIDTH;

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
        let Challenge { rows, queue, .. } = &self.challenge;
        let letters: String = queue.iter().map(|piece| piece.letter()).collect();
        crc32fast::hash((letters + rows).as_bytes())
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
        let mut words = line.split(' ');
        let (rating, goal) = (words.next()?.parse().ok()?, read_goal(words.next()?)?);
        let rows = words.next()?.split('/').map(whole_row).collect::<Vec<_>>().join("/");
        let mut pieces = || Mode::MARATHON.parse_queue(words.next()?.trim_matches('-')).ok();
        let (held, queue) = (pieces()?.pop(), pieces()?);
        let line = words.map(read_placement).collect::<Option<_>>()?;
        Some(Self { rating, challenge: Challenge { rows, held, queue, goal, line } })
    }
}

fn draw(mut puzzles: Vec<MinedPuzzle>, seed: u64) -> Option<MinedPuzzle> {
    let index =
        Xoshiro256PlusPlus::seed_from_u64(seed).next_u64().checked_rem(puzzles.len() as u64)?;
    Some(puzzles.swap_remove(index as usize))
}

fn whole_row(row: &str) -> String {
    match row.parse::<usize>() {
        Ok(gap) => (0..WIDTH).map(|x| if x == gap { '.' } else { 'X' }).collect(),
        Err(_) => row.into(),
    }
}

fn short_row(row: &str) -> String {
    match row.find('.') {
        Some(gap) if row.matches('X').count() == WIDTH - 1 => gap.to_string(),
        _ => row.into(),
    }
}

fn read_goal(word: &str) -> Option<PuzzleGoal> {
    let name = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let count = || word[name.len()..].parse().ok();
    Some(match name {
        "spin" => PuzzleGoal::Clear(ClearKind { lines: count()?, spin: Spin::Full }),
        "clear" => PuzzleGoal::PerfectClear,
        "dig" => PuzzleGoal::Dig(count()?),
        "combo" => PuzzleGoal::Combo(count()?),
        "height" => PuzzleGoal::Height(count()?),
        _ => return None,
    })
}

/// A `*` after it marks a spin, and a `+` a mini.
fn read_placement(word: &str) -> Option<Placement> {
    let spin = match word.chars().last()? {
        '*' => Spin::Full,
        '+' => Spin::Mini,
        _ => Spin::None,
    };
    Some(Placement {
        piece: Mode::MARATHON.parse_queue(word.get(..1)?).ok()?.pop()?,
        rotation: *Rotation::ALL.get(word.get(1..2)?.parse::<usize>().ok()?)?,
        x: word.get(2..3)?.parse().ok()?,
        y: word.get(3..)?.trim_end_matches(['*', '+']).parse().ok()?,
        spin,
    })
}

impl fmt::Display for MinedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Challenge { rows, held, queue, goal, line } = &self.challenge;
        let goal = match *goal {
            PuzzleGoal::Clear(ClearKind { lines, spin: Spin::Full }) => format!("spin{lines}"),
            PuzzleGoal::PerfectClear => "clear".into(),
            PuzzleGoal::Dig(rows) => format!("dig{rows}"),
            PuzzleGoal::Combo(pieces) => format!("combo{pieces}"),
            PuzzleGoal::Height(rows) => format!("height{rows}"),
            PuzzleGoal::Clear(_) | PuzzleGoal::TwoClears(..) | PuzzleGoal::Lines(_) => {
                return Err(fmt::Error);
            }
        };
        let rows = rows.split('/').map(short_row).collect::<Vec<_>>().join("/");
        let held = held.map_or('-', |piece| piece.letter());
        let queue: String = queue.iter().map(|piece| piece.letter()).collect();
        write!(f, "{} {goal} {rows} {held} {queue}", self.rating)?;
        for Placement { piece, rotation, x, y, spin } in line {
            let mark = match spin {
                Spin::Full => "*",
                Spin::Mini => "+",
                Spin::None => "",
            };
            write!(f, " {piece}{}{x}{y}{mark}", *rotation as u8)?;
        }
        Ok(())
    }
}
