use std::fmt;
use std::ops::Deref;

/// A kind of piece, named by a letter. Its shape is the mode's: with pentominoes, `T` has five
/// cells and `O` is the cross.
///
/// ```
/// use fourfall_engine::{Game, Mode, Piece, Setup};
///
/// // The first bag has each of the seven kinds once.
/// let game = Game::new(&Setup::new(Mode::MARATHON))?;
/// let mut bag: Vec<Piece> = game.pieces_to_come().take(6).collect();
/// bag.push(game.falling().unwrap().tile.piece);
/// bag.sort();
/// assert_eq!(bag.iter().map(|piece| piece.letter()).collect::<String>(), "IOTSZJL");
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[expect(missing_docs, reason = "a letter is its own description")]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    F,
    E,
    N,
    H,
    P,
    Q,
    Y,
    R,
    U,
    V,
    W,
}

impl Piece {
    /// The seven tetromino letters come first. Seeded games depend on this order.
    pub(crate) const ALL: [Self; 18] = {
        use Piece::*;
        [I, O, T, S, Z, J, L, F, E, N, H, P, Q, Y, R, U, V, W]
    };

    /// The piece's letter, in upper case.
    pub fn letter(self) -> char {
        match self {
            Self::I => 'I',
            Self::O => 'O',
            Self::T => 'T',
            Self::S => 'S',
            Self::Z => 'Z',
            Self::J => 'J',
            Self::L => 'L',
            Self::F => 'F',
            Self::E => 'E',
            Self::N => 'N',
            Self::H => 'H',
            Self::P => 'P',
            Self::Q => 'Q',
            Self::Y => 'Y',
            Self::R => 'R',
            Self::U => 'U',
            Self::V => 'V',
            Self::W => 'W',
        }
    }

    /// The one of `pieces` that has this letter, in either case.
    pub(crate) fn from_letter(pieces: &[Self], letter: char) -> Option<Self> {
        pieces.iter().copied().find(|piece| piece.letter().eq_ignore_ascii_case(&letter))
    }

    pub(crate) fn letters(pieces: &[Self]) -> String {
        pieces.iter().map(|piece| piece.letter()).collect()
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A piece as it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Its kind.
    pub piece: Piece,
    /// A random number of its own, for looks that colour each piece differently.
    pub tint: u8,
}

impl From<Piece> for Tile {
    /// A piece that was never dealt, with a tint that follows from its kind.
    fn from(piece: Piece) -> Self {
        Self { piece, tint: (piece as u8).wrapping_mul(37) }
    }
}

/// The `(x, y)` cells of one piece, from its top row down and from left to right.
///
/// ```
/// use fourfall_engine::{Mode, Piece};
///
/// // An I spawns flat and centred, just above the 20 visible rows.
/// let cells = Mode::MARATHON.rules().spawn_cells(Piece::I).unwrap();
/// assert_eq!(*cells, [(3, 20), (4, 20), (5, 20), (6, 20)]);
/// assert_eq!(cells.moved(-3, -20)[0], (0, 0));
/// ```
#[derive(Clone, Copy, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cells {
    cells: [(i8, i8); Self::MOST],
    len: u8,
}

impl Cells {
    /// A pentomino of double size.
    const MOST: usize = 20;
    pub(crate) const NONE: Self = Self { cells: [(0, 0); Self::MOST], len: 0 };

    pub(crate) const fn with(mut self, x: i8, y: i8) -> Self {
        self.cells[self.len as usize] = (x, y);
        self.len += 1;
        self
    }

    /// The same shape, `dx` to the right and `dy` higher.
    #[must_use]
    pub fn moved(mut self, dx: i8, dy: i8) -> Self {
        for (x, y) in &mut self.cells[..usize::from(self.len)] {
            (*x, *y) = (x.saturating_add(dx), y.saturating_add(dy));
        }
        self
    }

    /// Moves cells that stay near the field.
    pub(crate) fn step(&mut self, dx: i8, dy: i8) {
        // The unused places move too, since a loop of one length becomes a few vector instructions.
        for (x, y) in &mut self.cells {
            (*x, *y) = (x.wrapping_add(dx), y.wrapping_add(dy));
        }
    }

    pub(crate) fn lowest(&self) -> i8 {
        self.last().map_or(0, |&(_, y)| y)
    }
}

impl From<[(i8, i8); 4]> for Cells {
    /// Four cells, in any order.
    fn from(mut cells: [(i8, i8); 4]) -> Self {
        cells.sort_unstable_by_key(|&(x, y)| (std::cmp::Reverse(y), x));
        cells.into_iter().fold(Self::NONE, |cells, (x, y)| cells.with(x, y))
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cells").field(&&**self).finish()
    }
}

impl Deref for Cells {
    type Target = [(i8, i8)];

    fn deref(&self) -> &Self::Target {
        &self.cells[..usize::from(self.len)]
    }
}

/// A turn, numbered by its clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    CounterClockwise = 3,
}

impl Turn {
    /// The rotation state that this turn leads to.
    pub(crate) fn applied_to(self, state: usize) -> usize {
        (state + self as usize) % 4
    }
}
