//! The rules of thumb of a player who knows no spins.

use super::ROW;
use crate::board::WIDTH;
use crate::{Board, Lock, Placement};

const HOLE: i32 = 2 * ROW;
const STEP: i32 = ROW / 6;
/// For each row of a shaft past the second, since only an I fills that.
const SHAFT: i32 = ROW / 2;
const LANDING_ROW: i32 = ROW / 5;
const LINE: i32 = ROW / 2;
/// For each cell in the column that is kept for quads.
const PLUG: i32 = ROW;
/// Above this height, any line is welcome.
const CALM: u32 = 10;

fn waits_for_quad(board: &Board, quads: bool) -> bool {
    quads && board.height() <= CALM && board.holes() == 0
}

pub(super) fn worth(board: &Board, quads: bool) -> i32 {
    let heights = board.heights().map(|height| height as i32);
    let width = WIDTH - usize::from(quads && board.height() <= CALM);
    let (stacked, kept) = heights.split_at(width);
    let steps: i32 = stacked.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let rim = |x: usize| stacked.get(x).copied().unwrap_or(i32::MAX);
    let depth = |x: usize| rim(x.wrapping_sub(1)).min(rim(x + 1)) - stacked[x];
    let shafts: i32 = (0..width).map(|x| (depth(x) - 2).max(0)).sum();
    let lowest = heights.into_iter().min().unwrap_or(0);
    let plugs: i32 = kept.iter().map(|height| (height - lowest).min(4)).sum();
    -(HOLE * board.holes() as i32 + STEP * steps + SHAFT * shafts + PLUG * plugs)
}

pub(super) fn reward(board: &Board, at: Placement, lock: Lock, quads: bool) -> i32 {
    let lines = i32::from(lock.lines);
    let for_lines = if lines < 4 && waits_for_quad(board, quads) { -LINE } else { LINE };
    lines * for_lines + i32::from(lock.attack) * ROW / 2 - i32::from(at.lowest()) * LANDING_ROW
}
