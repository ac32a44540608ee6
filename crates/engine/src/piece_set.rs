//! Which pieces a game has, and where they spawn in a well of any size.

use crate::shapes::{self, OwnShape, Shape};
use crate::{Cells, Piece};

const TETROMINO_COUNT: usize = 7;

/// A table of shapes. In a table of tetrominoes, the other letters are the pentominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShapeTable {
    Standard,
    Pentomino,
    Cascade,
    Arcade,
    Pastel,
    Mono,
    Console,
    Cabinet,
}

impl ShapeTable {
    /// The shapes, with the width and visible rows of the well that their spawns are written for.
    fn shapes(self) -> (&'static [Shape], (i8, i8)) {
        match self {
            Self::Standard => (&shapes::STANDARD, (10, 20)),
            Self::Pentomino => (&shapes::PENTOMINOES, (12, 24)),
            Self::Cascade => (&shapes::CASCADE, (8, 24)),
            Self::Arcade => (&shapes::ARCADE, (10, 20)),
            Self::Pastel => (&shapes::PASTEL, (10, 20)),
            Self::Mono => (&shapes::MONO, (10, 16)),
            Self::Console => (&shapes::CONSOLE, (10, 20)),
            Self::Cabinet => (&shapes::CABINET, (10, 20)),
        }
    }

    /// A bit for each of its pieces.
    pub(crate) fn all(self) -> u32 {
        (1 << self.shapes().0.len()) - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceSize {
    Normal,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceSet {
    pub(crate) table: ShapeTable,
    /// By piece, the shapes that take the place of the table's.
    pub(crate) own: [Option<OwnShape>; Piece::ALL.len()],
    /// A bit for each piece that is dealt. Never 0.
    pub(crate) dealt: u32,
    pub(crate) size: PieceSize,
}

impl PieceSet {
    pub(crate) const STANDARD: Self = Self {
        table: ShapeTable::Standard,
        own: [None; _],
        dealt: (1 << TETROMINO_COUNT) - 1,
        size: PieceSize::Normal,
    };

    pub(crate) fn known(&self) -> &'static [Piece] {
        let has_more = self.table == ShapeTable::Pentomino || self.dealt >> TETROMINO_COUNT != 0;
        if has_more { &Piece::ALL } else { &Piece::ALL[..TETROMINO_COUNT] }
    }

    pub(crate) fn deals(&self, piece: Piece) -> bool {
        self.dealt >> piece as u32 & 1 == 1
    }

    pub(crate) fn dealt(&self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(|&piece| self.deals(piece))
    }

    pub(crate) fn scale(&self) -> i8 {
        match self.size {
            PieceSize::Normal => 1,
            PieceSize::Double => 2,
        }
    }

    /// Whether every piece is one of the standard seven, as it usually is.
    pub(crate) fn is_standard(&self) -> bool {
        Self { dealt: Self::STANDARD.dealt, ..*self } == Self::STANDARD
            && self.known().len() == TETROMINO_COUNT
    }

    /// The piece's shape, with a spawn that keeps its distance from the middle and from the top of
    /// the visible rows. `None` if there is no such piece, or if the field has no room for it.
    pub(crate) fn shape(&self, piece: Piece, width: i8, visible: i8, height: i8) -> Option<Shape> {
        self.known().get(piece as usize)?;
        let (shape, (usual_width, usual_visible)) = self.unplaced_shape(piece);
        let scale = self.scale();
        let states = if scale == 1 { shape.states } else { shape.states.map(doubled) };
        let x = scale * (shape.spawn.0 + (width / scale - usual_width).div_euclid(2));
        let y = visible + scale * (shape.spawn.1 + 1 - usual_visible) - 1;

        let columns = || states[0].iter().map(|&(x, _)| x);
        let (least_x, most_x) = (-columns().min()?, width - 1 - columns().max()?);
        let (least_y, most_y) = (-states[0].lowest(), height - 1 - states[0][0].1);
        if least_x > most_x || least_y > most_y {
            return None;
        }
        Some(Shape { states, spawn: (x.clamp(least_x, most_x), y.clamp(least_y, most_y)) })
    }

    fn unplaced_shape(&self, piece: Piece) -> (Shape, (i8, i8)) {
        let (pentominoes, pentomino_well) = ShapeTable::Pentomino.shapes();
        let (table, well) = self.table.shapes();
        match (self.own[piece as usize], table.get(piece as usize)) {
            (Some(own), _) => (own.shape(), pentomino_well),
            (None, Some(&shape)) => (shape, well),
            (None, None) => (pentominoes[piece as usize], pentomino_well),
        }
    }
}

fn doubled(cells: Cells) -> Cells {
    let mut doubled = Cells::NONE;
    for row in cells.chunk_by(|a, b| a.1 == b.1) {
        for down in [0, 1] {
            for &(x, y) in row {
                doubled = doubled.with(2 * x, 2 * y - down).with(2 * x + 1, 2 * y - down);
            }
        }
    }
    doubled
}
