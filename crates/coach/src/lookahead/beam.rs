//! A beam search after one choice, by the coach's own values. Each ply places one more piece.

use std::cmp::Reverse;

use fourfall_bot::Placement;

use super::evaluation::scored_child;
use super::line::{LOST, Line};
use super::situation::{Node, Situation};

/// A line pays for a hole again at each ply. Dividing by this brings that back to the coach's unit.
const RECHARGES: i32 = 2;

/// Every choice, best first by what it is worth before any search.
pub(super) fn choices(situation: &Situation) -> Vec<Placement> {
    let root = situation.root();
    let mut choices = situation.placements(&root);
    choices.sort_by_cached_key(|&choice| Reverse(scored_child(situation, &root, choice).value));
    choices
}

pub(super) fn follow(situation: &Situation, choice: Placement, width: usize) -> Line {
    let first = scored_child(situation, &situation.root(), choice);
    let mut beam = vec![(first, vec![choice])];
    for _ in 1..situation.depth() {
        beam = next_ply(situation, &beam, width);
    }
    match beam.into_iter().next() {
        // Of two choices that lead to the same stack, the one that looks good at once is the better
        // advice.
        Some((last, placements)) => {
            Line { placements, value: (last.value + first.value / 4) / RECHARGES }
        }
        None => Line { placements: vec![choice], value: LOST },
    }
}

/// A state, and the placements that lead to it.
type Way = (Node, Vec<Placement>);

/// The best distinct children, best first.
fn next_ply(situation: &Situation, beam: &[Way], width: usize) -> Vec<Way> {
    let mut children = Vec::new();
    for (node, way) in beam {
        // A finished game has no placements, so it is carried to the next ply as it is.
        if node.is_over {
            children.push((*node, way, None));
        }
        for placement in situation.placements(node) {
            children.push((scored_child(situation, node, placement), way, Some(placement)));
        }
    }
    children.sort_by_cached_key(|(node, ..)| Reverse(node.value));
    let mut kept: Vec<Way> = Vec::new();
    for (child, way, placement) in children {
        if kept.len() == width {
            break;
        }
        if !kept.iter().any(|(other, _)| other.has_same_state(&child)) {
            kept.push((child, way.iter().copied().chain(placement).collect()));
        }
    }
    kept
}
