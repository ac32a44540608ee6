//! What a search plays for.

use std::sync::Arc;

use fourfall_engine::Spin;

use super::features::FeatureSet;
use super::heuristic::{self, Aim};
use super::network::Network;
use super::outlook::Outlook;
use super::value::ROW;
use crate::{Bag, Board, Lock, Placement, Position, Stack};

/// What a piece is expected to send. Charging it to each lock keeps values near zero.
const EXPECTED_ATTACK: i32 = ROW * 7 / 8;
/// About how many pieces a row of garbage takes. Paying that for one keeps values near zero.
const DUG_ROW: i32 = 2 * ROW;
/// More than any stack that still has garbage is worth.
const ALL_DUG: i32 = 30 * ROW;

/// What a search plays for.
#[derive(Clone)]
pub enum Style {
    /// A low, level stack with no holes. It only drops pieces from above.
    Tidy,
    /// As `Tidy`, but while it is safe it keeps the right column free for quads.
    Quads,
    /// Attack and survival, by any placement, as self-play taught it.
    Learned(Arc<Network>),
    /// Clearing garbage with the fewest pieces. A [`ROW`] is then worth one piece.
    Dig {
        network: Arc<Network>,
        /// Whether the garbage in the well is all that is left, so that clearing it ends the game.
        is_last: bool,
    },
}

impl Style {
    /// The strongest style for a position's attack and spins.
    pub fn learned(position: &Position) -> Self {
        Self::Learned(Network::trained(FeatureSet::for_rules_of(position)))
    }

    /// `rows_left` is how many rows of garbage the goal still asks for, if it has an end.
    pub fn dig(position: &Position, rows_left: Option<u32>) -> Self {
        let is_last =
            rows_left.is_some_and(|rows| rows <= position.stack.garbage_rows.count_ones());
        Self::Dig { network: Network::trained(FeatureSet::Dig), is_last }
    }

    /// What the stack promises, where [`ROW`] is a row of attack. Only differences mean anything.
    #[inline(always)]
    pub fn worth(&self, stack: &Stack, outlook: Outlook) -> i32 {
        match self {
            Self::Tidy => heuristic::worth(&stack.board, Aim::Lines),
            Self::Quads => heuristic::worth(&stack.board, Aim::Quads),
            Self::Dig { is_last: true, .. } if stack.garbage_rows == 0 => ALL_DUG,
            Self::Learned(network) | Self::Dig { network, .. } => network.worth(stack, outlook),
        }
    }

    /// What a position's stack promises, with no search.
    pub fn worth_at_rest(&self, position: &Position) -> i32 {
        let outlook = Outlook {
            held: position.held,
            bag: position.bag_before_queue().unwrap_or(Bag::FULL),
            contested: position.contested,
            surge: position.attack.surge(position.stack.streak, position.ms),
        };
        self.worth(&position.stack, outlook)
    }

    /// What a lock that left this stack is worth in itself.
    #[inline(always)]
    pub fn reward(&self, stack: &Stack, at: Placement, lock: Lock, contested: bool) -> i32 {
        match self {
            Self::Tidy => heuristic::reward(&stack.board, at, lock, Aim::Lines),
            Self::Quads => heuristic::reward(&stack.board, at, lock, Aim::Quads),
            // The game was over before this piece.
            Self::Dig { is_last: true, .. }
                if stack.garbage_rows == 0 && lock.garbage_lines == 0 =>
            {
                ROW
            }
            Self::Dig { .. } => i32::from(lock.garbage_lines) * DUG_ROW - ROW,
            Self::Learned(_) => {
                i32::from(lock.attack) * ROW
                    - EXPECTED_ATTACK
                    - height_penalty(stack.board.height(), contested)
            }
        }
    }

    /// Drops the tucks and spins, unless the style knows them.
    pub(crate) fn keep_allowed(&self, board: &Board, placements: &mut Vec<Placement>) {
        if matches!(self, Self::Tidy | Self::Quads) {
            let heights = board.heights();
            let is_open = |&(x, y): &(i8, i8)| heights[x as usize] <= y as u32;
            placements.retain(|it| it.spin == Spin::None && it.cells().iter().all(is_open));
        }
    }
}

/// The price of standing this high for one piece, when a bad run or an attack could end the game.
#[inline(always)]
fn height_penalty(height: u32, contested: bool) -> i32 {
    let safe_height = if contested { 7 } else { 12 };
    let excess = height.saturating_sub(safe_height) as i32;
    excess * excess * (ROW / 128)
}
