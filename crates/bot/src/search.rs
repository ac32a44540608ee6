//! The search for the best placement: a beam over the known pieces that widens as it runs.
//!
//! Each ply keeps a heap of the placements that have been valued but not expanded. A sweep expands
//! the best few of each ply in turn, so there is an answer after the first sweep, and no later one
//! repeats work.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use fourfall_engine::{Attack, Piece};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::evaluation::{LOST, Outlook, discounted};
use crate::simd::with_simd;
use crate::{Bag, Hold, Moves, Placement, Position, Stack, Style, TopOut};

const MAX_PLIES: usize = 12;
/// This bounds the memory, at some 40 MB.
const MAX_EXPANDED: usize = 1 << 17;
/// Past the first ply, only the best few placements from a position are ever expanded.
const MAX_SIBLINGS: usize = 10;
/// About how many placements a piece has.
const USUAL_PLACEMENTS: u32 = 26;

/// A way to place the piece in play or, if the piece is another, the one that hold gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub placement: Placement,
    /// The worth of the best line found after it, where [`ROW`](crate::ROW) is a row of attack.
    pub value: i32,
    /// How many pieces that line has. Values compare well only at one depth.
    pub depth: u8,
}

/// A position that has been expanded.
#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    /// The piece that could be placed instead of the ply's own.
    spare: Option<Piece>,
    /// The rewards on the way here.
    gained: i32,
    /// Which of the choices the way begins with.
    choice: u16,
    /// The placement that led here. The root has none.
    reached_by: Option<Candidate>,
}

/// A placement that has been valued.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Candidate {
    value: i32,
    parent: u32,
    placement: Placement,
    /// Its place among the parent's placements, which also breaks ties.
    index: u16,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.value, other.parent, other.index).cmp(&(other.value, self.parent, self.index))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

struct Ply {
    piece: Piece,
    /// What is left once the piece has been dealt.
    bag: Bag,
    open: BinaryHeap<Candidate>,
    /// The most that was gained on a way to each position that has been expanded.
    best_gains: FxHashMap<(u64, Option<Piece>), i32>,
    best: Option<Candidate>,
}

/// A search that can be resumed. Its work is counted in nodes, which are placements valued, and the
/// same position and total give the same answer however the work is cut up.
pub struct Search {
    style: Style,
    moves: Moves,
    contested: bool,
    attack: Attack,
    top_out: TopOut,
    ms: u64,
    may_swap_first: bool,
    plies: Vec<Ply>,
    expanded: Vec<Node>,
    choices: Vec<Choice>,
    /// The sweep: its width, the ply that it has come to, and how many it has expanded there.
    width: u32,
    ply: usize,
    taken: u32,
    /// The widths of the sweeps before.
    swept: u32,
    nodes: u64,
    /// The sum of the budgets given so far.
    allowed: u64,
    /// Buffers that each expansion uses again.
    placements: Vec<Placement>,
    siblings: Vec<Candidate>,
}

impl Search {
    /// A search that has valued each choice by itself, and looked no further.
    pub fn new(position: &Position, style: Style) -> Self {
        // An empty hold is as good as one that holds the piece in play.
        let (spare, queue) = match (position.hold, position.held, &position.queue[..]) {
            (Hold::Ready, None, [first, rest @ ..]) if !rest.is_empty() => (Some(*first), rest),
            (Hold::Never, _, queue) => (None, queue),
            (_, held, queue) => (held, queue),
        };
        // The bag is known after the last piece, so work back from there.
        let mut bag = position.bag;
        let mut plies = Vec::with_capacity(queue.len());
        for &piece in queue.iter().rev() {
            plies.push(Ply {
                piece,
                bag: bag.unwrap_or(Bag::FULL),
                open: BinaryHeap::new(),
                best_gains: FxHashMap::default(),
                best: None,
            });
            bag = bag.map(|bag| bag.before(piece));
        }
        plies.reverse();
        plies.truncate(MAX_PLIES);
        let mut search = Self {
            style,
            moves: position.moves,
            contested: position.contested,
            attack: position.attack,
            top_out: position.top_out,
            ms: position.ms,
            may_swap_first: position.hold == Hold::Ready,
            plies,
            expanded: Vec::new(),
            choices: Vec::new(),
            width: 1,
            ply: 0,
            taken: 0,
            swept: 0,
            nodes: 0,
            allowed: 0,
            placements: Vec::new(),
            siblings: Vec::new(),
        };
        if !search.plies.is_empty() {
            let root =
                Node { stack: position.stack, spare, gained: 0, choice: 0, reached_by: None };
            search.expand(root, 0);
        }
        search
    }

    /// Starts with a beam that takes most of `nodes`, which uses a known budget better. Stopped
    /// much sooner, it will not have seen the last pieces.
    #[must_use]
    pub fn expecting(mut self, nodes: u32) -> Self {
        let has_spare = self.expanded.first().is_some_and(|root| root.spare.is_some());
        let pieces = if has_spare { 2 } else { 1 };
        let plies = self.plies.len().max(2) as u32 - 1;
        self.width = (nodes / (plies * pieces * USUAL_PLACEMENTS) * 3 / 4).max(1);
        self
    }

    /// Searches `nodes` more, give or take one position's placements, or until it is done.
    pub fn run(&mut self, nodes: u32) {
        self.allowed += u64::from(nodes);
        while self.nodes < self.allowed && !self.is_done() {
            self.step();
        }
    }

    /// Whether more work would change nothing.
    pub fn is_done(&self) -> bool {
        self.expanded.len() >= MAX_EXPANDED || self.plies.iter().all(|ply| ply.open.is_empty())
    }

    /// The work so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Every choice that the style allows, best first.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = self.choices.clone();
        choices.sort_by_key(|choice| Reverse((choice.depth, choice.value)));
        choices
    }

    /// The best placements found, in the order to play them.
    pub fn line(&self) -> Vec<Placement> {
        let mut next = self.plies.iter().rev().find_map(|ply| ply.best);
        let mut line = Vec::new();
        while let Some(candidate) = next {
            line.push(candidate.placement);
            next = self.expanded[candidate.parent as usize].reached_by;
        }
        line.reverse();
        line
    }

    fn step(&mut self) {
        if self.taken < self.width
            && let Some(candidate) = self.plies[self.ply].open.pop()
        {
            if self.try_expand(candidate) {
                self.taken += 1;
            }
            return;
        }
        self.ply += 1;
        self.taken = 0;
        if self.ply + 1 >= self.plies.len() {
            self.swept = self.swept.saturating_add(self.width);
            self.ply = 0;
            self.width = self.swept.div_ceil(3);
        }
    }

    /// Returns false if its position was already reached in a way that is as good.
    fn try_expand(&mut self, candidate: Candidate) -> bool {
        let mut node = self.expanded[candidate.parent as usize];
        let ply = &mut self.plies[self.ply];
        let lock = node.stack.lock(candidate.placement, &self.attack, self.ms);
        let reward = self.style.reward(&node.stack, candidate.placement, lock, self.contested);
        node.gained += discounted(reward, self.ply);
        node.reached_by = Some(candidate);
        if candidate.placement.piece != ply.piece {
            node.spare = Some(ply.piece);
        }
        if self.ply == 0 {
            node.choice = candidate.index;
        }
        let key = (fingerprint(&node.stack, &self.attack), node.spare);
        let most = ply.best_gains.entry(key).or_insert(i32::MIN);
        let is_better = node.gained > *most;
        if is_better {
            *most = node.gained;
            self.expand(node, self.ply + 1);
        }
        is_better
    }

    fn expand(&mut self, node: Node, depth: usize) {
        self.value_placements(&node, depth);
        self.expanded.push(node);
        // A position with no placement is work too.
        self.nodes += self.siblings.len().max(1) as u64;
        let Some(&best) = self.siblings.iter().max() else { return };
        let is_last = depth + 1 == self.plies.len();
        let ply = &mut self.plies[depth];
        ply.best = ply.best.max(Some(best));
        if depth == 0 {
            let choice =
                |it: &Candidate| Choice { placement: it.placement, value: it.value, depth: 1 };
            self.choices = self.siblings.iter().map(choice).collect();
        } else {
            let choice = &mut self.choices[usize::from(node.choice)];
            let line_depth = depth as u8 + 1;
            if (line_depth, best.value) > (choice.depth, choice.value) {
                choice.depth = line_depth;
                choice.value = best.value;
            }
            if !is_last && self.siblings.len() > MAX_SIBLINGS {
                self.siblings.select_nth_unstable_by(MAX_SIBLINGS, |a, b| b.cmp(a));
                self.siblings.truncate(MAX_SIBLINGS);
            }
        }
        if !is_last {
            ply.open.extend(self.siblings.iter().filter(|it| it.value > LOST / 2));
        }
    }

    fn value_placements(&mut self, node: &Node, depth: usize) {
        let Ply { piece, bag, .. } = &self.plies[depth];
        let board = &node.stack.board;
        let moves = Moves { clutch: self.top_out.raises_spawn(&node.stack), ..self.moves };
        self.placements.clear();
        moves.add_placements(board, *piece, &mut self.placements);
        let may_swap = depth > 0 || self.may_swap_first;
        if may_swap
            && let Some(spare) = node.spare
            && spare != *piece
        {
            moves.add_placements(board, spare, &mut self.placements);
        }
        self.style.keep_allowed(board, &mut self.placements);
        self.siblings.clear();
        let parent = self.expanded.len() as u32;
        let Self { contested, top_out, ms, ref attack, .. } = *self;
        with_simd!(_simd => {
            for (index, &placement) in self.placements.iter().enumerate() {
                let mut stack = node.stack;
                let lock = stack.lock(placement, attack, ms);
                let held = if placement.piece == *piece { node.spare } else { Some(*piece) };
                let worth = if top_out.locks_out(placement) {
                    2 * LOST
                } else if top_out.may_block_out(&stack) {
                    LOST
                } else {
                    let surge = attack.surge(stack.streak, ms);
                    self.style.worth(&stack, Outlook { held, bag: *bag, contested, surge })
                };
                let reward = self.style.reward(&stack, placement, lock, contested);
                let value = node.gained + discounted(reward, depth) + discounted(worth, depth + 1);
                self.siblings.push(Candidate { value, parent, placement, index: index as u16 });
            }
        });
    }
}

/// The same on every machine, which a library's hash of the stack is not.
fn fingerprint(stack: &Stack, attack: &Attack) -> u64 {
    // With no surge, one more difficult clear changes too little to search a position again.
    let difficult = stack.streak.difficult.min(if attack.has_surge() { u32::MAX } else { 1 });
    let [combo, difficult, pending] =
        [stack.streak.combo, difficult, stack.pending].map(|count| count as u8);
    let counters = u64::from_le_bytes([combo, difficult, pending, 0, 0, 0, 0, 0]);
    let mix = |hash: u64, word: &u64| {
        (hash ^ (hash >> 29) ^ word.swap_bytes()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    stack.board.columns.iter().fold(counters << 40, mix)
}
