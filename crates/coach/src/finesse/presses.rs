//! The fewest presses for a placement.

use fourfall_bot::{Board, Moves, Placement, Step};
use fourfall_engine::{Action, Piece};
use serde::{Deserialize, Serialize};

/// Whether a route may use the half turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HalfTurns {
    Allowed,
    Banned,
}

/// The shifts and turns of one placement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presses {
    pub used: u32,
    pub fewest: Vec<Step>,
}

impl Presses {
    /// How many were not needed.
    pub(crate) fn extra(&self) -> u32 {
        self.used.saturating_sub(self.fewest.len() as u32)
    }

    pub(super) fn is_fault(&self) -> bool {
        self.extra() > 0
    }
}

/// The fewest shifts and turns that bring a piece over these cells on an empty field, or `None` if
/// they are not its shape. A shift that is held to the wall is one press.
pub fn fewest_presses(
    piece: Piece,
    cells: &[(i8, i8)],
    half_turns: HalfTurns,
) -> Option<Vec<Step>> {
    let empty = Board::default();
    let target = empty.dropped(Placement::covering(piece, cells)?);
    route_from_above(Moves::default(), half_turns, &empty, target)
}

/// The shortest route from the spawn, or `None` if that takes a soft drop.
pub(super) fn route_from_above(
    mut moves: Moves,
    half_turns: HalfTurns,
    board: &Board,
    target: Placement,
) -> Option<Vec<Step>> {
    moves.half_turns = half_turns == HalfTurns::Allowed;
    let route = moves.route(board, moves.spawn(board, target.piece)?, target)?;
    let has_soft_drop = route.iter().any(|step| step.action() == Action::SoftDrop);
    if has_soft_drop { None } else { Some(route) }
}
