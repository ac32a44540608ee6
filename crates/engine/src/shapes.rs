//! Each mode's shapes and spawn places.
//!
//! A state is written as base-25 digits that index a square box, `side × row + column`, with
//! row 0 on top. States are listed clockwise from the spawn state. Tables are in the order of
//! [`Piece::ALL`].
//!
//! [`Piece::ALL`]: crate::Piece::ALL

use std::fmt;

use crate::Cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// Cells relative to the box's top left cell.
    pub(crate) states: [Cells; 4],
    /// The box's top left cell at the spawn.
    pub(crate) spawn: (i8, i8),
}

impl Shape {
    /// Stands for a piece that is never dealt.
    pub(crate) const NONE: Self = Self { states: [Cells::NONE; 4], spawn: (0, 0) };
}

/// Bit `side × row + column` is set for each cell.
type Mask = u32;

const fn mask(digits: &str) -> Mask {
    let (mut mask, mut i) = (0, 0);
    while i < digits.len() {
        mask |= 1 << (digits.as_bytes()[i] as char).to_digit(25).unwrap();
        i += 1;
    }
    mask
}

const fn cells(side: u32, mut mask: Mask) -> Cells {
    let mut cells = Cells::NONE;
    while mask != 0 {
        let index = mask.trailing_zeros();
        cells = cells.with((index % side) as i8, -((index / side) as i8));
        mask &= mask - 1;
    }
    cells
}

/// Flips a box left to right.
const fn mirror(side: u32, mut mask: Mask) -> Mask {
    let mut mirrored = 0;
    while mask != 0 {
        let index = mask.trailing_zeros();
        let (row, column) = (index / side, index % side);
        mirrored |= 1 << (side * row + side - 1 - column);
        mask &= mask - 1;
    }
    mirrored
}

/// Turns a box a quarter clockwise.
const fn rotate(side: u32, mut mask: Mask) -> Mask {
    let mut rotated = 0;
    while mask != 0 {
        let index = mask.trailing_zeros();
        rotated |= 1 << (side * (index % side) + side - 1 - index / side);
        mask &= mask - 1;
    }
    rotated
}

/// A shape whose states are listed in a 4×4 box. A list shorter than four repeats.
const fn listed(spawn: (i8, i8), list: &[&str]) -> Shape {
    let mut states = [Cells::NONE; 4];
    let mut i = 0;
    while i < 4 {
        states[i] = cells(4, mask(list[i % list.len()]));
        i += 1;
    }
    Shape { states, spawn }
}

/// A shape that turns about the centre of its box.
const fn rotating(spawn: (i8, i8), side: u32, mut mask: Mask) -> Shape {
    let mut states = [Cells::NONE; 4];
    let mut i = 0;
    while i < 4 {
        states[i] = cells(side, mask);
        mask = rotate(side, mask);
        i += 1;
    }
    Shape { states, spawn }
}

const I: &[&str] = &["4567", "26ae", "89ab", "159d"];
const T: &[&str] = &["1456", "1569", "4569", "1459"];
const S: &[&str] = &["1245", "156a", "5689", "0459"];
const Z: &[&str] = &["0156", "2569", "459a", "1458"];
const J: &[&str] = &["0456", "1259", "456a", "1589"];
const L: &[&str] = &["2456", "159a", "4568", "0159"];

/// The seven tetrominoes, all with one spawn place.
const fn tetrominoes(spawn: (i8, i8), lists: [&[&str]; 7]) -> [Shape; 7] {
    let mut shapes = [listed(spawn, I); 7];
    let mut i = 0;
    while i < 7 {
        shapes[i] = listed(spawn, lists[i]);
        i += 1;
    }
    shapes
}

pub(crate) static STANDARD: [Shape; 7] = tetrominoes((3, 21), [I, &["1256"], T, S, Z, J, L]);

pub(crate) static CASCADE: [Shape; 7] = tetrominoes(
    (2, 25),
    [
        &["159d", "4567", "26ae", "89ab"],
        &["569a"],
        &["589a", "1569", "567a", "69ae"],
        &["5689", "156a", "679a", "59ae"],
        &["459a", "2569", "56ab", "69ad"],
        &["6ade", "489a", "1259", "567b"],
        &["59de", "4568", "126a", "79ab"],
    ],
);

pub(crate) static ARCADE: [Shape; 7] = [
    listed((4, 23), &["159d", "89ab", "26ae", "89ab"]),
    listed((3, 22), &["569a"]),
    listed((3, 22), &["69ab", "6abe", "9abe", "69ae"]),
    listed((3, 22), &["5689", "0459"]),
    listed((3, 22), &["459a", "2569"]),
    listed((3, 22), &["269a", "1567", "236a", "567b"]),
    listed((3, 22), &["159a", "4568", "0159", "2456"]),
];

pub(crate) static PASTEL: [Shape; 7] = [
    rotating((2, 21), 5, mask("bcde")),
    listed((3, 19), &["1256"]),
    listed((3, 19), T),
    listed((3, 20), &["5689", "0459", "1245", "156a"]),
    listed((3, 20), &["459a", "1458", "0156", "2569"]),
    listed((3, 19), J),
    listed((3, 19), L),
];

pub(crate) static MONO: [Shape; 7] = tetrominoes((3, 15), [I, &["569a"], T, S, Z, J, L]);

pub(crate) static CONSOLE: [Shape; 7] = [
    listed((3, 21), &["89ab", "26ae"]),
    listed((4, 20), &["4589"]),
    listed((4, 20), &["4569", "1459", "1456", "1569"]),
    listed((4, 20), &["5689", "156a"]),
    listed((4, 20), &["459a", "2569"]),
    listed((4, 20), &["456a", "1589", "0456", "1259"]),
    listed((4, 20), &["4568", "0159", "2456", "159a"]),
];

pub(crate) static CABINET: [Shape; 7] = tetrominoes(
    (3, 20),
    [
        &["4567", "26ae"],
        &["569a"],
        &["4569", "1459", "589a", "1569"],
        &["5689", "0459"],
        &["459a", "2569"],
        &["456a", "1589", "489a", "1259"],
        &["4568", "0159", "689a", "159a"],
    ],
);

/// A shape that spawns in the middle of 12 columns, or half a cell to the left, with its lowest cell
/// at y = 24.
const fn centred(side: u32, mask: Mask) -> Shape {
    rotating(((12 - side as i8) / 2, 24 + (mask.ilog2() / side) as i8), side, mask)
}

const fn pentomino(side: u32, digits: &str) -> Shape {
    centred(side, mask(digits))
}

/// The same pentomino as seen in a mirror beside the field.
const fn mirrored(side: u32, digits: &str) -> Shape {
    let (x, y) = pentomino(side, digits).spawn;
    rotating((12 - side as i8 - x, y), side, mirror(side, mask(digits)))
}

pub(crate) static PENTOMINOES: [Shape; 18] = [
    pentomino(5, "abcde"),
    pentomino(3, "13457"),
    pentomino(3, "14678"),
    mirrored(3, "03458"),
    pentomino(3, "03458"),
    pentomino(4, "489ab"),
    mirrored(4, "489ab"),
    pentomino(3, "03457"),
    mirrored(3, "03457"),
    pentomino(4, "459ab"),
    mirrored(4, "459ab"),
    pentomino(3, "01345"),
    mirrored(3, "01345"),
    pentomino(4, "589ab"),
    mirrored(4, "589ab"),
    pentomino(3, "02345"),
    pentomino(3, "03678"),
    pentomino(3, "03478"),
];

/// A shape that a sheet draws, such as `X.X/XXX`. It turns about the centre of the smallest square
/// that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnShape {
    columns: u8,
    rows: u8,
    /// In a box of the largest side.
    mask: Mask,
}

impl OwnShape {
    /// The most cells, and the most columns and rows.
    const LARGEST: usize = 5;

    /// Reads rows from the top, joined by `/`, in which `.` is empty and `X` or `#` is filled.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut filled = Vec::new();
        for (row, cells) in text.split('/').enumerate() {
            for (column, cell) in cells.trim().chars().enumerate() {
                match cell {
                    'X' | 'x' | '#' if filled.len() < Self::LARGEST => filled.push((column, row)),
                    '.' => {}
                    _ => return None,
                }
            }
        }
        let left = filled.iter().map(|&(column, _)| column).min()?;
        let top = filled.first()?.1;
        let columns = filled.iter().map(|&(column, _)| column - left + 1).max()?;
        let rows = filled.last()?.1 - top + 1;
        if columns.max(rows) > Self::LARGEST {
            return None;
        }
        let bit =
            |&(column, row): &(usize, usize)| 1 << (Self::LARGEST * (row - top) + column - left);
        Some(Self { columns: columns as u8, rows: rows as u8, mask: filled.iter().map(bit).sum() })
    }

    pub(crate) fn shape(self) -> Shape {
        let side = self.columns.max(self.rows);
        let (left, top) = ((side - self.columns) / 2, (side - self.rows) / 2);
        let mut mask = 0;
        for row in 0..self.rows {
            for column in (0..self.columns).filter(|&column| self.is_filled(column, row)) {
                mask |= 1 << (side * (top + row) + left + column);
            }
        }
        centred(side.into(), mask)
    }

    fn is_filled(self, column: u8, row: u8) -> bool {
        self.mask >> (Self::LARGEST as u8 * row + column) & 1 == 1
    }
}

impl fmt::Display for OwnShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |column, row| if self.is_filled(column, row) { 'X' } else { '.' };
        let row = |row| (0..self.columns).map(|column| cell(column, row)).collect();
        f.write_str(&(0..self.rows).map(row).collect::<Vec<String>>().join("/"))
    }
}
