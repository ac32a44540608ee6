//! What placements and stacks are worth. One hole costs about 100.

use fourfall_bot::Placement;
use fourfall_engine::Spin;

use super::line::LOST;
use super::shape::Shape;
use super::situation::{Node, SAFE_HEIGHT, Situation};
use crate::aim::Aim;
use crate::moves::is_tucked;

const ROW_WITH_HOLE_COST: i32 = 70;
const HOLE_COST: i32 = 25;
/// For each of the first [`MOST_COVER`] cells over a column's highest hole.
const COVER_COST: i32 = 8;
const MOST_COVER: u32 = 4;
/// For each piece that is played while a row has a hole, so that even a mended hole has a cost.
const HOLE_UPKEEP_COST: i32 = 10;
/// For each row of difference in height between neighbouring columns.
const BUMP_COST: i32 = 5;
/// For each row past [`SHALLOW_WELL`] of a well other than the main one.
const EXTRA_WELL_COST: i32 = 15;
const SHALLOW_WELL: u32 = 2;
/// Multiplies the square of the rows above [`SAFE_HEIGHT`].
const DANGER_COST: i32 = 3;
/// For the time that a soft drop takes.
const TUCK_COST: i32 = 20;

const LINE_REWARD: i32 = 10;
/// By the number of lines, in a game for points. Less than a quad wastes rows.
const CLEAR_REWARDS: [i32; 5] = [0, -15, -20, -20, 90];
const SPIN_LINE_REWARD: i32 = 60;
const MINI_LINE_REWARD: i32 = 30;
const PERFECT_CLEAR_REWARD: i32 = 200;
/// For each piece in view that a won game did not need.
const UNUSED_PIECE_REWARD: i32 = 10;

/// A judgement of a stack. These compare by `value` first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StackScore {
    value: i32,
    /// The cost of playing one piece on it, which stays after the stack has been mended.
    upkeep: i32,
}

/// The state after a placement, with its rewards and value.
pub(super) fn scored_child(situation: &Situation, parent: &Node, placement: Placement) -> Node {
    let (mut child, cleared_rows) = situation.play(parent, placement);
    let lines = cleared_rows.count_ones();
    let stack = score_stack(situation, &child);
    child.rewards += reward(situation, parent, &child, placement, lines) - stack.upkeep;
    child.value = child.rewards + stack.value;
    child
}

/// What a placement is worth in itself, apart from the stack that it leaves.
fn reward(
    situation: &Situation,
    parent: &Node,
    child: &Node,
    placement: Placement,
    lines: u32,
) -> i32 {
    let is_spin_clear = situation.values_spin(placement.spin) && lines > 0;
    let for_clear = match situation.aim {
        Aim::Clean | Aim::Dig => LINE_REWARD * lines as i32,
        _ if child.board.is_empty() => PERFECT_CLEAR_REWARD,
        _ if is_spin_clear && placement.spin == Spin::Mini => MINI_LINE_REWARD * lines as i32,
        _ if is_spin_clear => SPIN_LINE_REWARD * lines as i32,
        _ if lines < 4 && parent.board.height() > SAFE_HEIGHT => 0,
        _ => CLEAR_REWARDS[lines as usize],
    };
    let is_plain_tuck = !is_spin_clear && is_tucked(&parent.board, placement);
    if is_plain_tuck { for_clear - TUCK_COST } else { for_clear }
}

fn score_stack(situation: &Situation, node: &Node) -> StackScore {
    if node.is_won() {
        let unused = situation.queue.len().saturating_sub(node.queue_index) as i32;
        return StackScore { value: UNUSED_PIECE_REWARD * unused, upkeep: 0 };
    }
    if node.is_over {
        return StackScore { value: LOST, upkeep: 0 };
    }
    let shape = situation.shape_of(node);
    let as_it_is = score_shape(node, &shape);
    // The roof of a T-spin slot is no fault, so also judge the stack as the T would leave it.
    if shape.has_overhang()
        && let Some(spin) = situation.planned_spin(&node.board)
    {
        let mut after_spin = score_shape(node, &Shape::of(&spin.board_after));
        if situation.aim == Aim::Points {
            after_spin.value += SPIN_LINE_REWARD / 2 * spin.lines as i32;
        }
        return as_it_is.max(after_spin);
    }
    as_it_is
}

fn score_shape(node: &Node, shape: &Shape) -> StackScore {
    let rows_with_holes = shape.rows_with_holes().count_ones() as i32;
    let mut cost = ROW_WITH_HOLE_COST * rows_with_holes + surface_cost(shape);
    for (x, column) in shape.columns.iter().enumerate() {
        let holes = shape.holes(x);
        if holes != 0 {
            let highest_hole = holes.ilog2();
            let cover = (column >> highest_hole).count_ones().min(MOST_COVER);
            cost += HOLE_COST * holes.count_ones() as i32 + COVER_COST * cover as i32;
        }
    }
    let height = node.board.height();
    let excess = height.saturating_sub(SAFE_HEIGHT) as i32;
    cost += DANGER_COST * excess * excess;
    StackScore { value: -cost, upkeep: HOLE_UPKEEP_COST * rows_with_holes + height as i32 / 2 }
}

/// The cost of an uneven surface, leaving out the main well.
fn surface_cost(shape: &Shape) -> i32 {
    let well = shape.well();
    let mut cost = 0;
    let mut previous_height = None;
    for (x, &height) in shape.heights.iter().enumerate() {
        if x == well.x {
            continue;
        }
        if let Some(previous) = previous_height {
            let bump = height.abs_diff(previous) as i32;
            cost += BUMP_COST * bump + bump * bump / 2;
        }
        cost += EXTRA_WELL_COST * shape.depth(x).saturating_sub(SHALLOW_WELL) as i32;
        previous_height = Some(height);
    }
    cost
}
