//! Which of the book's openers a game began with.

use fourfall_bot::{Board, Placement};
use fourfall_transcript::Turn;

use super::book::BookOpener;
use super::form::Form;

/// A first picture is built within a bag and one piece more.
const MOST_PIECES: usize = 8;

/// How far a game follows the book.
#[derive(Clone, Copy)]
pub(crate) struct Recognised {
    pub(crate) opener: &'static BookOpener,
    /// How many pieces built its first picture, and how many built all that were completed.
    pub(crate) first_picture: u32,
    pub(crate) pieces: u32,
}

impl Recognised {
    pub(crate) fn in_game(mut transcript: impl Iterator<Item = Turn>) -> Option<Self> {
        let (opener, first_picture) = first_picture(transcript.by_ref())?;
        let mut found = Self { opener, first_picture, pieces: first_picture };
        let later_forms = || opener.opener().stages[1..].iter().flatten();
        for (pieces, turn) in (first_picture + 1..).zip(transcript) {
            let mut board = Board::from(&turn.before.board);
            board.place(Placement::covering(turn.piece, &turn.cells)?);
            if later_forms().any(|form| form.result() == board) {
                found.pieces = pieces;
            }
        }
        Some(found)
    }
}

pub fn recognise(transcript: impl Iterator<Item = Turn>) -> Option<&'static BookOpener> {
    first_picture(transcript).map(|(opener, _)| opener)
}

/// A picture counts if all its pieces were placed, or if other pieces made the same shape. Also
/// returns how many pieces that took.
fn first_picture(transcript: impl Iterator<Item = Turn>) -> Option<(&'static BookOpener, u32)> {
    let mut placed = Vec::new();
    let mut has_cleared = false;
    for turn in transcript.take(MOST_PIECES) {
        let mut board = Board::from(&turn.before.board);
        if turn.before.garbage_rows().next().is_some() || (placed.is_empty() && !board.is_empty()) {
            return None;
        }
        let placement = Placement::covering(turn.piece, &turn.cells)?;
        // After a clear, the rows are no longer those of the picture.
        placed.push(Some(placement).filter(|_| !has_cleared));
        has_cleared |= board.place(placement) > 0;
        let is_built = |form: &Form| {
            (form.pieces.len() == placed.len() && form.result() == board)
                || form.pieces.iter().all(|&piece| placed.contains(&Some(piece)))
        };
        if let Some(found) =
            BookOpener::ALL.iter().find(|it| it.opener().stages[0].iter().any(is_built))
        {
            return Some((found, placed.len() as u32));
        }
    }
    None
}
