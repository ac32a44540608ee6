//! The stack, as bits.

use serde::{Deserialize, Serialize};

use std::fmt::{self, Write};
use std::ops::Range;

use crate::Placement;

pub(crate) const WIDTH: usize = 10;
pub(crate) const HEIGHT: i8 = 40;
/// The columns that a new piece can cover.
pub(crate) const SPAWN_COLUMNS: Range<usize> = 3..7;
/// The bit of a column's lowest cell.
pub(crate) const FLOOR: u64 = 1 << 63;

/// Which cells of the standard field are filled. It displays as `--board` is written.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// Row 0 is the highest bit, so that the carry of an addition falls as a piece does.
    pub(crate) columns: [u64; WIDTH],
}

impl Board {
    /// Whether the cell is filled, or outside the field.
    pub fn blocks(&self, x: i8, y: i8) -> bool {
        !is_inside(x, y) || self.columns[x as usize] & (FLOOR >> y) != 0
    }

    /// Fills a cell. One outside the field is ignored.
    pub fn fill(&mut self, x: i8, y: i8) {
        if is_inside(x, y) {
            self.columns[x as usize] |= FLOOR >> y;
        }
    }

    /// Whether all of the piece's cells are free.
    pub fn fits(&self, placement: Placement) -> bool {
        placement.cells().into_iter().all(|(x, y)| !self.blocks(x, y))
    }

    /// Whether the piece cannot move left, right, up or down.
    pub(crate) fn holds_snugly(&self, placement: Placement) -> bool {
        let nudges = [(0, -1), (0, 1), (-1, 0), (1, 0)];
        nudges.into_iter().all(|(dx, dy)| !self.fits(placement.moved(dx, dy)))
    }

    /// Where the piece comes to rest. It keeps its spin only if it does not fall.
    pub fn dropped(&self, mut placement: Placement) -> Placement {
        while self.fits(placement.moved(0, -1)) {
            placement = placement.moved(0, -1);
        }
        placement
    }

    /// Adds a piece that fits, takes the full rows out, and returns how many there were.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u32 {
        self.add(placement);
        self.clear_full_rows()
    }

    /// Adds a piece that fits, and leaves any full rows in.
    #[inline(always)]
    pub fn add(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            self.columns[x as usize] |= FLOOR >> y;
        }
    }

    #[inline(always)]
    pub(crate) fn full_rows(&self) -> u64 {
        self.columns.iter().fold(!0, |all, column| all & column)
    }

    /// Returns how many there were.
    #[inline(always)]
    pub fn clear_full_rows(&mut self) -> u32 {
        let full = self.full_rows();
        let mut left = full;
        while left != 0 {
            for column in &mut self.columns {
                *column = without_highest_row(*column, left);
            }
            left &= left - 1;
        }
        full.count_ones()
    }

    /// Pushes the stack up by rows of garbage with one gap. What leaves the field is lost.
    pub(crate) fn raise(&mut self, rows: u32, gap: usize) {
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = raised(*column, rows, x != gap);
        }
    }

    /// How many rows there are up to the highest filled cell.
    #[inline(always)]
    pub fn height(&self) -> u32 {
        64 - self.columns.iter().fold(0, |any, column| any | column).trailing_zeros()
    }

    /// The same for each column.
    #[inline(always)]
    pub fn heights(&self) -> [u32; WIDTH] {
        self.columns.map(|column| 64 - column.trailing_zeros())
    }

    /// For each column, a bit for each filled cell. Row 0 is the lowest bit.
    #[inline(always)]
    pub fn column_bits(&self) -> [u64; WIDTH] {
        self.columns.map(u64::reverse_bits)
    }

    /// How many empty cells have a filled one somewhere above them.
    pub fn holes(&self) -> u32 {
        // Negating a column flips every cell below its highest filled one.
        self.columns.iter().map(|&column| (column.wrapping_neg() & !column).count_ones()).sum()
    }

    /// Whether no cell is filled.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.height() == 0
    }
}

/// Keeps the cells below the highest of `rows`, and moves those above it down.
#[inline(always)]
fn without_highest_row(column: u64, rows: u64) -> u64 {
    let above = (rows - 1) & !rows;
    (column & (!above << 1)) | ((column & above) << 1)
}

/// A column with these rows taken out.
#[inline(always)]
pub(crate) fn without_rows(mut column: u64, mut rows: u64) -> u64 {
    while rows != 0 {
        column = without_highest_row(column, rows);
        rows &= rows - 1;
    }
    column
}

/// A column pushed up by cells that are all filled or all empty.
pub(crate) fn raised(column: u64, rows: u32, is_filled: bool) -> u64 {
    let rows = rows.min(HEIGHT as u32);
    let new = if is_filled { !(!0 >> rows) } else { 0 };
    (column >> rows | new) & !(!0 >> HEIGHT)
}

fn is_inside(x: i8, y: i8) -> bool {
    (0..WIDTH as i8).contains(&x) && (0..HEIGHT).contains(&y)
}

/// Rows that are full, as they are during a clear's delay, are taken out.
impl From<&fourfall_engine::Board> for Board {
    fn from(stack: &fourfall_engine::Board) -> Self {
        let mut board = Self::default();
        for (x, y, _) in stack.blocks() {
            board.fill(x, y);
        }
        board.clear_full_rows();
        board
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (0..self.height() as i8).rev() {
            for x in 0..WIDTH as i8 {
                f.write_char(if self.blocks(x, y) { 'X' } else { '.' })?;
            }
            if y > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
