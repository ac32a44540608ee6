//! What the network is told about a position. A change here needs a newly trained network.

use fourfall_engine::Piece;

use super::dig_features::{DIG_INPUTS, dig_inputs};
use super::indices::{Group, Indices, groups};
use super::outlook::Outlook;
use super::slots::{self, Columns, WALL, columns_with_caves, highest, roofed, supported, walled};
use super::snug_slots::{self, SPINNING, SnugSlot};
use crate::board::{FLOOR, SPAWN_COLUMNS, WIDTH};
use crate::{Board, Placement, Position, Rotation, Stack, TETROMINOES};

/// Which features a network reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureSet {
    Standard,
    /// Those, and then the length of back-to-back, the garbage, and the slots for every piece.
    League,
    /// Others altogether, about the stack that lies on top of garbage. It has no patterns.
    Dig,
}

impl FeatureSet {
    /// That of the network that plays best by a position's rules.
    pub fn for_rules_of(position: &Position) -> Self {
        let is_like_league = position.attack.has_surge() || position.moves.all_spins;
        if is_like_league { Self::League } else { Self::Standard }
    }

    pub const fn patterns(self) -> usize {
        if matches!(self, Self::Dig) { 0 } else { PATTERNS }
    }

    /// How many inputs the hidden layer has.
    pub const fn inputs(self) -> usize {
        match self {
            Self::Standard => STANDARD_INPUTS,
            Self::League => LEAGUE_INPUTS,
            Self::Dig => DIG_INPUTS,
        }
    }
}

/// The features that a position has.
#[derive(Clone, Default)]
pub struct Features {
    /// Facts that feed the hidden layer, below [`FeatureSet::inputs`].
    pub inputs: Indices,
    /// Local shapes with a weight of their own, below [`FeatureSet::patterns`].
    pub patterns: Indices,
}

/// A step between columns counts up to this many rows.
const STEEPEST: i32 = 4;
const STEPS: usize = 2 * STEEPEST as usize + 1;
const RISES: usize = 10;

groups! {
    STANDARD_INPUTS = 0;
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
    HELD: 8 * 2,
    COMBO: 8,
    T_IN_BAG: 7 * 2,
    I_IN_BAG: 7 * 2,
}

groups! {
    LEAGUE_INPUTS = STANDARD_INPUTS;
    BACK_TO_BACK: 20,
    GARBAGE_ROWS: 12,
    GARBAGE_GAP: 8 * 4,
    SNUG_SLOT: 3 * 3 * SnugSlot::READINESSES,
    SNUG_SLOT_HOLES: SnugSlot::READINESSES * 4,
}

groups! {
    PATTERNS = 0;
    SURFACE: (WIDTH - 3) * STEPS * STEPS * STEPS,
    AROUND_CAVE: 1 << 13,
}

impl Features {
    #[inline(always)]
    pub fn of(set: FeatureSet, stack: &Stack, outlook: Outlook) -> Self {
        if set == FeatureSet::Dig {
            return Self { inputs: dig_inputs(stack, outlook), patterns: Indices::default() };
        }
        // A slot that is ready is judged by what its spin would leave.
        let mut board = stack.board;
        let mut slots = [None; 2];
        let mut cave_columns = columns_with_caves(&board);
        for feature in &mut slots {
            let Some(slot) = slots::find(&board, cave_columns) else { break };
            let (index, lines) = slot_feature(&board, slot);
            *feature = Some(index);
            if lines < 2 {
                break;
            }
            board.place(slot);
            cave_columns = columns_with_caves(&board);
        }
        // Those that every position has come first, where the compiler knows their places.
        let mut features = Self::default();
        let heights = board.heights();
        let one_gap = rows_with_one_gap(&board);
        add_context(stack, outlook, &mut features);
        add_surface(&heights, one_gap, &mut features);
        add_cells(&board, &mut features);
        for index in slots.into_iter().flatten() {
            features.inputs.push(index);
        }
        add_caves(&board, cave_columns, one_gap, &mut features);
        if set == FeatureSet::League {
            features.inputs.push(BACK_TO_BACK.at(stack.streak.difficult as usize));
            add_garbage(stack, &mut features);
            // A piece is held snugly only under a roof.
            if cave_columns.next().is_some() {
                add_snug_slots(&board, outlook, &mut features);
            }
        }
        features
    }
}

#[inline(always)]
fn add_context(stack: &Stack, outlook: Outlook, features: &mut Features) {
    let Outlook { held, bag, contested, .. } = outlook;
    let inputs = &mut features.inputs;
    let held = held.map_or(TETROMINOES.len(), |piece| piece as usize);
    inputs.push(HELD.at(held * 2 + usize::from(stack.streak.difficult > 0)));
    inputs.push(COMBO.at(stack.streak.combo as usize));
    inputs.push(T_IN_BAG.at((bag.size() - 1) * 2 + usize::from(bag.contains(Piece::T))));
    inputs.push(I_IN_BAG.at((bag.size() - 1) * 2 + usize::from(bag.contains(Piece::I))));
    let middle = stack.board.columns[SPAWN_COLUMNS].iter().fold(0, |any, column| any | column);
    inputs.push(HEIGHT.at(stack.board.height().min(20) as usize * 2 + usize::from(contested)));
    inputs.push(MIDDLE_HEIGHT.at(64 - middle.trailing_zeros() as usize));
}

/// The input for how many cells each of a slot's rows lacks, and how many rows lack none.
#[inline(always)]
fn slot_feature(board: &Board, slot: Placement) -> (usize, usize) {
    // Three rows are counted in one sum: the product spreads three bits into a byte each.
    let mut filled = 0;
    for column in board.columns {
        filled += ((column << (slot.y - 1) >> 61) * 0x4081) & 0x01_01_01;
    }
    let gaps = |row: u32, own: usize| WIDTH - own - (filled >> (8 * row) & 0xff) as usize;
    if slot.rotation == Rotation::South {
        let (low, high) = (gaps(2, 1).min(4), gaps(1, 3).min(4));
        (FLAT_SLOT.at(low * 5 + high), usize::from(low == 0) + usize::from(high == 0))
    } else {
        let rows = [gaps(2, 1).min(3), gaps(1, 2).min(3), gaps(0, 1).min(3)];
        let whole = rows.iter().filter(|&&gaps| gaps == 0).count();
        (KICKED_SLOT.at(rows[0] * 16 + rows[1] * 4 + rows[2]), whole)
    }
}

#[inline(always)]
fn rows_with_one_gap(board: &Board) -> u64 {
    // The rows with at least one gap, and with at least two.
    let (mut one, mut two) = (0, 0);
    for column in board.columns {
        two |= one & !column;
        one |= !column;
    }
    one & !two
}

#[inline(always)]
fn add_surface(heights: &[u32; WIDTH], one_gap: u64, features: &mut Features) {
    let lowest = heights.iter().fold(u32::MAX, |lowest, &height| lowest.min(height));
    features.inputs.push(LOWEST.at(lowest as usize));
    features.inputs.push(READY_ROWS.at((one_gap << lowest).leading_ones() as usize));
    for (x, height) in heights.iter().enumerate() {
        features.inputs.push(RISE.at(x * RISES + ((height - lowest) as usize).min(RISES - 1)));
    }
    let mut steps = [0; WIDTH - 1];
    for (x, step) in steps.iter_mut().enumerate() {
        let rise = heights[x + 1] as i32 - heights[x] as i32;
        *step = (rise.clamp(-STEEPEST, STEEPEST) + STEEPEST) as usize;
        features.inputs.push(STEP.at(x * STEPS + *step));
    }
    for x in 0..WIDTH - 3 {
        let shape = steps[x..x + 3].iter().fold(x, |index, step| index * STEPS + step);
        features.patterns.push(SURFACE.at(shape));
    }
}

#[inline(always)]
fn add_cells(board: &Board, features: &mut Features) {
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
    features.inputs.push(HOLES.at(holes as usize));
    features.inputs.push(HOLED_ROWS.at(holed_rows.count_ones() as usize));
    features.inputs.push(ROW_CHANGES.at(changes as usize / 2));
    features.inputs.push(PARITY.at(filled.abs_diff(2 * dark) as usize / 2));
    // Whether the field can soon be emptied depends on the exact count.
    if let height @ 1..=5 = board.height() as usize {
        features.inputs.push(LOW_CELLS.at((height - 1) * 26 + filled as usize / 2));
    }
}

/// A cave is a run of covered cells in one column.
#[inline(always)]
fn add_caves(board: &Board, cave_columns: Columns, one_gap: u64, features: &mut Features) {
    let columns = walled(board);
    for x in cave_columns {
        let column = columns[x + WALL];
        let height = highest(column) + 1;
        let mut tops = roofed(column);
        while tops != 0 {
            let y = highest(tops);
            let cover = (height - y - 2).min(7) as usize;
            let depth = (supported(column) >> (63 - y)).trailing_zeros().min(3) as usize;
            let is_only_gap = usize::from(one_gap & (FLOOR >> y) != 0);
            features.inputs.push(CAVE.at((cover * 4 + depth) * 2 + is_only_gap));
            let three_rows = |i: usize| (supported(columns[x + i]) << y >> 61) as usize;
            let around =
                [0, 1, 3, 4].into_iter().fold(depth.min(1), |bits, i| bits << 3 | three_rows(i));
            features.patterns.push(AROUND_CAVE.at(around));
            tops &= tops - 1;
        }
    }
}

/// How much garbage there is, and how deep and how buried its highest gap is.
#[inline(always)]
fn add_garbage(stack: &Stack, features: &mut Features) {
    let rows = stack.garbage_rows;
    features.inputs.push(GARBAGE_ROWS.at(rows.count_ones() as usize));
    let top_row = rows & rows.wrapping_neg();
    if rows != 0
        && let Some(&column) = stack.board.columns.iter().find(|&column| column & top_row == 0)
    {
        let cover = (column & (top_row - 1)).count_ones().min(7) as usize;
        let depth = (supported(column) >> rows.trailing_zeros()).trailing_zeros().min(3) as usize;
        features.inputs.push(GARBAGE_GAP.at(cover * 4 + depth));
    }
}

#[inline(always)]
fn add_snug_slots(board: &Board, Outlook { held, bag, .. }: Outlook, features: &mut Features) {
    for (piece, slot) in SPINNING.into_iter().zip(snug_slots::find(board)) {
        let Some(SnugSlot { readiness, holes_mended }) = slot else { continue };
        // Mirror images share their inputs.
        let shape = match piece {
            Piece::T => 0,
            Piece::S | Piece::Z => 1,
            _ => 2,
        };
        let nearness = if held == Some(piece) { 2 } else { usize::from(bag.contains(piece)) };
        let kind = shape * 3 + nearness;
        features.inputs.push(SNUG_SLOT.at(kind * SnugSlot::READINESSES + readiness));
        features.inputs.push(SNUG_SLOT_HOLES.at(readiness * 4 + holes_mended.min(3)));
    }
}
