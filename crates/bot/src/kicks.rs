//! Where a turn takes a piece's centre: the engine's kicks, as constants that the flood can unroll.
//! A property test holds the two equal.

use fourfall_engine::Piece;

use crate::placement::Offset;

/// The index of the kick that makes any T-spin a full one. It goes down if the T ends on its side,
/// and otherwise up.
pub(crate) const FARTHEST_KICK: usize = 4;

/// SRS as offsets: a kick is the offset of the old state less that of the new one.
const OFFSETS: [[Offset; 5]; 4] = [
    [(0, 0); 5],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0); 5],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const OFFSETS_I: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];

/// SRS+ tries the I's kicks in another order. By the old state, clockwise and counter-clockwise.
const PLUS_ORDER: [[[usize; 5]; 2]; 4] = [
    [[0, 2, 1, 3, 4], [0, 1, 2, 4, 3]],
    [[0, 1, 2, 3, 4], [0, 2, 1, 4, 3]],
    [[0, 1, 2, 3, 4], [0, 2, 1, 4, 3]],
    [[0, 1, 2, 3, 4], [0, 2, 1, 4, 3]],
];

const HALF: [[Offset; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

// The tables are numbers, since an enum cannot be a const generic.
pub(crate) const COMMON: u8 = 0;
pub(crate) const FOR_I: u8 = 1;
pub(crate) const FOR_I_PLUS: u8 = 2;

/// Which of the three tables above a piece uses. The O uses none.
pub(crate) fn table(piece: Piece, srs_plus: bool) -> u8 {
    match piece {
        Piece::I if srs_plus => FOR_I_PLUS,
        Piece::I => FOR_I,
        _ => COMMON,
    }
}

/// The `index`th place that a turn of `quarters` clockwise tries.
pub(crate) const fn kick(table: u8, from: usize, quarters: usize, index: usize) -> Option<Offset> {
    let (offsets, half_kicks) = if table == COMMON { (&OFFSETS, 6) } else { (&OFFSETS_I, 2) };
    let (column, (dx, dy)) = match quarters {
        2 if index < half_kicks => (0, HALF[from][index]),
        1 | 3 if index < 5 && table == FOR_I_PLUS => {
            (PLUS_ORDER[from][quarters / 2][index], (0, 0))
        }
        1 | 3 if index < 5 => (index, (0, 0)),
        _ => return None,
    };
    let old = offsets[from][column];
    let new = offsets[(from + quarters) % 4][column];
    Some((old.0 - new.0 + dx, old.1 - new.1 + dy))
}
