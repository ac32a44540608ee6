//! What a player notices about a stack: its holes, wells and T-spin slots.

use std::cmp::Reverse;

use fourfall_bot::{Board, Moves, Placement};
use fourfall_engine::{Piece, Spin};

use crate::standard::WIDTH;

/// Bit `y` of a column or of a set of rows is row `y`.
pub(crate) struct Shape {
    pub(crate) columns: [u64; WIDTH],
    pub(crate) heights: [u32; WIDTH],
}

/// A stack's lowest column.
pub(crate) struct Well {
    pub(crate) x: usize,
    /// How many rows, from that column's top up, lack only that column.
    pub(crate) ready_rows: u32,
}

impl Shape {
    pub(crate) fn of(board: &Board) -> Self {
        Self { columns: board.column_bits(), heights: board.heights() }
    }

    /// Only as much of a stack as holds this many rows with no hole. What lies above cannot matter to
    /// a game that those rows will finish.
    pub(crate) fn of_needed_rows(board: &Board, needed: u32) -> Self {
        let mut shape = Self::of(board);
        let spoiled = shape.rows_with_holes();
        let mut usable = (0..board.height()).filter(|y| spoiled >> y & 1 == 0);
        if let Some(last) = usable.nth(needed.saturating_sub(1) as usize) {
            shape.columns = shape.columns.map(|column| column & ((2 << last) - 1));
            shape.heights = shape.columns.map(|column| u64::BITS - column.leading_zeros());
        }
        shape
    }

    /// The empty cells of a column that have a filled one above them.
    pub(crate) fn holes(&self, x: usize) -> u64 {
        !self.columns[x] & ((1 << self.heights[x]) - 1)
    }

    pub(crate) fn rows_with_holes(&self) -> u64 {
        (0..WIDTH).fold(0, |rows, x| rows | self.holes(x))
    }

    pub(crate) fn well(&self) -> Well {
        let lowest = (0..WIDTH).min_by_key(|&x| self.heights[x]).unwrap_or(0);
        let mut full_elsewhere = u64::MAX;
        for (x, column) in self.columns.iter().enumerate() {
            if x != lowest {
                full_elsewhere &= column;
            }
        }
        Well { x: lowest, ready_rows: (full_elsewhere >> self.heights[lowest]).trailing_ones() }
    }

    /// How far a column is below the lower of its neighbours.
    pub(crate) fn depth(&self, x: usize) -> u32 {
        self.lower_neighbour_height(x).saturating_sub(self.heights[x])
    }

    /// The column of a row's first gap.
    pub(crate) fn gap(&self, y: u32) -> Option<usize> {
        self.columns.iter().position(|column| column >> y & 1 == 0)
    }

    /// Whether some hole is open from the side, as a spin needs.
    pub(crate) fn has_overhang(&self) -> bool {
        (0..WIDTH).any(|x| self.holes(x) >> self.lower_neighbour_height(x) != 0)
    }

    /// A column at a wall has one neighbour.
    fn lower_neighbour_height(&self, x: usize) -> u32 {
        let left = if x > 0 { self.heights[x - 1] } else { u32::MAX };
        let right = if x + 1 < WIDTH { self.heights[x + 1] } else { u32::MAX };
        left.min(right)
    }
}

/// The rows that a placement fills, as bits.
pub(crate) fn full_rows(board: &Board, placement: Placement) -> u64 {
    let mut columns = board.column_bits();
    for (x, y) in placement.cells() {
        columns[x as usize] |= 1 << y;
    }
    columns.into_iter().fold(u64::MAX, |full, column| full & column)
}

/// The empty cells that had nothing above them, and are under what a placement leaves of itself.
pub(crate) fn cells_covered(board: &Board, placement: Placement) -> Vec<(i8, i8)> {
    let (own_cells, heights) = (placement.cells(), board.heights());
    let cleared = full_rows(board, placement);
    let mut covered = Vec::new();
    for (x, roof) in own_cells.into_iter().filter(|&(_, y)| cleared >> y & 1 == 0) {
        covered.extend(
            (heights[x as usize] as i8..roof).map(|y| (x, y)).filter(|it| !own_cells.contains(it)),
        );
    }
    covered.sort_unstable();
    covered.dedup();
    covered
}

/// A full T-spin that a board has room for.
pub(crate) struct TSpin {
    pub(crate) placement: Placement,
    pub(crate) lines: u32,
    pub(crate) board_after: Board,
}

/// The full T-spin that clears the most lines, and then leaves the fewest holes.
pub(crate) fn best_spin(moves: Moves, board: &Board) -> Option<TSpin> {
    let play = |placement| {
        let mut board_after = *board;
        let lines = board_after.place(placement);
        TSpin { placement, lines, board_after }
    };
    let placements = moves.placements(board, Piece::T).into_iter();
    let spins = placements.filter(|placement| placement.spin == Spin::Full).map(play);
    spins.min_by_key(|spin| (Reverse(spin.lines), spin.board_after.holes()))
}
