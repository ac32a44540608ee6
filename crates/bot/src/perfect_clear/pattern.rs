//! A set of queues, written as in solution-finder: `TILJ`, `*p4`, `I,*p4`, `[SZO]p2`, `[^T]!`.

use std::iter::Peekable;
use std::str::{Chars, FromStr};

use fourfall_engine::Piece;

use crate::TETROMINOES;

/// It is read in any letter case, with or without commas, spaces or quotes. Alternatives stand on
/// lines of their own, or between semicolons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    alternatives: Vec<Vec<Draw>>,
}

/// Some pieces out of a bag, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Draw {
    from: [bool; 7],
    count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternError {
    Empty,
    TooLong,
    Unexpected(char),
    UnclosedBracket,
    Repeated(Piece),
    /// `p` is followed by no number from 1 up to this many.
    Count {
        most: usize,
    },
    UnequalLengths,
}

/// A queue of up to 21 pieces, in three bits each. The first is the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PackedQueue(u64);

impl PackedQueue {
    pub(super) fn pieces(self, length: usize) -> impl Iterator<Item = Piece> {
        (0..length).map(move |index| TETROMINOES[(self.0 >> (3 * index) & 7) as usize])
    }
}

impl Draw {
    fn size(self) -> usize {
        self.from.iter().filter(|&&is_in| is_in).count()
    }
}

impl Pattern {
    pub const MOST_BYTES: usize = 64 << 10;

    /// How many pieces each of its queues has.
    pub fn length(&self) -> usize {
        length_of(&self.alternatives[0])
    }

    /// Its queue, if it has only one.
    pub fn single_queue(&self) -> Option<Vec<Piece>> {
        let [draws] = &self.alternatives[..] else { return None };
        let only_piece = |draw: &Draw| {
            TETROMINOES.into_iter().find(|&piece| draw.size() == 1 && draw.from[piece as usize])
        };
        draws.iter().map(only_piece).collect()
    }

    /// Its different queues when each is cut to this length, or `None` if there may be over `most`.
    pub(super) fn queues(&self, length: usize, most: usize) -> Option<Vec<PackedQueue>> {
        let mut all = Vec::new();
        for draws in &self.alternatives {
            let mut queues = vec![PackedQueue(0)];
            let mut at = 0;
            for draw in draws {
                let first = at;
                while at < length.min(first + draw.count) {
                    if all.len() + queues.len() * (draw.size() - (at - first)) > most {
                        return None;
                    }
                    queues =
                        queues.iter().flat_map(|&it| extensions(it, *draw, first, at)).collect();
                    at += 1;
                }
            }
            all.append(&mut queues);
        }
        all.sort_unstable();
        all.dedup();
        Some(all)
    }
}

/// The queue with each piece that the draw, which began at `first`, can still put at `at`.
fn extensions(
    queue: PackedQueue,
    draw: Draw,
    first: usize,
    at: usize,
) -> impl Iterator<Item = PackedQueue> {
    let mut left = draw.from;
    for piece in queue.pieces(at).skip(first) {
        left[piece as usize] = false;
    }
    (0..7)
        .filter(move |&kind| left[kind])
        .map(move |kind| PackedQueue(queue.0 | (kind as u64) << (3 * at)))
}

fn length_of(draws: &[Draw]) -> usize {
    draws.iter().map(|draw| draw.count).sum()
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        if text.len() > Self::MOST_BYTES {
            return Err(PatternError::TooLong);
        }
        let mut alternatives = Vec::new();
        for line in text.split([';', '\n']) {
            let is_filler =
                |letter: char| letter.is_whitespace() || ",'\"`“”‘’\u{feff}".contains(letter);
            let line = line.replace(is_filler, "").to_ascii_uppercase();
            let mut letters = line.chars().peekable();
            let mut draws = Vec::new();
            while let Some(letter) = letters.next() {
                draws.push(read_draw(letter, &mut letters)?);
            }
            alternatives.extend((!draws.is_empty()).then_some(draws));
        }
        let length = length_of(alternatives.first().ok_or(PatternError::Empty)?);
        if alternatives.iter().any(|draws| length_of(draws) != length) {
            return Err(PatternError::UnequalLengths);
        }
        Ok(Self { alternatives })
    }
}

fn read_piece(letter: char) -> Result<Piece, PatternError> {
    TETROMINOES
        .into_iter()
        .find(|piece| piece.letter() == letter)
        .ok_or(PatternError::Unexpected(letter))
}

fn read_draw(first: char, letters: &mut Peekable<Chars<'_>>) -> Result<Draw, PatternError> {
    let mut draw = Draw { from: [first == '*'; 7], count: 1 };
    match first {
        '*' => {}
        '[' => {
            let is_inverted = letters.next_if_eq(&'^').is_some();
            while letters.next_if_eq(&']').is_none() {
                let piece = read_piece(letters.next().ok_or(PatternError::UnclosedBracket)?)?;
                if std::mem::replace(&mut draw.from[piece as usize], true) {
                    return Err(PatternError::Repeated(piece));
                }
            }
            draw.from = draw.from.map(|is_named| is_named != is_inverted);
        }
        letter => draw.from[read_piece(letter)? as usize] = true,
    }
    match letters.next_if(|letter| matches!(letter, 'P' | '!')) {
        Some('P') => {
            draw.count = letters.next().and_then(|it| it.to_digit(10)).unwrap_or(0) as usize;
        }
        Some(_) => draw.count = draw.size(),
        None => {}
    }
    match draw.size() {
        0 => Err(PatternError::Empty),
        most if !(1..=most).contains(&draw.count) => Err(PatternError::Count { most }),
        _ => Ok(draw),
    }
}
