//! The places where a T could spin, found by shape, which is far cheaper than a search.
//!
//! A mask has a column's layout, so `mask << n` tells of the cell `n` rows up.

use fourfall_engine::{Piece, Spin};

use crate::board::{FLOOR, WIDTH};
use crate::{Board, Placement, Rotation};

/// How many columns of wall there are on each side.
pub(super) const WALL: usize = 2;

pub(super) type Walled = [u64; WIDTH + 2 * WALL];

#[inline(always)]
pub(super) fn walled(board: &Board) -> Walled {
    let mut columns = [!0; _];
    columns[WALL..WALL + WIDTH].copy_from_slice(&board.columns);
    columns
}

/// The cells that stand on a filled one or on the floor.
#[inline(always)]
pub(super) fn supported(column: u64) -> u64 {
    (column >> 1) | FLOOR
}

/// The empty cells that are right under a filled one.
#[inline(always)]
pub(super) fn roofed(column: u64) -> u64 {
    !column & (column << 1)
}

/// The empty cells that have nothing above them.
#[inline(always)]
pub(super) fn sky(column: u64) -> u64 {
    !column & column.wrapping_sub(1)
}

/// The row of the highest cell.
#[inline(always)]
pub(super) fn highest(mask: u64) -> u32 {
    63 - mask.trailing_zeros()
}

/// A set of columns, which yields them from the left.
#[derive(Clone, Copy)]
pub(super) struct Columns(u32);

impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let x = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        (x < WIDTH).then_some(x)
    }
}

#[inline(always)]
pub(super) fn columns_with_caves(board: &Board) -> Columns {
    let mut set = 0;
    for (x, &column) in board.columns.iter().enumerate() {
        set |= u32::from(roofed(column) != 0) << x;
    }
    Columns(set)
}

/// The highest slot: a T pointing down under one roof, or one that is kicked in on its side.
#[inline(always)]
pub(super) fn find(board: &Board, cave_columns: Columns) -> Option<Placement> {
    let columns = walled(board);
    let mut found: Option<Placement> = None;
    for x in cave_columns {
        let [far_left, left, own, right, far_right] = std::array::from_fn(|i| columns[x + i]);
        let may_be_flat = supported(own) & ((sky(left) | sky(right)) >> 1);
        let may_be_kicked = (sky(own) << 2) & ((left | right) << 3);
        if roofed(own) & (may_be_flat | may_be_kicked) == 0 {
            continue;
        }
        for (dx, on_its_side, row) in [
            (1, Rotation::West, [far_left, left, own, right, far_right]),
            (-1, Rotation::East, [far_right, right, own, left, far_left]),
        ] {
            let (flat, kicked) = (flat_slots(row), kicked_slots(row));
            if flat | kicked != 0 {
                let rotation = if flat != 0 { Rotation::South } else { on_its_side };
                let y = highest(if flat != 0 { flat } else { kicked }) as i8;
                if found.is_none_or(|other| other.y < y) {
                    let x = x as i8 + dx;
                    found = Some(Placement { piece: Piece::T, rotation, x, y, spin: Spin::Full });
                }
            }
        }
    }
    found
}

/// The rows at which a T can point down, as in a T-spin double.
#[inline(always)]
fn flat_slots([_, _, roof, centre, open]: [u64; 5]) -> u64 {
    roofed(roof) & supported(roof) & (sky(centre) >> 1) & sky(open) & supported(open)
}

/// The rows at which a T can be kicked in on its side, as in a T-spin triple.
#[inline(always)]
fn kicked_slots([beyond, entry, ledge, centre, back]: [u64; 5]) -> u64 {
    let way_in = (sky(ledge) << 2) & (sky(entry) << 2) & ((sky(beyond) << 2) | (entry << 1));
    let shaft = !(supported(centre) | centre | (centre << 1) | (centre << 2)) & (centre << 3);
    let (under, high, low) = (supported(ledge), back << 1, supported(back));
    let three_corners = (under & (high | low)) | (high & low & supported(supported(centre)));
    roofed(ledge) & way_in & shaft & three_corners
}
