//! The order in which pieces come.

use std::sync::Arc;

use crate::piece_set::PieceSet;
use crate::random::{Purpose, Stream};
use crate::{Piece, Tile};

/// What is dealt once a sheet's own queue has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterQueue {
    Random,
    Repeat,
    End,
}

/// How many pieces are dealt ahead, which is the most that can be shown.
pub(crate) const LOOKAHEAD: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomizer {
    /// Each kind once, in a random order, over and over.
    Bag,
    /// A piece that lies flat, and then bags.
    FlatThenBag,
    /// Each piece drawn on its own.
    Uniform,
    /// One more roll after a repeat.
    Reroll,
    /// Up to four tries to avoid the last four.
    History,
}

/// The pieces that leave no hole on an empty floor, the O aside.
const FLAT: [Piece; 4] = [Piece::I, Piece::J, Piece::L, Piece::T];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    source: Source,
    upcoming: [Tile; LOOKAHEAD],
    /// How many pieces are still to come, if they ever end.
    left: Option<usize>,
}

impl Dealer {
    /// Deals the `given` pieces first.
    pub(crate) fn new(
        randomizer: Randomizer,
        pieces: &PieceSet,
        seed: u64,
        given: &[Piece],
        after_given: AfterQueue,
    ) -> Self {
        let mut source = Source {
            randomizer,
            pieces: pieces.dealt().collect(),
            given: given.into(),
            given_used: 0,
            repeats_given: after_given == AfterQueue::Repeat,
            draws: Stream::new(seed, Purpose::Pieces),
            tints: Stream::new(seed, Purpose::Tints),
            bag: 0,
            history: [Piece::Z; 4],
            is_first: true,
        };
        let upcoming = std::array::from_fn(|_| source.next());
        Self { source, upcoming, left: (after_given == AfterQueue::End).then_some(given.len()) }
    }

    pub(crate) fn deal(&mut self) -> Option<Tile> {
        if let Some(left) = &mut self.left {
            *left = left.checked_sub(1)?;
        }
        let tile = self.upcoming[0];
        self.upcoming.copy_within(1.., 0);
        self.upcoming[LOOKAHEAD - 1] = self.source.next();
        Some(tile)
    }

    pub(crate) fn upcoming(&self) -> &[Tile] {
        &self.upcoming[..self.left.unwrap_or(usize::MAX).min(self.upcoming.len())]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Source {
    randomizer: Randomizer,
    pieces: Arc<[Piece]>,
    given: Arc<[Piece]>,
    given_used: usize,
    repeats_given: bool,
    draws: Stream,
    tints: Stream,
    /// A bit for each of `pieces` that is still in the bag.
    bag: u32,
    /// The last four draws, newest first.
    history: [Piece; 4],
    is_first: bool,
}

impl Source {
    fn next(&mut self) -> Tile {
        let piece = if let Some(&piece) = self.given.get(self.given_used) {
            self.given_used += 1;
            if self.repeats_given {
                self.given_used %= self.given.len();
            }
            piece
        } else {
            let piece = self.draw();
            self.history.copy_within(..3, 1);
            self.history[0] = piece;
            self.is_first = false;
            piece
        };
        Tile { piece, tint: self.tints.below(256) as u8 }
    }

    fn draw(&mut self) -> Piece {
        match self.randomizer {
            Randomizer::FlatThenBag | Randomizer::History if self.is_first => {
                let flat: Vec<_> = FLAT.into_iter().filter(|it| self.pieces.contains(it)).collect();
                self.draws.pick(if flat.is_empty() { &self.pieces } else { &flat })
            }
            Randomizer::Bag | Randomizer::FlatThenBag => self.draw_from_bag(),
            Randomizer::Uniform => self.draws.pick(&self.pieces),
            Randomizer::Reroll => {
                let roll = self.draws.below(self.pieces.len() as u32 + 1);
                match self.pieces.get(roll as usize) {
                    Some(&piece) if self.is_first || piece != self.history[0] => piece,
                    _ => self.draws.pick(&self.pieces),
                }
            }
            Randomizer::History => {
                for _ in 0..3 {
                    let piece = self.draws.pick(&self.pieces);
                    if !self.history.contains(&piece) {
                        return piece;
                    }
                }
                self.draws.pick(&self.pieces)
            }
        }
    }

    fn draw_from_bag(&mut self) -> Piece {
        if self.bag == 0 {
            self.bag = (1 << self.pieces.len()) - 1;
        }
        // Drop a random number of the lowest set bits, and take the next one.
        let mut candidates = self.bag;
        for _ in 0..self.draws.below(self.bag.count_ones()) {
            candidates &= candidates - 1;
        }
        let index = candidates.trailing_zeros();
        self.bag &= !(1 << index);
        self.pieces[index as usize]
    }
}
