//! A board to be emptied.

use crate::board::WIDTH;
use crate::{Board, Hold, Moves};

/// Every piece must stay within the height, which falls as rows clear.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub(super) board: Board,
    pub(super) height: u32,
    pub moves: Moves,
    /// With hold, a queue's first piece counts as held. `Spent` means that it cannot be played first.
    pub hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemError {
    /// The height is 0, or past [`Problem::MOST_ROWS`].
    Height,
    /// The stack has this many rows, which is more than the height.
    StackTooHigh(u32),
    /// This many cells are empty, which no number of pieces fills.
    Cells(u32),
    /// It takes this many pieces, which is past [`Problem::MOST_PIECES`].
    TooManyPieces(u32),
}

impl Problem {
    pub const MOST_ROWS: u32 = 12;
    pub const MOST_PIECES: u32 = 15;

    /// With SRS quarter turns, soft drop and hold.
    pub fn new(board: Board, height: u32) -> Result<Self, ProblemError> {
        if !(1..=Self::MOST_ROWS).contains(&height) {
            return Err(ProblemError::Height);
        } else if board.height() > height {
            return Err(ProblemError::StackTooHigh(board.height()));
        }
        let problem = Self { board, height, moves: Moves::default(), hold: Hold::Ready };
        match problem.empty_cells() {
            cells if !cells.is_multiple_of(4) => Err(ProblemError::Cells(cells)),
            cells if cells / 4 > Self::MOST_PIECES => Err(ProblemError::TooManyPieces(cells / 4)),
            _ => Ok(problem),
        }
    }

    /// Every height at which the board could be emptied, the lowest first.
    pub fn at_every_height(board: Board) -> impl Iterator<Item = Self> {
        (1..=Self::MOST_ROWS).filter_map(move |height| Self::new(board, height).ok())
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// How many a solution places.
    pub fn pieces(&self) -> usize {
        self.empty_cells() as usize / 4
    }

    /// How many of a queue's pieces can matter.
    pub fn pieces_in_reach(&self) -> usize {
        self.pieces() + usize::from(self.hold != Hold::Never)
    }

    fn empty_cells(&self) -> u32 {
        let filled: u32 = self.board.columns.iter().map(|column| column.count_ones()).sum();
        self.height * WIDTH as u32 - filled
    }
}
