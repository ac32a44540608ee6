//! The stack, as bits.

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
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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
        for (x, y) in placement.cells() {
            self.columns[x as usize] |= FLOOR >> y;
        }
        self.clear_full_rows()
    }

    #[inline(always)]
    pub(crate) fn clear_full_rows(&mut self) -> u32 {
        let mut full = self.columns.iter().fold(!0, |all, column| all & column);
        let mut count = 0;
        while full != 0 {
            // Take the highest full row out: keep the rows below it, and move those above down.
            let above = (full - 1) & !full;
            for column in &mut self.columns {
                *column = (*column & (!above << 1)) | ((*column & above) << 1);
            }
            full &= full - 1;
            count += 1;
        }
        count
    }

    /// Pushes the stack up by rows of garbage with one gap. What leaves the field is lost.
    pub fn raise(&mut self, rows: u32, gap: usize) {
        let rows = rows.min(HEIGHT as u32);
        for (x, column) in self.columns.iter_mut().enumerate() {
            let garbage = if x == gap { 0 } else { !(!0 >> rows) };
            *column = (*column >> rows | garbage) & !(!0 >> HEIGHT);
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
