//! Fumen, the community's format for sharing boards.
//!
//! The `fumen` crate writes it. Reading is our own, as that crate panics on some bad strings and
//! never says what is wrong with the rest.

mod comment;
mod decode;
mod digits;
mod encode;
mod error;
mod field;
mod page;
mod quiz;

use digits::Digits;
pub(crate) use encode::encode;
pub use error::{Damage, FumenError, RowsError};
use fourfall_bot::Placement;
use fourfall_engine::{Board, Piece};
pub use page::Page;

/// One or more pages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

impl Fumen {
    /// How many rows a fumen's field has.
    pub const HEIGHT: usize = field::HEIGHT;
    pub const WIDTH: usize = crate::standard::WIDTH;

    /// Reads a string or a whole link, as people paste them, with any words around it.
    pub fn decode(text: &str) -> Result<Self, FumenError> {
        Ok(Self { pages: decode::pages(Digits::find(text)?)? })
    }

    /// A fumen of one page, from rows as the engine's boards display. They may be full.
    pub fn encode_rows(text: &str) -> Result<String, RowsError> {
        encode::encode_rows(text)
    }

    /// A page for each placement, from a board that is no higher than [`Self::HEIGHT`].
    pub fn encode_line(board: &Board, line: &[Placement]) -> String {
        encode::encode_line(board, line)
    }

    /// There is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The pieces to play from a page: its quiz's, or else those that lock from that page on.
    pub(crate) fn queue_from(&self, index: usize) -> Vec<Piece> {
        let pages = &self.pages[index..];
        if let Some(quiz) = &pages[0].quiz {
            return quiz.queue().to_vec();
        }
        // The last page, opened by itself, gives its piece even if that does not lock.
        let is_last_page = pages.len() == 1;
        let mut queue = Vec::new();
        for page in pages {
            if let Some(placement) = page.piece
                && (page.locks || is_last_page)
            {
                queue.push(placement.piece);
            }
        }
        queue
    }
}
