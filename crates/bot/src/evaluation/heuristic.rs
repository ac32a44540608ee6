//! The rules of thumb of a player who knows no spins.

use super::value::ROW;
use crate::board::WIDTH;
use crate::{Board, Lock, Placement};

const HOLE_COST: i32 = 2 * ROW;
const STEP_COST: i32 = ROW / 6;
/// For each row of a shaft past the second, since only an I fills that.
const SHAFT_COST: i32 = ROW / 2;
const LANDING_ROW_COST: i32 = ROW / 5;
const LINE_REWARD: i32 = ROW / 2;
/// For each cell in the column that is kept for quads.
const BLOCKED_WELL_COST: i32 = ROW;
/// Above this height, any line is welcome.
const SAFE_HEIGHT: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Lines,
    /// While it is safe, the right column is kept free.
    Quads,
}

fn keeps_well(board: &Board, aim: Aim) -> bool {
    aim == Aim::Quads && board.height() <= SAFE_HEIGHT
}

pub(super) fn worth(board: &Board, aim: Aim) -> i32 {
    let heights = board.heights().map(|height| height as i32);
    let width = if keeps_well(board, aim) { WIDTH - 1 } else { WIDTH };
    let (stacked, well) = heights.split_at(width);
    let steps: i32 = stacked.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    // A wall counts as endlessly high.
    let rim = |x: usize| stacked.get(x).copied().unwrap_or(i32::MAX);
    let depth = |x: usize| rim(x.wrapping_sub(1)).min(rim(x + 1)) - stacked[x];
    let shafts: i32 = (0..width).map(|x| (depth(x) - 2).max(0)).sum();
    let lowest = heights.into_iter().min().unwrap_or(0);
    let blocked_well: i32 = well.iter().map(|height| (height - lowest).min(4)).sum();
    -(HOLE_COST * board.holes() as i32
        + STEP_COST * steps
        + SHAFT_COST * shafts
        + BLOCKED_WELL_COST * blocked_well)
}

pub(super) fn reward(board: &Board, at: Placement, lock: Lock, aim: Aim) -> i32 {
    let lines = i32::from(lock.lines);
    let waits_for_quad = keeps_well(board, aim) && board.holes() == 0;
    let for_lines = if lines < 4 && waits_for_quad { -LINE_REWARD } else { LINE_REWARD };
    lines * for_lines + i32::from(lock.attack) * ROW / 2 - i32::from(at.lowest()) * LANDING_ROW_COST
}
