//! The beam search that follows one choice. Each ply places one more piece.

use std::cmp::Reverse;

use fourfall_bot::Placement;

use super::evaluation::{LOST, scored_child};
use super::situation::{Node, Situation};

const BEAM_WIDTH: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Beam {
    plies_left: usize,
    /// The nodes of this ply that have yet to be expanded.
    frontier: Vec<Node>,
    /// The children of those that have been.
    children: Vec<Node>,
    /// The best value in the last ply that was completed.
    searched_value: i32,
    /// What the choice is worth before any search.
    immediate_value: i32,
}

impl Beam {
    pub(super) fn new(situation: &Situation, choice: Placement) -> Self {
        let node = scored_child(situation, &situation.root(), choice);
        Self {
            plies_left: situation.depth() - 1,
            frontier: vec![node],
            children: Vec::new(),
            searched_value: node.value,
            immediate_value: node.value,
        }
    }

    /// The immediate value counts a little: of two choices that lead to the same stack, the one that
    /// looks good at once is the better advice.
    pub(super) fn value(&self) -> i32 {
        self.searched_value + self.immediate_value / 4
    }

    pub(super) fn is_done(&self) -> bool {
        self.plies_left == 0
    }

    /// Expands one node, and returns the work that took, in nodes.
    pub(super) fn step(&mut self, situation: &Situation) -> u32 {
        let before = self.children.len();
        if let Some(node) = self.frontier.pop() {
            // A finished game has no placements, so it is carried to the next ply as it is.
            if node.is_over {
                self.children.push(node);
            }
            for placement in situation.placements(&node) {
                self.children.push(scored_child(situation, &node, placement));
            }
        }
        let added = (self.children.len() - before) as u32;
        if self.frontier.is_empty() {
            self.finish_ply();
        }
        added.max(1)
    }

    /// Keeps the best distinct children as the next frontier.
    fn finish_ply(&mut self) {
        self.children.sort_by_cached_key(|node| Reverse(node.value));
        self.searched_value = self.children.first().map_or(LOST, |node| node.value);
        for child in self.children.drain(..) {
            if self.frontier.len() == BEAM_WIDTH {
                break;
            }
            if !self.frontier.iter().any(|kept| kept.has_same_state(&child)) {
                self.frontier.push(child);
            }
        }
        self.plies_left -= 1;
    }
}
