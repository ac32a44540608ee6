//! What the network is told about a position. A change here needs a newly trained network.

use fourfall_engine::Piece;

use super::Outlook;
use super::slots::{self, WALL, highest, roofed, supported, walled};
use crate::board::{FLOOR, WIDTH};
use crate::{Board, Placement, Rotation, Stack};

/// Takes the indices of the features that a position has.
pub trait Features {
    /// A fact that feeds the hidden layer, below [`INPUTS`].
    fn input(&mut self, index: usize);
    /// A local shape with a weight of its own, below [`PATTERNS`].
    fn pattern(&mut self, index: usize);
}

/// A run of indices, for a count that stops at its end.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    len: usize,
}

impl Run {
    #[inline(always)]
    fn at(self, count: usize) -> usize {
        self.start + count.min(self.len - 1)
    }
}

/// Lays runs end to end, and names their total.
macro_rules! runs {
    ($total:ident = $start:expr;) => {
        pub const $total: usize = $start;
    };
    ($total:ident = $start:expr; $name:ident: $len:expr, $($rest:tt)*) => {
        const $name: Run = Run { start: $start, len: $len };
        runs!($total = $name.start + $name.len; $($rest)*);
    };
}

/// A step between columns counts up to this many rows.
const STEEPEST: i32 = 4;
const STEPS: usize = 2 * STEEPEST as usize + 1;
const RISES: usize = 10;

runs! {
    INPUTS = 0;
    HEIGHT: 2 * 21,
    MIDDLE_HEIGHT: 21,
    LOWEST: 16,
    RISE: WIDTH * RISES,
    STEP: (WIDTH - 1) * STEPS,
    HOLES: 16,
    HOLED_ROWS: 16,
    ROW_CHANGES: 24,
    READY_ROWS: 8,
    PARITY: 5,
    LOW_CELLS: 5 * 26,
    CAVE: 8 * 4 * 2,
    FLAT_SLOT: 5 * 5,
    KICKED_SLOT: 4 * 4 * 4,
    SPARE: 8 * 2,
    COMBO: 8,
    T_IN_BAG: 7 * 2,
    I_IN_BAG: 7 * 2,
}

runs! {
    PATTERNS = 0;
    SURFACE: (WIDTH - 3) * STEPS * STEPS * STEPS,
    AROUND_CAVE: 1 << 13,
}

/// Tells `features` of each that the position has.
#[inline(always)]
pub fn describe(stack: &Stack, outlook: Outlook, features: &mut impl Features) {
    let Outlook { spare, bag, contested } = outlook;
    let spare = spare.map_or(7, |piece| piece as usize);
    features.input(SPARE.at(spare * 2 + usize::from(stack.back_to_back)));
    features.input(COMBO.at(stack.combo.into()));
    features.input(T_IN_BAG.at((bag.size() - 1) * 2 + usize::from(bag.contains(Piece::T))));
    features.input(I_IN_BAG.at((bag.size() - 1) * 2 + usize::from(bag.contains(Piece::I))));

    let mut board = stack.board;
    let middle = board.columns[3..7].iter().fold(0, |any, column| any | column);
    features.input(HEIGHT.at(board.height().min(20) as usize * 2 + usize::from(contested)));
    features.input(MIDDLE_HEIGHT.at(64 - middle.trailing_zeros() as usize));

    // A slot that is ready is judged by what its spin would leave.
    for _ in 0..2 {
        let Some(slot) = slots::find(&board) else { break };
        features.input(unfilled_beside(&board, slot));
        let mut spun = board;
        if spun.place(slot) < 2 {
            break;
        }
        board = spun;
    }
    let heights = board.heights();
    let one_gap = rows_with_one_gap(&board);
    surface(&heights, one_gap, features);
    cells(&board, features);
    caves(&board, &heights, one_gap, features);
}

/// How many cells each of a slot's rows lacks, beside those of the T.
#[inline(always)]
fn unfilled_beside(board: &Board, slot: Placement) -> usize {
    let gaps = |dy: i8| {
        let row = FLOOR >> (slot.y + dy);
        board.columns.iter().filter(|&&column| column & row == 0).count()
    };
    if slot.rotation == Rotation::South {
        FLAT_SLOT.at((gaps(-1) - 1).min(4) * 5 + (gaps(0) - 3).min(4))
    } else {
        let [low, middle, high] = [gaps(-1) - 1, gaps(0) - 2, gaps(1) - 1].map(|it| it.min(3));
        KICKED_SLOT.at(low * 16 + middle * 4 + high)
    }
}

#[inline(always)]
fn rows_with_one_gap(board: &Board) -> u64 {
    let (mut one, mut two) = (0, 0);
    for column in board.columns {
        two |= one & !column;
        one |= !column;
    }
    one & !two
}

#[inline(always)]
fn surface(heights: &[u32; WIDTH], one_gap: u64, features: &mut impl Features) {
    let lowest = heights.iter().fold(u32::MAX, |lowest, &height| lowest.min(height));
    features.input(LOWEST.at(lowest as usize));
    features.input(READY_ROWS.at((one_gap << lowest).leading_ones() as usize));
    for (x, height) in heights.iter().enumerate() {
        features.input(RISE.at(x * RISES + ((height - lowest) as usize).min(RISES - 1)));
    }
    let mut steps = [0; WIDTH - 1];
    for (x, step) in steps.iter_mut().enumerate() {
        let rise = heights[x + 1] as i32 - heights[x] as i32;
        *step = (rise.clamp(-STEEPEST, STEEPEST) + STEEPEST) as usize;
        features.input(STEP.at(x * STEPS + *step));
    }
    for x in 0..WIDTH - 3 {
        let shape = steps[x..x + 3].iter().fold(x, |index, step| index * STEPS + step);
        features.pattern(SURFACE.at(shape));
    }
}

#[inline(always)]
fn cells(board: &Board, features: &mut impl Features) {
    const CHEQUERED: u64 = 0x5555_5555_5555_5555;
    let (mut holes, mut holed_rows, mut changes, mut filled, mut dark) = (0, 0, 0, 0, 0);
    for (x, &column) in board.columns.iter().enumerate() {
        let covered = column.wrapping_neg() & !column;
        holes += covered.count_ones();
        holed_rows |= covered;
        changes += board.columns.get(x + 1).map_or(0, |next| (next ^ column).count_ones());
        filled += column.count_ones();
        dark += (column & (CHEQUERED << (x % 2))).count_ones();
    }
    features.input(HOLES.at(holes as usize));
    features.input(HOLED_ROWS.at(holed_rows.count_ones() as usize));
    features.input(ROW_CHANGES.at(changes as usize / 2));
    features.input(PARITY.at(filled.abs_diff(2 * dark) as usize / 2));
    // Whether the field can soon be emptied depends on the exact count.
    if let height @ 1..=5 = board.height() as usize {
        features.input(LOW_CELLS.at((height - 1) * 26 + filled as usize / 2));
    }
}

/// A cave is a run of covered cells in one column.
#[inline(always)]
fn caves(board: &Board, heights: &[u32; WIDTH], one_gap: u64, features: &mut impl Features) {
    let columns = walled(board);
    for (x, height) in heights.iter().enumerate() {
        let column = columns[x + WALL];
        let mut tops = roofed(column);
        while tops != 0 {
            let y = highest(tops);
            let cover = (height - y - 2).min(7) as usize;
            let depth = (supported(column) >> (63 - y)).trailing_zeros().min(3) as usize;
            let is_only_gap = usize::from(one_gap & (FLOOR >> y) != 0);
            features.input(CAVE.at((cover * 4 + depth) * 2 + is_only_gap));
            let three_rows = |i: usize| (supported(columns[x + i]) << y >> 61) as usize;
            let around =
                [0, 1, 3, 4].into_iter().fold(depth.min(1), |bits, i| bits << 3 | three_rows(i));
            features.pattern(AROUND_CAVE.at(around));
            tops &= tops - 1;
        }
    }
}
