//! What the digging network is told. Heights count from the top of the garbage, so it plays the same
//! however much of that there is. A change here needs a newly trained network.

use super::indices::{Group, Indices, groups};
use super::outlook::Outlook;
use crate::board::{FLOOR, WIDTH};
use crate::{Stack, TETROMINOES};

/// How many of the highest gaps, and of the rows over the garbage, are described one by one.
const GAPS: usize = 4;
const ROWS: usize = 6;
const HEIGHTS: usize = 6;
const STEEPEST: i32 = 3;
const STEPS: usize = 2 * STEEPEST as usize + 1;
/// A neighbour is this much higher than a gap's column, from 2 lower to 3 higher. A wall is the last.
const RIMS: usize = 6;

groups! {
    pub(super) DIG_INPUTS = 0;
    HELD: 8,
    HEIGHT: 12,
    HOLES: 8,
    COLUMN: WIDTH * HEIGHTS,
    STEP: (WIDTH - 1) * STEPS,
    GAP_COVER: GAPS * (2 * HEIGHTS + 1),
    GAP_RIMS: 3 * RIMS * RIMS,
    GAP_DISTANCE: (GAPS - 1) * 4,
    ROW_GAPS: ROWS * 9 * 3,
    ROW_RUNS: 3 * 4 * 3,
}

#[inline(always)]
pub(super) fn dig_inputs(stack: &Stack, outlook: Outlook) -> Indices {
    let garbage_height = 64 - stack.garbage_rows.trailing_zeros();
    let columns = stack.board.columns.map(|column| column << garbage_height);
    let heights = columns.map(|column| 64 - column.trailing_zeros() as usize);
    let mut inputs = Indices::default();
    inputs.push(HELD.at(outlook.held.map_or(TETROMINOES.len(), |piece| piece as usize)));
    add_surface(&columns, &heights, &mut inputs);

    // The rows that have to clear before the first gap, and before the second, is open.
    let mut covering = [0; GAPS];
    let mut last_gap = None;
    for (nth, covering) in covering.iter_mut().enumerate() {
        let Some(y) = garbage_height.checked_sub(nth as u32 + 1) else {
            inputs.push(GAP_COVER.at(nth * (2 * HEIGHTS + 1) + 2 * HEIGHTS));
            continue;
        };
        let gap =
            stack.board.columns.iter().position(|column| column & FLOOR >> y == 0).unwrap_or(0);
        *covering = columns[gap];
        add_gap(nth, gap, &heights, &mut inputs);
        if let Some(last) = last_gap.replace(gap) {
            inputs.push(GAP_DISTANCE.at((nth - 1) * 4 + gap.abs_diff(last).min(3)));
        }
    }
    add_rows(&columns, covering, &mut inputs);
    inputs
}

#[inline(always)]
fn add_surface(columns: &[u64; WIDTH], heights: &[usize; WIDTH], inputs: &mut Indices) {
    let holes: u32 =
        columns.iter().map(|&column| (column.wrapping_neg() & !column).count_ones()).sum();
    inputs.push(HOLES.at(holes as usize));
    inputs.push(HEIGHT.at(heights.iter().fold(0, |highest, &height| highest.max(height))));
    for (x, &height) in heights.iter().enumerate() {
        inputs.push(COLUMN.at(x * HEIGHTS + height.min(HEIGHTS - 1)));
    }
    for x in 0..WIDTH - 1 {
        let step = (heights[x + 1] as i32 - heights[x] as i32).clamp(-STEEPEST, STEEPEST);
        inputs.push(STEP.at(x * STEPS + (step + STEEPEST) as usize));
    }
}

#[inline(always)]
fn add_gap(nth: usize, x: usize, heights: &[usize; WIDTH], inputs: &mut Indices) {
    let is_at_wall = usize::from(x == 0 || x == WIDTH - 1);
    inputs
        .push(GAP_COVER.at(nth * (2 * HEIGHTS + 1) + 2 * heights[x].min(HEIGHTS - 1) + is_at_wall));
    if nth < 3 {
        let rim = |side: usize| {
            heights
                .get(side)
                .map_or(RIMS - 1, |it| (it + 2).saturating_sub(heights[x]).min(RIMS - 1))
        };
        inputs.push(GAP_RIMS.at((nth * RIMS + rim(x.wrapping_sub(1))) * RIMS + rim(x + 1)));
    }
}

/// For each row, how many cells it lacks, in how many runs, and how soon it has to clear.
#[inline(always)]
fn add_rows(columns: &[u64; WIDTH], covering: [u64; GAPS], inputs: &mut Indices) {
    for y in 0..ROWS {
        let mut row = 0_u32;
        for (x, column) in columns.iter().enumerate() {
            row |= ((column >> (63 - y)) as u32 & 1) << x;
        }
        if row == 0 {
            break;
        }
        let urgency = covering[..2].iter().position(|rows| rows & FLOOR >> y != 0).unwrap_or(2);
        inputs.push(ROW_GAPS.at((y * 9 + row.count_ones() as usize - 1) * 3 + urgency));
        if y < 3 {
            let empty = !row & ((1 << WIDTH) - 1);
            let runs = (empty & !(empty << 1)).count_ones() as usize;
            inputs.push(ROW_RUNS.at((y * 4 + (runs - 1).min(3)) * 3 + urgency));
        }
    }
}
