//! Which of the book's openers a game began with.

use fourfall_bot::{Board, Placement};
use fourfall_transcript::Turn;

use super::book::BookOpener;
use super::form::Form;

/// A first picture is built within a bag and one piece more.
const MOST_PIECES: usize = 8;

/// A picture counts if all its pieces were placed, or if other pieces made the same shape.
pub fn recognise(transcript: impl Iterator<Item = Turn>) -> Option<&'static BookOpener> {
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
            return Some(found);
        }
    }
    None
}
