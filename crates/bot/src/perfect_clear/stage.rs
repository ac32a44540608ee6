//! A tiling, partly played.

use super::parts::{Part, Picture, full_rows, starting_picture};
use super::problem::Problem;
use crate::board::FLOOR;
use crate::{Board, Moves, Placement};

#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    /// As the player sees it, with full rows gone.
    board: Board,
    picture: Picture,
    /// A bit for each of the picture's rows that has cleared.
    cleared_rows: u16,
}

impl Stage {
    pub(super) fn new(problem: &Problem) -> Self {
        Self { board: problem.board, picture: starting_picture(problem), cleared_rows: 0 }
    }

    /// Plays a part, if it would rest in its place now and can get there.
    #[inline]
    pub(super) fn after(&self, part: &Part, moves: Moves) -> Option<(Self, Placement)> {
        if part.skipped_rows & !self.cleared_rows != 0 {
            return None;
        }
        let cleared_under = (self.cleared_rows & ((1 << part.lowest_row) - 1)).count_ones();
        let placement = part.placement.moved(0, -(cleared_under as i8));
        if self.board.fits(placement.moved(0, -1)) {
            return None;
        }
        let placement = self.reached(placement, moves)?;
        let mut next = Self { picture: self.picture | part.cells, ..*self };
        if next.board.place(placement) > 0 {
            next.cleared_rows = full_rows(next.picture);
        }
        Some((next, placement))
    }

    /// The placement with the spin that it has as it gets there, if it can.
    fn reached(&self, placement: Placement, moves: Moves) -> Option<Placement> {
        let is_open = |&(x, y): &(i8, i8)| self.board.columns[x as usize] & ((FLOOR >> y) - 1) == 0;
        if !moves.instant_gravity && placement.cells().iter().all(is_open) {
            return Some(placement);
        }
        let is_there = |it: &Placement| {
            (it.rotation, it.x, it.y) == (placement.rotation, placement.x, placement.y)
        };
        moves.placements(&self.board, placement.piece).into_iter().find(is_there)
    }
}
