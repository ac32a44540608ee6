//! Why a fumen cannot be read or written.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FumenError {
    /// The text has no marker such as `v115@`.
    Missing,
    /// The marker has these three digits, and not 110 or 115.
    Version(String),
    /// The data has a character that is not a base-64 digit.
    Character(char),
    /// The data ends within this page, counted from 1.
    CutShort(usize),
    /// This page, counted from 1, makes no sense.
    Damaged(usize, Damage),
    /// The text has too many bytes, or too many pages.
    TooLong,
    /// The stack to write has this many rows, which a fumen has no room for.
    TooHigh(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    TooManyCells,
    UnknownColour,
    PieceOutsideField,
}

/// Why written rows are not a fumen's field. Rows are counted from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowsError {
    TooManyRows { rows: usize },
    WrongWidth { row: usize, cells: usize },
    UnknownLetter { row: usize, letter: char },
}
