//! What a player notices about a stack.

use fourfall_bot::{Board, Moves, Placement};
use fourfall_engine::{Piece, Spin};

const WIDTH: usize = 10;

/// Bit `y` of a column or of a set of rows is row `y`.
pub(crate) struct Shape {
    pub(crate) columns: [u64; WIDTH],
    pub(crate) heights: [u32; WIDTH],
}

impl Shape {
    pub(crate) fn of(board: &Board) -> Self {
        Self { columns: board.column_bits(), heights: board.heights() }
    }

    /// The empty cells of a column that have a filled one above them.
    pub(crate) fn holes(&self, x: usize) -> u64 {
        !self.columns[x] & ((1 << self.heights[x]) - 1)
    }

    pub(crate) fn rows_with_holes(&self) -> u64 {
        (0..WIDTH).fold(0, |rows, x| rows | self.holes(x))
    }

    /// The lowest column, and how many rows from its top lack only that column.
    pub(crate) fn well(&self) -> (usize, u32) {
        let well = (0..WIDTH).min_by_key(|&x| self.heights[x]).unwrap_or(0);
        let others = (0..WIDTH).filter(|&x| x != well).fold(!0, |all, x| all & self.columns[x]);
        (well, (others >> self.heights[well]).trailing_ones())
    }

    /// How far a column is below the lower of its neighbours.
    pub(crate) fn depth(&self, x: usize) -> u32 {
        let rim = |x: usize| self.heights.get(x).copied().unwrap_or(u32::MAX);
        rim(x.wrapping_sub(1)).min(rim(x + 1)).saturating_sub(self.heights[x])
    }

    /// The column of a row's first gap.
    pub(crate) fn gap(&self, y: u32) -> Option<usize> {
        self.columns.iter().position(|column| column >> y & 1 == 0)
    }

    /// Whether some hole is open from the side, as a spin needs.
    pub(crate) fn has_overhang(&self) -> bool {
        let sky = |x: usize| self.heights.get(x).map_or(0, |&height| !0 << height);
        (0..WIDTH).any(|x| self.holes(x) & (sky(x.wrapping_sub(1)) | sky(x + 1)) != 0)
    }
}

/// The rows that a placement fills.
pub(super) fn full_rows(board: &Board, placement: Placement) -> u64 {
    let mut columns = board.column_bits();
    placement.cells().into_iter().for_each(|(x, y)| columns[x as usize] |= 1 << y);
    columns.into_iter().fold(!0, |all, column| all & column)
}

/// The full T-spin that clears most: its place, its lines and the board after it.
pub(crate) fn best_spin(moves: Moves, board: &Board) -> Option<(Placement, u32, Board)> {
    let spins = moves.placements(board, Piece::T).into_iter().filter(|it| it.spin == Spin::Full);
    let played = spins.map(|spin| {
        let mut after = *board;
        (spin, after.place(spin), after)
    });
    played.min_by_key(|(_, lines, after)| (std::cmp::Reverse(*lines), after.holes()))
}
