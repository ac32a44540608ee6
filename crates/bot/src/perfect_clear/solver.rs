//! The search for one perfect clear with one queue.

use fourfall_engine::Piece;
use rustc_hash::FxHashSet;

use super::parts::Part;
use super::problem::Problem;
use super::stage::Stage;
use super::tilings::{Supply, Tilings};
use crate::{Hold, Placement};

/// A search that can be resumed. A node is one piece tried, and takes some tens of nanoseconds.
///
/// ```
/// use fourfall_bot::{Board, Problem, Solver};
/// use fourfall_engine::{Mode, Piece};
///
/// let board = Board::from(&Mode::MARATHON.parse_board("XXXX..XXXX/XXXX..XXXX")?);
/// let mut solver = Solver::new(&Problem::new(board, 2).unwrap(), &[Piece::T, Piece::O]);
/// solver.run(1_000);
///
/// // The T is held.
/// assert_eq!(solver.solution().unwrap()[0].piece, Piece::O);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    tilings: Tilings,
    orders: OrderSearch,
    is_solved: bool,
}

/// Looks for an order in which the queue can play one tiling.
#[derive(Clone, Debug)]
struct OrderSearch {
    problem: Problem,
    start: Stage,
    queue: Vec<Piece>,
    line: Vec<Placement>,
    /// Each is the parts that were placed, and the piece in hold.
    dead_ends: FxHashSet<(u16, Option<Piece>)>,
    nodes: u64,
}

impl Solver {
    pub fn new(problem: &Problem, queue: &[Piece]) -> Self {
        Self::with_seed(problem, queue, None)
    }

    /// The seed decides which of the solutions it finds.
    pub fn shuffled(problem: &Problem, queue: &[Piece], seed: u64) -> Self {
        Self::with_seed(problem, queue, Some(seed))
    }

    fn with_seed(problem: &Problem, queue: &[Piece], seed: Option<u64>) -> Self {
        let queue = &queue[..queue.len().min(problem.pieces_in_reach())];
        let is_enough = queue.len() >= problem.pieces();
        let supply = if is_enough { Supply::of(queue.iter().copied()) } else { Supply::default() };
        let orders = OrderSearch {
            problem: *problem,
            start: Stage::new(problem),
            queue: queue.into(),
            line: Vec::new(),
            dead_ends: FxHashSet::default(),
            nodes: 0,
        };
        Self { tilings: Tilings::new(problem, supply, seed), orders, is_solved: false }
    }

    /// Searches about this many nodes or until it is done, and returns how many it took.
    pub fn run(&mut self, nodes: u32) -> u32 {
        self.orders.nodes = 0;
        while self.orders.nodes < nodes.into() && !self.is_done() {
            self.orders.nodes += 1;
            if let Some(tiling) = self.tilings.step() {
                self.is_solved = self.orders.can_play(tiling);
            }
        }
        self.orders.nodes.min(u32::MAX.into()) as u32
    }

    /// Drops the solution, so that the search goes on to one that fills the rows another way.
    pub fn look_for_another(&mut self) {
        self.is_solved = false;
        self.orders.line.clear();
    }

    pub fn is_done(&self) -> bool {
        self.is_solved || self.tilings.is_done()
    }

    /// In millionths of the work that finding no solution would take, roughly.
    pub fn progress(&self) -> u64 {
        self.tilings.progress()
    }

    /// In the order to play them, each on the board that the ones before have left.
    pub fn solution(&self) -> Option<&[Placement]> {
        self.is_solved.then_some(&self.orders.line)
    }
}

impl OrderSearch {
    fn can_play(&mut self, tiling: &[Part]) -> bool {
        self.dead_ends.clear();
        let held =
            if self.problem.hold == Hold::Never { None } else { self.queue.first().copied() };
        self.can_finish(tiling, 0, self.start, held)
    }

    fn can_finish(
        &mut self,
        tiling: &[Part],
        placed: u16,
        stage: Stage,
        held: Option<Piece>,
    ) -> bool {
        let depth = self.line.len();
        if depth == tiling.len() {
            return true;
        }
        let in_play =
            self.queue.get(depth + usize::from(self.problem.hold != Hold::Never)).copied();
        let may_swap = depth > 0 || self.problem.hold == Hold::Ready;
        for (index, part) in tiling.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 0)
        {
            let held_after = match Some(part.placement.piece) {
                piece if piece == in_play => held,
                piece if piece == held && may_swap => in_play,
                _ => continue,
            };
            self.nodes += 1;
            let placed = placed | 1 << index;
            let Some((next, placement)) = stage.after(part, self.problem.moves) else { continue };
            if !self.dead_ends.insert((placed, held_after)) {
                continue;
            }
            self.line.push(placement);
            if self.can_finish(tiling, placed, next, held_after) {
                return true;
            }
            self.line.pop();
        }
        false
    }
}
