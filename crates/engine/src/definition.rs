//! All that a rule sheet decides: the rules, and what a game starts with.

use crate::dealer::AfterQueue;
use crate::{Board, Piece, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub(crate) rules: Rules,
    /// Never an empty board.
    pub(crate) board: Option<Box<Board>>,
    pub(crate) queue: Vec<Piece>,
    pub(crate) after_queue: AfterQueue,
    pub(crate) held: Option<Piece>,
}

impl Definition {
    pub(crate) const STANDARD: Self = Self {
        rules: Rules::STANDARD,
        board: None,
        queue: Vec::new(),
        after_queue: AfterQueue::Random,
        held: None,
    };
}
