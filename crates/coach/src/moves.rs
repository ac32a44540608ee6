//! Where a piece goes, and how a person can get it there.

use std::time::Duration;

use fourfall_bot::{Board, Moves, Placement};
use fourfall_engine::{Cells, Game, Piece, Rules, Spin, Streak};
use fourfall_transcript::Turn;
use serde::{Deserialize, Serialize};

/// When a row takes less than this to fall, a piece lands before a person has steered it.
const TOO_FAST_TO_STEER: Duration = Duration::from_millis(25);

/// A place for a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub piece: Piece,
    pub cells: Cells,
    pub spin: Spin,
    /// The piece is the one that hold gives.
    pub via_hold: bool,
}

impl Move {
    /// It is by hold unless its piece is the one in play.
    pub fn in_game(placement: Placement, game: &Game) -> Self {
        let via_hold = game.falling().is_some_and(|falling| falling.tile.piece != placement.piece);
        Self { via_hold, ..Self::of(placement) }
    }

    /// What was played, with no regard to hold.
    pub(crate) fn of_turn(turn: &Turn) -> Self {
        Self { piece: turn.piece, cells: turn.cells, spin: turn.clear.spin, via_hold: false }
    }

    /// `None` unless it is a tetromino's.
    pub fn placement(self) -> Option<Placement> {
        Some(Placement { spin: self.spin, ..Placement::covering(self.piece, &self.cells)? })
    }

    /// A move of the piece in play, without hold.
    pub(crate) fn of(placement: Placement) -> Self {
        let Placement { piece, spin, .. } = placement;
        Self { piece, cells: placement.cells().into(), spin, via_hold: false }
    }
}

/// Whether a placement has any of the stack above it.
pub(crate) fn is_tucked(board: &Board, placement: Placement) -> bool {
    let heights = board.heights();
    placement.cells().iter().any(|&(x, y)| heights[x as usize] > y as u32)
}

/// Whether a placement has no empty cell right under it.
pub(crate) fn is_supported(board: &Board, placement: Placement) -> bool {
    let cells = placement.cells();
    cells.iter().all(|&(x, y)| board.blocks(x, y - 1) || cells.contains(&(x, y - 1)))
}

/// How a person can move the piece in a game. Very fast gravity counts as instant.
pub(crate) fn human_moves(
    rules: &Rules,
    fall_interval: Option<Duration>,
    streak: Streak,
) -> Option<Moves> {
    let is_fast = fall_interval.is_some_and(|interval| interval < TOO_FAST_TO_STEER);
    let instant_gravity = is_fast && !rules.locks_on_touch();
    Some(Moves { instant_gravity, ..Moves::during(rules, fall_interval, streak)? })
}
