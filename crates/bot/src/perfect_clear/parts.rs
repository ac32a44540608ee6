//! Where a piece can end up in the finished picture, in which no row is ever taken out.

use fourfall_engine::Spin;

use super::problem::Problem;
use crate::board::WIDTH;
use crate::{Placement, Rotation, TETROMINOES};

const STRIDE: usize = Problem::MOST_ROWS as usize;
pub(super) const CELLS: usize = WIDTH * STRIDE;

/// A bit for each cell, column by column, so that the lowest bit is at the left.
pub(super) type Picture = u128;

/// One piece of a picture. It is split if rows between its own had cleared before it was placed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) cells: Picture,
    /// A bit for each row that splits it.
    pub(super) skipped_rows: u16,
    pub(super) lowest_row: u8,
    /// As it would be placed if no row under it had cleared.
    pub(super) placement: Placement,
}

fn cell(x: i8, y: u32) -> Picture {
    1 << (x as usize * STRIDE + y as usize)
}

/// The problem's stack, with everything above its height filled too.
pub(super) fn starting_picture(problem: &Problem) -> Picture {
    let mut empty = 0;
    for x in 0..WIDTH as i8 {
        for y in (0..problem.height).filter(|&y| !problem.board.blocks(x, y as i8)) {
            empty |= cell(x, y);
        }
    }
    !empty
}

/// A bit for each row that is full.
pub(super) fn full_rows(picture: Picture) -> u16 {
    (0..WIDTH).fold(u16::MAX, |rows, x| rows & (picture >> (x * STRIDE)) as u16)
}

/// Every part that fits.
pub(super) fn all_parts(problem: &Problem) -> Vec<Part> {
    let start = starting_picture(problem);
    let mut parts = Vec::new();
    for piece in TETROMINOES {
        for rotation in Rotation::ALL {
            let shape = Placement { piece, rotation, x: 0, y: 0, spin: Spin::None };
            if shape.canonical().rotation != rotation {
                continue;
            }
            let on_floor = shape.moved(0, -shape.lowest());
            let rows_needed =
                on_floor.cells().iter().map(|&(_, y)| y as u32 + 1).max().unwrap_or(0);
            for rows in (1..1_u16 << problem.height).filter(|it| it.count_ones() == rows_needed) {
                let placed =
                    (0..WIDTH as i8).filter_map(|x| part_in_rows(on_floor.moved(x, 0), rows));
                parts.extend(placed.filter(|part| part.cells & start == 0));
            }
        }
    }
    parts
}

/// Spreads a piece that stands on the floor over these rows. `None` if it is through a wall.
fn part_in_rows(on_floor: Placement, rows: u16) -> Option<Part> {
    let nth_row = |n| (0..n).fold(rows, |left, _| left & (left - 1)).trailing_zeros();
    let mut cells = 0;
    for (x, y) in on_floor.cells() {
        if !(0..WIDTH as i8).contains(&x) {
            return None;
        }
        cells |= cell(x, nth_row(y));
    }
    let (lowest, highest) = (rows.trailing_zeros(), rows.ilog2());
    let spanned = (1 << highest) - (1 << lowest);
    Some(Part {
        cells,
        skipped_rows: spanned & !rows,
        lowest_row: lowest as u8,
        placement: on_floor.moved(0, lowest as i8),
    })
}
