//! What a position is worth: a reward for each lock on the way, and an estimate of all that follows.

mod features;
mod network;
mod plain;
mod slots;

use std::sync::Arc;

pub use features::{Features, INPUTS, PATTERNS};
use fourfall_engine::{Piece, Spin};
pub use network::{Network, UNITS};

use crate::board::FLOOR;
use crate::position::SKYLINE;
use crate::{Bag, Board, Lock, Placement, Stack};

/// The value of one row of attack.
pub const ROW: i32 = 1024;
/// The worth of a stack that blocks the spawn.
pub const LOST: i32 = -1000 * ROW;
/// What a piece is expected to send. Charging it to each lock keeps values near zero.
const PAR: i32 = ROW * 7 / 8;

/// In 65,536ths, what is left of a value after each number of pieces: 2% less for each.
const DISCOUNTS: [i64; 16] = {
    let mut discounts = [1 << 16; 16];
    let mut i = 1;
    while i < discounts.len() {
        discounts[i] = discounts[i - 1] * 49 / 50;
        i += 1;
    }
    discounts
};

#[inline(always)]
pub(crate) fn discounted(value: i32, pieces: usize) -> i32 {
    ((i64::from(value) * DISCOUNTS[pieces]) >> 16) as i32
}

/// What is known of the pieces and the opponent, beside the stack.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// The piece in hold.
    pub spare: Option<Piece>,
    /// The next piece comes from this.
    pub bag: Bag,
    pub contested: bool,
}

/// What a search plays for.
#[derive(Clone)]
pub enum Style {
    /// A low, level stack with no holes. It only drops pieces from above.
    Tidy,
    /// As `Tidy`, but while it is safe it keeps the right column free for quads.
    Quads,
    /// Attack and survival, by any placement, as self-play taught it.
    Learned(Arc<Network>),
}

impl Style {
    /// The strongest style.
    pub fn learned() -> Self {
        Self::Learned(Network::trained())
    }

    /// What the stack promises, where [`ROW`] is a row of attack. Only differences mean anything.
    #[inline(always)]
    pub fn worth(&self, stack: &Stack, outlook: Outlook) -> i32 {
        let spawn = stack.board.columns[3..7].iter().fold(0, |any, column| any | column);
        if spawn & (FLOOR >> SKYLINE) != 0 {
            return LOST;
        }
        match self {
            Self::Tidy => plain::worth(&stack.board, false),
            Self::Quads => plain::worth(&stack.board, true),
            Self::Learned(network) => network.worth(stack, outlook),
        }
    }

    /// What a lock that left this stack is worth in itself.
    #[inline(always)]
    pub(crate) fn reward(&self, stack: &Stack, at: Placement, lock: Lock, contested: bool) -> i32 {
        match self {
            Self::Tidy => plain::reward(&stack.board, at, lock, false),
            Self::Quads => plain::reward(&stack.board, at, lock, true),
            Self::Learned(_) => {
                i32::from(lock.attack) * ROW - PAR - hazard(stack.board.height(), contested)
            }
        }
    }

    pub(crate) fn keep_allowed(&self, board: &Board, placements: &mut Vec<Placement>) {
        if !matches!(self, Self::Learned(_)) {
            let heights = board.heights();
            let is_open = |&(x, y): &(i8, i8)| heights[x as usize] <= y as u32;
            placements.retain(|it| it.spin == Spin::None && it.cells().iter().all(is_open));
        }
    }
}

/// The price of standing this high for one piece, when a bad run or an attack could end the game.
#[inline(always)]
fn hazard(height: u32, contested: bool) -> i32 {
    let excess = height.saturating_sub(if contested { 7 } else { 12 }) as i32;
    excess * excess * (ROW / 128)
}
