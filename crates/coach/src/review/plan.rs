//! What the player went on to do, weighed as one more line.
//!
//! A *plan* runs from a placement to a spin, a quad or an all clear. It is valued as a whole, and
//! what it loses against the best line is shared among its pieces. A clear or a tuck that only mends
//! the stack ends it, so a misdrop that was repaired is never excused.

use fourfall_bot::{Placement, ROW, Style};
use fourfall_transcript::Turn;

use crate::aim::Aim;
use crate::lookahead::{Situation, cells_covered, cost_of_bot_value, full_rows};
use crate::moves::Move;

/// Three bags, which is as long as the longest openers take.
pub(super) const MOST_PIECES: usize = 21;
/// An all clear of four rows takes this many, and may clear lines in any way before its last.
const ALL_CLEAR_PIECES: usize = 10;

/// The first turn's share of what its plan loses against a line of `best_value`, if a plan worked.
pub(super) fn shared_cost<'a>(
    situation: &Situation,
    turns: impl Iterator<Item = &'a Turn> + Clone,
    best_value: i32,
) -> Option<u32> {
    if turns.clone().take(ALL_CLEAR_PIECES).any(|turn| turn.clear.emptied)
        && situation.aim != Aim::Dig
    {
        return Some(0);
    }
    if situation.aim != Aim::Attack {
        return None;
    }
    let style = Style::learned(&situation.position);
    // The plan is played again with no garbage, so that its value does not depend on the opponent.
    let mut position = situation.position.clone();
    let mut gained = -(std::mem::take(&mut position.stack.pending) as i32) * ROW;
    let (mut risen, mut has_tucked) = (0, false);
    // Openers are learned by heart, and some tuck a piece on the way to their spin.
    let is_opening = position.stack.pieces < MOST_PIECES as u32 && position.stack.garbage_rows == 0;
    // The cells that the first piece covered, and that no spin has made use of yet.
    let mut covered = Vec::new();
    let mut least: Option<u32> = None;
    for (pieces, turn) in (1..).zip(turns.take(MOST_PIECES)) {
        let Some(played) = Move::of_turn(turn).placement() else { break };
        let placement = Placement { spin: played.spin, ..played.moved(0, -risen) };
        let before = position.stack.board;
        if !before.fits(placement) {
            break;
        }
        let lock = position.stack.lock(placement, &position.attack, position.ms);
        gained += style.reward(&position.stack, placement, lock, position.contested);
        risen += turn.garbage.len() as i8;
        let is_spin = lock.lines > 0 && situation.values_spin(placement.spin);
        let pays = is_spin || lock.lines == 4;
        if pieces == 1 {
            covered = cells_covered(&before, placement);
        } else if is_spin {
            covered.retain(|&cell| !is_in_slot(cell, placement));
        } else if lock.lines > 0 && !pays {
            break;
        } else if placement.cells().iter().any(|it| covered.contains(it)) {
            covered.retain(|it| !placement.cells().contains(it));
            has_tucked = true;
        }
        if has_tucked && (!is_opening || lock.lines == 4) {
            break;
        }
        if u32::from(lock.lines) != turn.clear.lines {
            break;
        }
        let cleared = full_rows(&before, placement);
        for (_, y) in &mut covered {
            *y -= (cleared & ((1 << *y) - 1)).count_ones() as i8;
        }
        let heights = position.stack.board.heights();
        if pieces > 1 && pays && covered.iter().all(|&(x, y)| heights[x as usize] <= y as u32) {
            let value = cost_of_bot_value(Aim::Attack, gained + style.worth_at_rest(&position));
            let share = ((best_value - value).max(0) / pieces) as u32;
            least = Some(least.map_or(share, |least| least.min(share)));
        }
    }
    least
}

/// Whether an empty cell is one that a spinning piece fills or comes through.
fn is_in_slot((x, y): (i8, i8), spin: Placement) -> bool {
    spin.cells()
        .iter()
        .any(|&(own_x, own_y)| x.abs_diff(own_x) <= 1 && (own_y..=own_y + 2).contains(&y))
}
