//! Where a piece is.

use fourfall_engine::{Event, EventKind, Game, Piece, Spin};
use serde::{Deserialize, Serialize};

/// The pieces that this crate knows. Any other is a bug in the caller, and panics.
pub const TETROMINOES: [Piece; 7] =
    [Piece::I, Piece::O, Piece::T, Piece::S, Piece::Z, Piece::J, Piece::L];

pub(crate) type Offset = (i8, i8);

/// By piece and rotation, the cells around the centre. The centre comes first.
pub(crate) const SHAPES: [[[Offset; 4]; 4]; 7] = [
    turns([(0, 0), (-1, 0), (1, 0), (2, 0)]),
    turns([(0, 0), (1, 0), (0, 1), (1, 1)]),
    turns([(0, 0), (-1, 0), (1, 0), (0, 1)]),
    turns([(0, 0), (-1, 0), (0, 1), (1, 1)]),
    turns([(0, 0), (1, 0), (0, 1), (-1, 1)]),
    turns([(0, 0), (-1, 0), (1, 0), (-1, 1)]),
    turns([(0, 0), (-1, 0), (1, 0), (1, 1)]),
];

const fn turns(north: [Offset; 4]) -> [[Offset; 4]; 4] {
    let mut all = [north; 4];
    let mut i = 4;
    while i < 16 {
        let (x, y) = all[i / 4 - 1][i % 4];
        all[i / 4][i % 4] = (y, -x);
        i += 1;
    }
    all
}

/// The first rotation that has the same shape, and the offset to its centre.
#[inline(always)]
pub(crate) const fn canonical_rotation(piece: Piece, rotation: usize) -> (usize, Offset) {
    match (piece, rotation) {
        (Piece::O, 1) => (0, (0, -1)),
        (Piece::O, 2) => (0, (-1, -1)),
        (Piece::O, 3) => (0, (-1, 0)),
        (Piece::S | Piece::Z, 2) => (0, (0, -1)),
        (Piece::S | Piece::Z, 3) => (1, (-1, 0)),
        (Piece::I, 2) => (0, (-1, 0)),
        (Piece::I, 3) => (1, (0, 1)),
        _ => (rotation, (0, 0)),
    }
}

/// Which way a piece points. It spawns pointing north, and the order is clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rotation {
    North,
    East,
    South,
    West,
}

impl Rotation {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// A piece somewhere in the field, at rest or not.
///
/// `(x, y)` is the cell that it turns about, as in the bot protocol. Searches give
/// [canonical](Self::canonical) placements, which are equal if their cells and spins are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub piece: Piece,
    pub rotation: Rotation,
    pub x: i8,
    pub y: i8,
    /// What it would count as if it locked here.
    pub spin: Spin,
}

impl Placement {
    /// The placement, with its spin, if the first of these events is a lock.
    pub fn locked(events: &[Event]) -> Option<Self> {
        let EventKind::Locked(tile, cells) = events.first()?.kind else { return None };
        let spin = match events.get(1).map(|event| event.kind) {
            Some(EventKind::Cleared(clear)) => clear.spin,
            _ => Spin::None,
        };
        Some(Self { spin, ..Self::covering(tile.piece, &cells)? })
    }

    /// The falling piece of a game that [`Moves::of`](crate::Moves::of) accepts.
    pub fn falling(game: &Game) -> Option<Self> {
        let falling = game.falling()?;
        let (turns, spin) = game.pose()?;
        let rotation = Rotation::ALL[usize::from(turns)];
        Some(Self { spin, ..Self::fitted(falling.tile.piece, rotation, &falling.cells)? })
    }

    /// The canonical placement that covers exactly these cells, with no spin.
    pub fn covering(piece: Piece, cells: &[(i8, i8)]) -> Option<Self> {
        Rotation::ALL.into_iter().find_map(|rotation| Self::fitted(piece, rotation, cells))
    }

    fn fitted(piece: Piece, rotation: Rotation, cells: &[Offset]) -> Option<Self> {
        if cells.len() != 4 || !TETROMINOES.contains(&piece) {
            return None;
        }
        let centred = |&(x, y): &Offset| Self { piece, rotation, x, y, spin: Spin::None };
        cells.iter().map(centred).find(|it| it.cells().iter().all(|cell| cells.contains(cell)))
    }

    /// Its `(x, y)` cells.
    #[inline(always)]
    pub fn cells(self) -> [(i8, i8); 4] {
        SHAPES[self.piece as usize][self.rotation as usize]
            .map(|(dx, dy)| (self.x.wrapping_add(dx), self.y.wrapping_add(dy)))
    }

    /// The row of its lowest cell.
    pub fn lowest(self) -> i8 {
        self.cells().into_iter().fold(self.y, |lowest, (_, y)| lowest.min(y))
    }

    /// The same cells, in the first rotation that can cover them.
    #[must_use]
    pub fn canonical(self) -> Self {
        let (rotation, (dx, dy)) = canonical_rotation(self.piece, self.rotation as usize);
        Self { rotation: Rotation::ALL[rotation], spin: self.spin, ..self.moved(dx, dy) }
    }

    #[must_use]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x.wrapping_add(dx), y: self.y.wrapping_add(dy), spin: Spin::None, ..self }
    }
}
