//! The share of a pattern's queues that have a perfect clear.

use fourfall_engine::Piece;

use super::parts::Part;
use super::pattern::{PackedQueue, Pattern};
use super::problem::Problem;
use super::solver::Solver;
use super::stage::Stage;
use super::tilings::{Supply, Tilings};
use crate::{Hold, Moves};

/// Up to this many pieces, every playable order is found first, and each queue is then looked up.
/// With more there are too many tilings to list, and each queue is solved by itself.
const MOST_PIECES_AT_ONCE: usize = 8;
const MOST_QUEUES_AT_ONCE: usize = 5_000_000;
const MOST_QUEUES_ONE_BY_ONE: usize = 250_000;

/// The pattern has more than this many queues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyQueues(pub usize);

/// A count that can be resumed. Pieces past those that the problem can reach are left off the
/// queues, and queues that are then the same count once.
pub struct Chance {
    problem: Problem,
    queues: Vec<PackedQueue>,
    length: usize,
    method: Method,
    checked: usize,
    solvable: usize,
}

enum Method {
    AtOnce(Box<(Tilings, Orders)>),
    OneByOne(Option<Box<Solver>>),
}

/// The orders of pieces in which some tiling can be played, as a tree.
struct Orders {
    start: Stage,
    moves: Moves,
    /// For each node and piece, the node that follows, or 0. The root is first.
    tree: Vec<[u32; 7]>,
    /// For the tiling at hand, by the parts placed: those that can come next and still finish it.
    next_parts: Vec<Option<u8>>,
    nodes: u64,
}

impl Chance {
    pub fn new(problem: &Problem, pattern: &Pattern) -> Result<Self, TooManyQueues> {
        let length = pattern.length().min(problem.pieces_in_reach());
        let is_small = problem.pieces() <= MOST_PIECES_AT_ONCE;
        let most = if is_small { MOST_QUEUES_AT_ONCE } else { MOST_QUEUES_ONE_BY_ONE };
        let queues = pattern.queues(length, most).ok_or(TooManyQueues(most))?;
        let method = if is_small && queues.len() > 1 {
            let supplies = queues.iter().map(|queue| Supply::of(queue.pieces(length)));
            let tilings =
                Tilings::new(problem, supplies.fold(Supply::default(), Supply::covering), None);
            let (start, moves) = (Stage::new(problem), problem.moves);
            let orders =
                Orders { start, moves, tree: vec![[0; 7]], next_parts: Vec::new(), nodes: 0 };
            Method::AtOnce(Box::new((tilings, orders)))
        } else {
            Method::OneByOne(None)
        };
        Ok(Self { problem: *problem, queues, length, method, checked: 0, solvable: 0 })
    }

    /// Works for about this many of a [`Solver`]'s nodes.
    pub fn run(&mut self, nodes: u32) {
        let mut left = u64::from(nodes);
        while left > 0 && self.result().is_none() {
            left = left.saturating_sub(self.step(left as u32));
        }
    }

    /// How many queues are solvable, and how many there are.
    pub fn result(&self) -> Option<(usize, usize)> {
        (self.checked == self.queues.len()).then_some((self.solvable, self.queues.len()))
    }

    /// In millionths, roughly.
    pub fn progress(&self) -> u64 {
        let of_queues = 1_000_000 * self.checked as u64 / self.queues.len() as u64;
        match &self.method {
            Method::AtOnce(search) if !search.0.is_done() => search.0.progress(),
            Method::OneByOne(Some(solver)) => {
                of_queues + solver.progress() / self.queues.len() as u64
            }
            _ => of_queues,
        }
    }

    fn step(&mut self, nodes: u32) -> u64 {
        let queue = || -> Vec<_> { self.queues[self.checked].pieces(self.length).collect() };
        let (is_solvable, spent) = match &mut self.method {
            Method::AtOnce(search) => {
                let (tilings, orders) = &mut **search;
                if !tilings.is_done() {
                    return 1 + tilings.step().map_or(0, |tiling| orders.add(tiling));
                }
                (orders.has_one_for(&self.problem, &queue()), self.length as u64)
            }
            Method::OneByOne(slot) => {
                let solver =
                    slot.get_or_insert_with(|| Box::new(Solver::new(&self.problem, &queue())));
                let spent = solver.run(nodes).into();
                let Some(solver) = slot.take_if(|solver| solver.is_done()) else { return spent };
                (solver.solution().is_some(), spent)
            }
        };
        self.checked += 1;
        self.solvable += usize::from(is_solvable);
        spent
    }
}

impl Orders {
    /// Returns the nodes that it took.
    fn add(&mut self, tiling: &[Part]) -> u64 {
        self.next_parts.clear();
        self.next_parts.resize(1 << tiling.len(), None);
        self.nodes = 0;
        if self.can_finish(tiling, 0, self.start) {
            self.add_to_tree(tiling, 0, 0);
        }
        self.nodes
    }

    fn can_finish(&mut self, tiling: &[Part], placed: usize, stage: Stage) -> bool {
        if placed.count_ones() as usize == tiling.len() {
            return true;
        }
        if let Some(parts) = self.next_parts[placed] {
            return parts != 0;
        }
        let mut parts = 0;
        for (index, part) in tiling.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 0)
        {
            self.nodes += 1;
            if let Some((next, _)) = stage.after(part, self.moves)
                && self.can_finish(tiling, placed | 1 << index, next)
            {
                parts |= 1 << index;
            }
        }
        self.next_parts[placed] = Some(parts);
        parts != 0
    }

    fn add_to_tree(&mut self, tiling: &[Part], placed: usize, node: usize) {
        let mut parts = self.next_parts[placed].unwrap_or(0);
        while parts != 0 {
            let index = parts.trailing_zeros() as usize;
            parts &= parts - 1;
            self.nodes += 1;
            let piece = tiling[index].placement.piece as usize;
            if self.tree[node][piece] == 0 {
                self.tree[node][piece] = self.tree.len() as u32;
                self.tree.push([0; 7]);
            }
            self.add_to_tree(tiling, placed | 1 << index, self.tree[node][piece] as usize);
        }
    }

    fn has_one_for(&self, problem: &Problem, queue: &[Piece]) -> bool {
        match (problem.hold, queue) {
            (Hold::Never, _) | (_, []) => self.follows(0, problem.pieces(), None, queue),
            (_, [first, rest @ ..]) => self.follows(0, problem.pieces(), Some(*first), rest),
        }
    }

    /// Whether the tree has a way on from this node, for `left` more pieces.
    fn follows(&self, node: usize, left: usize, held: Option<Piece>, queue: &[Piece]) -> bool {
        let (in_play, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
        let play = |piece: Option<Piece>, held| match piece.map(|it| self.tree[node][it as usize]) {
            None | Some(0) => false,
            Some(next) => self.follows(next as usize, left - 1, held, rest),
        };
        left == 0 || play(in_play, held) || (held != in_play && play(held, in_play))
    }
}
