//! The places that a piece can turn into and then not move from, which are spins where all pieces spin.
//!
//! This runs for every node, so it works on the top of the stack in one `u128`, and looks only one
//! turn from the open air. The flood would be far slower where there are no vector instructions.

use fourfall_engine::{Piece, Spin};

use super::slots::sky;
use crate::board::{FLOOR, WIDTH};
use crate::kicks::{COMMON, kick};
use crate::placement::{Offset, SHAPES};
use crate::simd::unrolled;
use crate::{Board, Placement, Rotation};

/// An O cannot turn into a place, and an I seldom can.
pub(super) const SPINNING: [Piece; 5] = [Piece::T, Piece::S, Piece::Z, Piece::J, Piece::L];
/// A row that lacks more cells than this is as far from a clear.
const MOST_GAPS: usize = 4;

/// A set of cells. Each column has a bit for each row, from the top down, and then one for the floor.
type Cells = u128;
const ROWS: i8 = 11;
const COLUMN_BITS: i8 = ROWS + 1;
/// The rows above these are left for a piece to turn in.
const STACK_ROWS: i8 = ROWS - 2;
const IN_STACK_ROWS: Cells = {
    let column = ((1 << STACK_ROWS) - 1) << (ROWS - STACK_ROWS);
    column * (((1 << (WIDTH as i8 * COLUMN_BITS)) - 1) / ((1 << COLUMN_BITS) - 1))
};

/// What a spin into a slot would do. The better slot compares higher.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SnugSlot {
    /// Rises as the slot's fullest row fills, and then with each line that it clears.
    pub(super) readiness: usize,
    /// How many fewer holes there would be.
    pub(super) holes_mended: usize,
}

impl SnugSlot {
    pub(super) const READINESSES: usize = MOST_GAPS + 3;

    #[inline(always)]
    fn of(board: &Board, placement: Placement) -> Self {
        let mut after = *board;
        let lines = after.place(placement) as usize;
        let gaps = |y: i8| after.columns.iter().filter(|&column| column & FLOOR >> y == 0).count();
        let readiness = if lines > 0 {
            MOST_GAPS - 1 + lines
        } else {
            let fewest = placement.cells().iter().fold(WIDTH, |few, &(_, y)| few.min(gaps(y)));
            MOST_GAPS.saturating_sub(fewest)
        };
        Self { readiness, holes_mended: board.holes().saturating_sub(after.holes()) as usize }
    }
}

/// The best slot for each piece of [`SPINNING`], in the rows near the top of the stack.
#[inline(always)]
pub(super) fn find(board: &Board) -> [Option<SnugSlot>; SPINNING.len()] {
    let rows_left_out = board.height().saturating_sub(STACK_ROWS as u32);
    let top = Board { columns: board.columns.map(|column| column << rows_left_out) };
    let free = packed(top.columns.map(|column| !column));
    let mut slots = [None; SPINNING.len()];
    unrolled!(for I in [0, 1, 2, 3, 4] {
        let fits = centres_within(free, SPINNING[I]);
        let snug = [snug(fits[0]), snug(fits[1]), snug(fits[2]), snug(fits[3])];
        if snug[0] | snug[1] | snug[2] | snug[3] != 0 {
            slots[I] = best_slot(&top, SPINNING[I], &fits, snug);
        }
    });
    slots
}

#[inline(always)]
fn packed(columns: [u64; WIDTH]) -> Cells {
    let rows = |column: &u64| Cells::from(column >> (64 - ROWS));
    columns.iter().rev().fold(0, |cells, column| cells << COLUMN_BITS | rows(column))
}

/// The cells whose neighbour at this offset is one of `cells`.
#[inline(always)]
fn with_neighbour(cells: Cells, (dx, dy): Offset) -> Cells {
    let bits = dx * COLUMN_BITS - dy;
    if bits >= 0 { cells >> bits } else { cells << -bits }
}

#[inline(always)]
fn contains(cells: Cells, (x, y): Offset) -> bool {
    let is_inside = (0..WIDTH as i8).contains(&x) && (0..ROWS).contains(&y);
    is_inside && cells >> (x * COLUMN_BITS + ROWS - 1 - y) & 1 == 1
}

/// For each rotation, the centres at which the whole piece is in `room`.
#[inline(always)]
fn centres_within(room: Cells, piece: Piece) -> [Cells; 4] {
    let mut centres = [room; 4];
    unrolled!(for R in [0, 1, 2, 3] {
        unrolled!(for CELL in [1, 2, 3] {
            centres[R] &= with_neighbour(room, SHAPES[piece as usize][R][CELL]);
        });
    });
    centres
}

#[inline(always)]
fn beside(cells: Cells) -> Cells {
    with_neighbour(cells, (-1, 0)) | with_neighbour(cells, (1, 0))
}

#[inline(always)]
fn snug(fits: Cells) -> Cells {
    let movable = beside(fits) | with_neighbour(fits, (0, -1)) | with_neighbour(fits, (0, 1));
    fits & !movable & IN_STACK_ROWS
}

fn best_slot(top: &Board, piece: Piece, fits: &[Cells; 4], snug: [Cells; 4]) -> Option<SnugSlot> {
    let mut open = centres_within(packed(top.columns.map(sky)), piece);
    for (open, fits) in open.iter_mut().zip(fits) {
        *open |= beside(*open) & fits;
    }
    let mut best = None;
    for (rotation, mut centres) in Rotation::ALL.into_iter().zip(snug) {
        while centres != 0 {
            let bit = centres.trailing_zeros() as i8;
            let (x, y) = (bit / COLUMN_BITS, ROWS - 1 - bit % COLUMN_BITS);
            let placement = Placement { piece, rotation, x, y, spin: Spin::Mini };
            if is_one_turn_from(&open, fits, placement) {
                best = best.max(Some(SnugSlot::of(top, placement)));
            }
            centres &= centres - 1;
        }
    }
    best
}

/// By the rotation that a turn ends in and by its quarters, the kicks in order. The last is repeated
/// where there are fewer.
const KICKS_INTO: [[[Offset; 6]; 3]; 4] = {
    let mut kicks = [[[(0, 0); 6]; 3]; 4];
    let (mut i, mut last) = (0, (0, 0));
    while i < 4 * 3 * 6 {
        let (to, quarters, index) = (i / 18, i / 6 % 3 + 1, i % 6);
        if let Some(offset) = kick(COMMON, (to + 4 - quarters) % 4, quarters, index) {
            last = offset;
        }
        kicks[to][quarters - 1][index] = last;
        i += 1;
    }
    kicks
};

#[inline(always)]
fn is_one_turn_from(open: &[Cells; 4], fits: &[Cells; 4], to: Placement) -> bool {
    let rotation = to.rotation as usize;
    (1..4).zip(&KICKS_INTO[rotation]).any(|(quarters, kicks)| {
        kicks.iter().enumerate().any(|(index, &(dx, dy))| {
            let (x, y) = (to.x - dx, to.y - dy);
            let is_taken = |&(dx, dy): &Offset| contains(fits[rotation], (x + dx, y + dy));
            contains(open[(rotation + 4 - quarters) % 4], (x, y))
                && !kicks[..index].iter().any(is_taken)
        })
    })
}

#[cfg(test)]
mod tests {
    use fourfall_engine::Mode;

    use super::*;

    /// The readiness of the S's best slot.
    fn s_slot(rows: &str) -> Option<usize> {
        let board = Board::from(&Mode::MARATHON.parse_board(rows).unwrap());
        let mut slots = SPINNING.into_iter().zip(find(&board));
        slots.find(|&(piece, _)| piece == Piece::S)?.1.map(|slot| slot.readiness)
    }

    #[test]
    fn a_slot_counts_at_any_height_unless_it_is_shut_in() {
        let double = "XXXX..XXXX/XXX..XXXXX";
        let two_lines = Some(MOST_GAPS + 1);
        assert_eq!(s_slot(double), two_lines);
        assert_eq!(s_slot(&(double.to_owned() + &"/XXXXXXXXX.".repeat(15))), two_lines);
        assert_eq!(s_slot("XXXX..XXX./XXX..XXXX."), Some(MOST_GAPS - 1));
        assert_eq!(s_slot(&format!(".XXXXXXXXX/{double}")), None);
        assert_eq!(s_slot("XXXX..XXXX/XXXX..XXXX"), None);
    }
}
