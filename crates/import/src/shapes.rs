//! Where a piece's cells are, and the kicks of SRS+.

use fourfall_engine::{Board, Piece};

pub(crate) const WIDTH: i8 = 10;
pub(crate) const HEIGHT: i8 = 40;

/// Columns right and rows up.
pub(crate) type Offset = (i8, i8);

/// A piece by the top left cell of the box that it turns in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub(crate) piece: Piece,
    /// Quarter turns clockwise from how it spawns.
    pub(crate) state: u8,
    pub(crate) x: i8,
    /// It falls by fractions of a row, and is in the row that this rounds down to.
    pub(crate) y: f64,
}

/// The side of the box, and the cells in it as columns right and rows down.
fn spawn_shape(piece: Piece) -> (i8, [Offset; 4]) {
    match piece {
        Piece::I => (4, [(0, 1), (1, 1), (2, 1), (3, 1)]),
        Piece::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
        Piece::S => (3, [(1, 0), (2, 0), (0, 1), (1, 1)]),
        Piece::Z => (3, [(0, 0), (1, 0), (1, 1), (2, 1)]),
        Piece::J => (3, [(0, 0), (0, 1), (1, 1), (2, 1)]),
        Piece::L => (3, [(2, 0), (0, 1), (1, 1), (2, 1)]),
        _ => (3, [(1, 0), (0, 1), (1, 1), (2, 1)]),
    }
}

/// The walls, the floor and the top are solid.
pub(crate) fn is_filled(board: &Board, x: i8, y: i8) -> bool {
    !(0..WIDTH).contains(&x) || !(0..HEIGHT).contains(&y) || board.get(x, y).is_some()
}

impl Pose {
    pub(crate) fn at_spawn(piece: Piece) -> Self {
        Self { piece, state: 0, x: if piece == Piece::O { 4 } else { 3 }, y: 22.04 }
    }

    pub(crate) fn row(&self) -> i8 {
        self.y.floor() as i8
    }

    pub(crate) fn cells(&self) -> [Offset; 4] {
        let (side, cells) = spawn_shape(self.piece);
        let (top, last) = (self.row(), side - 1);
        cells.map(|(right, down)| {
            let (right, down) = match self.state {
                0 => (right, down),
                1 => (last - down, right),
                2 => (last - right, last - down),
                _ => (down, last - right),
            };
            (self.x + right, top - down)
        })
    }

    pub(crate) fn moved(self, (dx, dy): Offset) -> Self {
        Self { x: self.x + dx, y: self.y + f64::from(dy), ..self }
    }

    pub(crate) fn fits(&self, board: &Board) -> bool {
        self.cells().iter().all(|&(x, y)| !is_filled(board, x, y))
    }
}

/// What is tried, in order, when a turn does not fit in place.
pub(crate) fn kicks(piece: Piece, from: u8, to: u8) -> &'static [Offset] {
    if piece == Piece::I {
        return i_kicks(from, to);
    }
    match (from, to) {
        (0 | 2, 1) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (1, 0 | 2) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (0 | 2, 3) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (3, 0 | 2) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (0, 2) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (2, 0) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (1, 3) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        _ => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}

fn i_kicks(from: u8, to: u8) -> &'static [Offset] {
    match (from, to) {
        (0, 1) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (1, 0) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (1, 2) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (2, 1) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (2, 3) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (3, 2) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (3, 0) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (0, 3) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (0, 2) => &[(0, 1)],
        (2, 0) => &[(0, -1)],
        (1, 3) => &[(1, 0)],
        _ => &[(-1, 0)],
    }
}
