//! Fumen, the community's format for sharing boards.
//!
//! The `fumen` crate writes it. Reading is our own, as that crate panics on some bad strings and
//! never says what is wrong with the rest.

mod comment;
mod decode;
mod digits;

use std::sync::Arc;

use comment::Quiz;
use fourfall_bot::Placement;
use fourfall_engine::{Board, Error, Piece};
use fumen::CellColor;

use crate::position::empty_board;
use crate::{Move, Position};

const WIDTH: usize = 10;
const HEIGHT: usize = 23;
/// A cell is 0 if empty, then one of these, and then rubble.
const PIECES: [Piece; 7] = [Piece::I, Piece::L, Piece::O, Piece::Z, Piece::T, Piece::J, Piece::S];
const RUBBLE: u8 = 8;

type Row = [u8; WIDTH];

/// Why a fumen cannot be read or written, in one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("that is not a fumen; paste a string or a full link that has v115@ in it")]
    Missing,
    #[error("that is a fumen of version {0}; save it again in an editor to get one with v115@")]
    Version(String),
    #[error("the fumen has {0:?} in it, which no fumen has; copy it again")]
    Character(char),
    #[error("the fumen is cut short on page {0}; copy all of it")]
    CutShort(usize),
    #[error("the fumen is damaged on page {0}: {1}")]
    Damaged(usize, &'static str),
    #[error("the fumen is past the limit of 1,000,000 bytes or 10,000 pages")]
    TooLong,
    #[error("the stack is {0} rows high, and a fumen has room for 23")]
    TooHigh(i8),
}

/// One or more pages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

/// A board, perhaps with a piece and a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// From the floor up.
    rows: [Row; HEIGHT],
    piece: Option<Placement>,
    locks: bool,
    comment: Arc<str>,
    quiz: Option<Quiz>,
}

impl Fumen {
    /// Reads a string or a whole link, as people paste them.
    pub fn decode(text: &str) -> Result<Self, FumenError> {
        decode::pages(digits::Digits::find(text)?).map(|pages| Self { pages })
    }

    /// A fumen of one page, from rows as the engine's boards display. They may be full.
    pub fn encode_rows(text: &str) -> Result<String, Error> {
        let refuse = |why: String| Err(Error::Board(why));
        let (mut board, text) = (empty_board(), text.trim().trim_matches('/'));
        let rows: Vec<_> = text.split_terminator('/').map(str::trim).collect();
        if rows.len() > HEIGHT {
            return refuse(format!("it has {} rows, and a fumen has {HEIGHT}", rows.len()));
        }
        for (y, row) in (0..).zip(rows.iter().rev()) {
            let (number, cells) = (rows.len() - y as usize, row.chars().count());
            if cells != WIDTH {
                return refuse(format!("row {number} has {cells} cells, and a fumen has {WIDTH}"));
            }
            for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
                let piece = piece_named(letter);
                if piece.is_none() && !letter.eq_ignore_ascii_case(&'X') {
                    return refuse(format!("row {number} has {letter:?}; use '.', X or IOTSZJL"));
                }
                board.fill(x, y, piece);
            }
        }
        encode(&board, None, &[]).map_err(|error| Error::Board(error.to_string()))
    }

    /// There is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// A page to play from. Its queue is the quiz's, or else the pieces of the pages from there on.
    pub(crate) fn position(&self, index: usize) -> Position {
        let (page, later) = (&self.pages[index], &self.pages[index + 1..]);
        let mut board = page.board();
        board.remove_full_rows();
        if let Some(quiz) = &page.quiz {
            return Position { held: quiz.held, ..Position::new(board, quiz.queue().to_vec()) };
        }
        let played = std::iter::once(page).filter(|page| page.locks || later.is_empty());
        let played = played.chain(later.iter().filter(|page| page.locks));
        Position::new(board, played.filter_map(|page| Some(page.piece?.piece)).collect())
    }
}

impl Page {
    /// Its stack, which may have full rows.
    pub fn board(&self) -> Board {
        let mut board = empty_board();
        for (y, row) in (0..).zip(&self.rows) {
            for (x, &cell) in (0..).zip(row).filter(|&(_, &cell)| cell != 0) {
                board.fill(x, y, PIECES.get(usize::from(cell) - 1).copied());
            }
        }
        board
    }

    /// The piece that it shows.
    pub fn piece(&self) -> Option<Move> {
        self.piece.map(|placement| Move::new(placement, false))
    }

    /// One line of plain text, without any quiz. It is often empty.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Where the piece is once the full rows are gone.
    pub(crate) fn settled_piece(&self) -> Option<Move> {
        let (shown, lowest) = (self.piece()?, self.piece?.lowest() as usize);
        let gone = self.rows[..lowest].iter().filter(|row| !row.contains(&0)).count();
        Some(Move { cells: shown.cells.moved(0, -(gone as i8)), ..shown })
    }
}

fn piece_named(letter: char) -> Option<Piece> {
    PIECES.into_iter().find(|piece| piece.letter().eq_ignore_ascii_case(&letter))
}

pub(crate) fn encode(
    board: &Board,
    held: Option<Piece>,
    queue: &[Piece],
) -> Result<String, FumenError> {
    use CellColor::{Grey, I, J, L, O, S, T, Z};
    if board.stack_height() as usize > HEIGHT {
        return Err(FumenError::TooHigh(board.stack_height()));
    }
    let mut fumen = fumen::Fumen::default();
    let page = fumen.add_page();
    for (x, y, block) in board.blocks() {
        let index = block.tile().and_then(|tile| PIECES.iter().position(|&it| it == tile.piece));
        page.field[y as usize][x as usize] = index.map_or(Grey, |at| [I, L, O, Z, T, J, S][at]);
    }
    page.comment = Quiz::spell(held, queue);
    Ok(fumen.encode())
}
