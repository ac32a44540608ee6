//! A challenge as one line of text, such as `spin2 JJ...ZZ.../3/7 S TIL S142 T231*`.
//!
//! That is its goal, its rows from the top, the held piece or `-`, the queue, and one solution. A row
//! that is a digit is garbage with its gap in that column. A placement is its piece, its turns, its
//! column and its row.

use std::fmt;

use fourfall_bot::{Placement, Rotation};
use fourfall_engine::{Mode, Spin};

use super::challenge::Challenge;
use super::goal::{ClearKind, PuzzleGoal};
use crate::standard::WIDTH;

impl Challenge {
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let goal = read_goal(words.next()?)?;
        let rows = words.next()?.split('/').map(whole_row).collect::<Vec<_>>().join("/");
        let mut pieces = || Mode::MARATHON.parse_queue(words.next()?.trim_matches('-')).ok();
        let (held, queue) = (pieces()?.pop(), pieces()?);
        let line = words.map(read_placement).collect::<Option<_>>()?;
        Some(Self { rows, held, queue, goal, line })
    }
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
        "quad" => PuzzleGoal::Clear(ClearKind::QUAD),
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

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, held, queue, goal, line } = self;
        let goal = match *goal {
            PuzzleGoal::Clear(ClearKind { lines, spin: Spin::Full }) => format!("spin{lines}"),
            PuzzleGoal::Clear(ClearKind::QUAD) => "quad".into(),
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
        write!(f, "{goal} {rows} {held} {queue}")?;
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
