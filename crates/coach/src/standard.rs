//! The standard field and its seven pieces, which are all that the coach knows.

use fourfall_engine::{Board, Mode, Piece, Setup};

pub(crate) const WIDTH: usize = 10;

/// Whether the coach is offered for a game: one on the standard field, with SRS or SRS+.
pub fn covers(setup: &Setup) -> bool {
    setup.options.apply(setup.mode).is_ok_and(|rules| rules.has_standard_pieces())
}

pub(crate) fn empty_board() -> Board {
    Mode::MARATHON.parse_board("").expect("an empty board is well formed")
}

pub(crate) fn is_standard(piece: &Piece) -> bool {
    Mode::MARATHON.rules().pieces().contains(piece)
}
