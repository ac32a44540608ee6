//! The values that a key takes.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::duration;
use crate::Piece;

/// The values that a key of a [`Sheet`](crate::Sheet) takes. It displays as a phrase, such as
/// `4 to 20`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowed {
    /// The words that it takes, such as `off`.
    pub words: Vec<&'static str>,
    /// What it takes besides.
    pub kind: ValueKind,
}

/// A kind of value in a [`Sheet`](crate::Sheet).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueKind {
    /// Only [`Allowed::words`].
    Word,
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Number(RangeInclusive<u32>),
    /// A time with its unit, such as `500ms`, `120s` or `2:00`.
    Time(RangeInclusive<Duration>),
    /// A list of whole numbers.
    Numbers {
        /// The most numbers.
        longest: usize,
        /// The highest number.
        highest: u32,
    },
    /// Piece letters.
    Pieces {
        /// Those to choose from.
        letters: String,
        /// How many there may be.
        count: RangeInclusive<usize>,
    },
    /// Rows from the top, as a [`Board`](crate::Board) displays.
    Board {
        /// The cells in each row.
        width: i8,
        /// The most rows.
        rows: i8,
    },
    /// A list of shapes, each a letter, `=` and its rows, such as `U=X.X/XXX`.
    Shapes,
    /// A line of up to so many characters.
    Text(usize),
}

impl Allowed {
    pub(super) fn new(words: &[&'static str], kind: ValueKind) -> Self {
        Self { words: words.to_vec(), kind }
    }
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = |time: &Duration| duration::write(time.as_micros() as u64);
        let besides = match &self.kind {
            ValueKind::Word => None,
            ValueKind::Switch => Some("true or false".into()),
            ValueKind::Number(range) => Some(format!("{} to {}", range.start(), range.end())),
            ValueKind::Time(range) => {
                Some(format!("a time from {} to {}", time(range.start()), time(range.end())))
            }
            ValueKind::Numbers { longest, highest } => {
                Some(format!("a list of 1 to {longest} numbers from 0 to {highest}"))
            }
            ValueKind::Pieces { letters, count } => {
                Some(format!("{} to {} of the letters {letters}", count.start(), count.end()))
            }
            ValueKind::Board { width, rows } => Some(format!(
                "up to {rows} rows joined by /, each {width} cells of '.', X or a piece's letter, and none full"
            )),
            ValueKind::Shapes => Some(format!(
                "a list such as [\"U=X.X/XXX\"], each one of the letters {} and up to 5 cells within 5 by 5",
                String::from_iter(Piece::ALL.map(Piece::letter))
            )),
            ValueKind::Text(longest) => Some(format!("up to {longest} characters")),
        };
        let mut parts: Vec<String> =
            self.words.iter().map(|&word| word.into()).chain(besides).collect();
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            f.write_str(&last)
        } else {
            write!(f, "{} or {last}", parts.join(", "))
        }
    }
}
