//! The ways to fill the empty cells with given pieces, whatever the order and whether or not it can
//! be played. It always fills the leftmost empty cell next, so no tiling comes twice.

use std::ops::Range;

use fourfall_engine::Piece;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rustc_hash::FxHashSet;

use super::parts::{CELLS, Part, Picture, all_parts, starting_picture};
use super::problem::Problem;

/// This bounds the memory, at some 50 MB.
const MOST_DEAD_ENDS: usize = 1 << 20;

/// How many of each piece are left, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Supply(u32);

impl Supply {
    const MOST: u32 = 15;

    pub(super) fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut supply = Self::default();
        for piece in pieces {
            supply.0 += u32::from(supply.count(piece) < Self::MOST) << (4 * piece as u32);
        }
        supply
    }

    /// As many of each piece as either has.
    pub(super) fn covering(self, other: Self) -> Self {
        let at_least =
            |piece: Piece| self.count(piece).max(other.count(piece)) << (4 * piece as u32);
        Self(crate::TETROMINOES.into_iter().map(at_least).sum())
    }

    fn count(self, piece: Piece) -> u32 {
        self.0 >> (4 * piece as u32) & Self::MOST
    }

    fn without(self, piece: Piece) -> Self {
        Self(self.0 - (1 << (4 * piece as u32)))
    }
}

#[derive(Clone, Debug)]
struct Frame {
    picture: Picture,
    supply: Supply,
    /// The parts that could fill its first empty cell, and have yet to be tried.
    untried: Range<usize>,
    has_tiling: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Tilings {
    /// By their first cell.
    parts: Vec<Part>,
    /// Where each cell's parts begin.
    starts: [usize; CELLS + 1],
    frames: Vec<Frame>,
    /// The part that each frame has put in.
    chosen: Vec<Part>,
    dead_ends: FxHashSet<(Picture, Supply)>,
}

impl Tilings {
    /// Whole pieces are tried before split ones, which are less often playable. A seed shuffles
    /// those that are otherwise equal.
    pub(super) fn new(problem: &Problem, supply: Supply, seed: Option<u64>) -> Self {
        let mut parts = all_parts(problem);
        parts.retain(|part| supply.count(part.placement.piece) > 0);
        let mut random = seed.map(Xoshiro256PlusPlus::seed_from_u64);
        parts.sort_by_cached_key(|part| {
            let tie_break = random.as_mut().map_or(0, RngCore::next_u32);
            (part.cells.trailing_zeros(), part.skipped_rows != 0, tie_break)
        });
        let start_of =
            |cell| parts.partition_point(|it| (it.cells.trailing_zeros() as usize) < cell);
        let starts = std::array::from_fn(start_of);
        let mut tilings = Self {
            parts,
            starts,
            frames: Vec::new(),
            chosen: Vec::new(),
            dead_ends: FxHashSet::default(),
        };
        tilings.enter(starting_picture(problem), supply);
        tilings
    }

    pub(super) fn is_done(&self) -> bool {
        self.frames.is_empty()
    }

    /// In millionths, as if every branch were as long as its neighbours.
    pub(super) fn progress(&self) -> u64 {
        let (mut done, mut share) = (0, 1_000_000);
        for frame in &self.frames {
            let all = self.parts_for(frame.picture);
            share /= all.len().max(1) as u64;
            done += share * (frame.untried.start - all.start).saturating_sub(1) as u64;
        }
        done
    }

    /// Puts in one part or takes one back, and returns the tiling if that has finished one.
    pub(super) fn step(&mut self) -> Option<&[Part]> {
        let depth = self.frames.len().checked_sub(1)?;
        let frame = &mut self.frames[depth];
        let (picture, supply) = (frame.picture, frame.supply);
        let fits =
            |part: &Part| part.cells & picture == 0 && supply.count(part.placement.piece) > 0;
        let Some(part) = frame.untried.by_ref().map(|index| &self.parts[index]).find(|it| fits(it))
        else {
            self.leave();
            return None;
        };
        let (picture, supply) = (picture | part.cells, supply.without(part.placement.piece));
        self.chosen.truncate(depth);
        self.chosen.push(*part);
        if picture == Picture::MAX {
            frame.has_tiling = true;
            return Some(&self.chosen);
        }
        if !self.dead_ends.contains(&(picture, supply)) {
            self.enter(picture, supply);
        }
        None
    }

    fn parts_for(&self, picture: Picture) -> Range<usize> {
        let cell = picture.trailing_ones() as usize;
        self.starts[cell]..self.starts[cell + 1]
    }

    fn enter(&mut self, picture: Picture, supply: Supply) {
        self.frames.push(Frame {
            picture,
            supply,
            untried: self.parts_for(picture),
            has_tiling: false,
        });
    }

    fn leave(&mut self) {
        let Some(left) = self.frames.pop() else { return };
        if !left.has_tiling && self.dead_ends.len() < MOST_DEAD_ENDS {
            self.dead_ends.insert((left.picture, left.supply));
        }
        if let Some(parent) = self.frames.last_mut() {
            parent.has_tiling |= left.has_tiling;
        }
    }
}
