//! A fumen's field, and the codes of its cells.

use fourfall_bot::TETROMINOES;
use fourfall_engine::Piece;
use fumen::CellColor;

use crate::standard::WIDTH;

pub(super) const HEIGHT: usize = 23;

pub(super) const EMPTY: u8 = 0;
/// The highest code. Those between are the pieces' colours.
pub(super) const GARBAGE: u8 = 8;

pub(super) type Row = [u8; WIDTH];

pub(super) fn is_full(row: &Row) -> bool {
    !row.contains(&EMPTY)
}

pub(super) fn piece_of_code(code: u8) -> Option<Piece> {
    match code {
        1 => Some(Piece::I),
        2 => Some(Piece::L),
        3 => Some(Piece::O),
        4 => Some(Piece::Z),
        5 => Some(Piece::T),
        6 => Some(Piece::J),
        7 => Some(Piece::S),
        _ => None,
    }
}

pub(super) fn code_of_piece(piece: Piece) -> u8 {
    match piece {
        Piece::I => 1,
        Piece::L => 2,
        Piece::O => 3,
        Piece::Z => 4,
        Piece::T => 5,
        Piece::J => 6,
        Piece::S => 7,
        _ => GARBAGE,
    }
}

/// The same, as the `fumen` crate takes it for writing.
pub(super) fn colour_of_piece(piece: Piece) -> CellColor {
    match piece {
        Piece::I => CellColor::I,
        Piece::L => CellColor::L,
        Piece::O => CellColor::O,
        Piece::Z => CellColor::Z,
        Piece::T => CellColor::T,
        Piece::J => CellColor::J,
        Piece::S => CellColor::S,
        _ => CellColor::Grey,
    }
}

/// The letter may be of either case.
pub(super) fn piece_of_letter(letter: char) -> Option<Piece> {
    TETROMINOES.into_iter().find(|piece| piece.letter().eq_ignore_ascii_case(&letter))
}
