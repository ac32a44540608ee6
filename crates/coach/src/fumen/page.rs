//! One page of a fumen.

use std::sync::Arc;

use fourfall_bot::Placement;
use fourfall_engine::{Board, Piece};

use super::field::{EMPTY, HEIGHT, Row, is_full, piece_of_code};
use super::quiz::Quiz;
use crate::moves::Move;
use crate::standard::empty_board;

/// A board, perhaps with a piece and a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// From the floor up.
    pub(super) rows: [Row; HEIGHT],
    pub(super) piece: Option<Placement>,
    /// Whether the piece locks, and full rows clear, before the next page.
    pub(super) locks: bool,
    pub(super) comment: Arc<str>,
    pub(super) quiz: Option<Quiz>,
}

impl Page {
    pub(super) fn blank() -> Self {
        Self { rows: Default::default(), piece: None, locks: true, comment: "".into(), quiz: None }
    }

    /// Its stack, which may have full rows.
    pub fn board(&self) -> Board {
        let mut board = empty_board();
        for (y, row) in (0..).zip(&self.rows) {
            for (x, &code) in (0..).zip(row) {
                if code != EMPTY {
                    board.fill(x, y, piece_of_code(code));
                }
            }
        }
        board
    }

    /// The piece that it shows.
    pub fn piece(&self) -> Option<Move> {
        self.piece.map(Move::of)
    }

    /// One line of plain text, without any quiz. It is often empty.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Its piece, where it is once the full rows below it are gone.
    pub(crate) fn placement(&self) -> Option<Placement> {
        let placement = self.piece?;
        let rows_below = &self.rows[..placement.lowest() as usize];
        let full_rows = rows_below.iter().filter(|row| is_full(row)).count() as i8;
        Some(placement.moved(0, -full_rows).canonical())
    }

    /// Only a quiz can name a held piece.
    pub(crate) fn held(&self) -> Option<Piece> {
        self.quiz.as_ref()?.held
    }
}
