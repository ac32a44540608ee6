//! Pieces that stay rigid after a clear. A stone is a group of joined blocks.

use crate::board::{CellSet, MAX_HEIGHT, MAX_WIDTH};
use crate::{Board, Side};

/// The cells of every stone that the floor does not support, directly or through other stones.
pub(crate) fn loose(board: &Board) -> CellSet {
    let mut loose = *board.filled();
    let mut supported: Vec<_> = (0..board.size().0).map(|x| (x, 0)).collect();
    while let Some((x, y)) = supported.pop() {
        let Some(block) = board.get(x, y) else { continue };
        if !contains(&loose, x, y) {
            continue;
        }
        loose[y as usize] &= !(1 << x);
        // A block supports the one on top of it, and the rest of its own stone.
        for side in Side::ALL {
            if side == Side::Up || block.joins(side) {
                supported.push(side.of(x, y));
            }
        }
    }
    loose
}

pub(crate) fn contains(cells: &CellSet, x: i8, y: i8) -> bool {
    (0..MAX_HEIGHT as i8).contains(&y)
        && (0..MAX_WIDTH as i8).contains(&x)
        && cells[y as usize] >> x & 1 == 1
}

/// Moves the `loose` cells down one row together.
pub(crate) fn fall(board: &mut Board, loose: &CellSet) {
    let (width, height) = board.size();
    for y in 1..height {
        for x in (0..width).filter(|&x| contains(loose, x, y)) {
            board.set(x, y - 1, board.get(x, y));
            board.set(x, y, None);
        }
    }
}
