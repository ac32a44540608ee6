//! What placements and stacks are worth. One hole costs about 100.

use fourfall_bot::Placement;
use fourfall_engine::Spin;

use super::{Aim, Line, Shape, Sight};
use crate::finesse::is_tucked;

pub(super) const LOST: i32 = -5_000;

const ROW_WITH_HOLE: i32 = 70;
const HOLE: i32 = 25;
/// For each of the first few cells over a column's highest hole.
const COVER: i32 = 8;
/// For each piece that is played while a row has a hole, so that even a mended one costs.
const UPKEEP: i32 = 10;
const STEP: i32 = 5;
/// For each row past the second of a well beside the main one.
const SHAFT: i32 = 15;
/// Above this height, the stack costs by the square, and any line is welcome.
const CALM: u32 = 11;
const DANGER: i32 = 3;
/// For each cell over the gaps of the top rows of rubble.
const OVER_GAP: [i32; 3] = [35, 15, 5];
const LINE: i32 = 10;
const DUG_ROW: i32 = 90;
/// For the time that a soft drop takes.
const TUCK: i32 = 20;
const FOR_POINTS: [i32; 5] = [0, -15, -20, -20, 90];
const SPIN_LINE: i32 = 60;
const EMPTIED: i32 = 200;
/// For each piece that a won game does not need.
const SPARED_PIECE: i32 = 10;

/// What a lock that led from one line to another is worth in itself.
pub(super) fn reward(sight: &Sight, from: &Line, at: Placement, lines: u32, to: &Line) -> i32 {
    let for_spin = if at.spin == Spin::Full { lines as i32 } else { 0 };
    let tuck = if for_spin == 0 && is_tucked(&from.board, at) { TUCK } else { 0 };
    let own = match sight.aim {
        Aim::Clean => LINE * lines as i32,
        Aim::Dig => DUG_ROW * (from.rubble - to.rubble) as i32,
        Aim::Points if to.board.is_empty() => EMPTIED,
        Aim::Points if for_spin > 0 => SPIN_LINE * for_spin,
        Aim::Points if lines < 4 && from.board.height() > CALM => 0,
        Aim::Points => FOR_POINTS[lines as usize],
    };
    own - tuck
}

/// What a stack promises, and what it costs to play a piece on.
pub(super) fn promise(sight: &Sight, line: &Line) -> (i32, i32) {
    if line.is_won() {
        return (SPARED_PIECE * sight.queue.len().saturating_sub(line.next) as i32, 0);
    } else if line.is_over {
        return (LOST, 0);
    }
    let shape = Shape::of(&line.board);
    let plain = appraise(line, &shape);
    // The roof of a slot is no fault: judge the stack as the T will leave it.
    let spin = shape.has_overhang().then(|| sight.planned_spin(&line.board));
    let Some((lines, after)) = spin.flatten() else { return plain };
    let (promise, upkeep) = appraise(line, &Shape::of(&after));
    let points = if sight.aim == Aim::Points { SPIN_LINE / 2 * lines as i32 } else { 0 };
    plain.max((promise + points, upkeep))
}

fn appraise(line: &Line, shape: &Shape) -> (i32, i32) {
    let own_rows = !0 << line.rubble;
    let rows = (shape.rows_with_holes() & own_rows).count_ones() as i32;
    let mut cost = ROW_WITH_HOLE * rows + roughness(shape);
    for (x, column) in shape.columns.iter().enumerate() {
        if let holes @ 1.. = shape.holes(x) & own_rows {
            let cover = (column >> holes.ilog2()).count_ones().min(4);
            cost += HOLE * holes.count_ones() as i32 + COVER * cover as i32;
        }
    }
    for (y, price) in (0..line.rubble).rev().zip(OVER_GAP) {
        let over = shape.gap(y).map_or(0, |x| (shape.columns[x] & own_rows).count_ones());
        cost += price * over as i32;
    }
    let excess = line.board.height().saturating_sub(CALM) as i32;
    (-cost - DANGER * excess * excess, UPKEEP * rows + line.board.height() as i32 / 2)
}

/// The steps of the surface, leaving out one well.
fn roughness(shape: &Shape) -> i32 {
    let (well, _) = shape.well();
    let (mut cost, mut before) = (0, None);
    for (x, &height) in shape.heights.iter().enumerate().filter(|&(x, _)| x != well) {
        let step = before.replace(height).map_or(0, |before| height.abs_diff(before)) as i32;
        cost += STEP * step + step * step / 2 + SHAFT * shape.depth(x).saturating_sub(2) as i32;
    }
    cost
}
