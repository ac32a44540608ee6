//! Whether the pieces that a player can see make an all clear.

use fourfall_engine::Piece;

use super::problem::Problem;
use super::solver::Solver;
use crate::{Hold, Placement, Position};

/// It tries each height that those pieces could fill, the lowest first.
#[derive(Clone, Debug)]
pub struct AllClearInView {
    /// The next one last.
    problems: Vec<Problem>,
    queue: Vec<Piece>,
    solver: Option<Solver>,
}

impl AllClearInView {
    pub fn new(position: &Position) -> Self {
        let held = position.held.filter(|_| position.hold != Hold::Never);
        let queue: Vec<_> = held.into_iter().chain(position.queue.iter().copied()).collect();
        let mut problems: Vec<_> = Problem::at_every_height(position.stack.board)
            .filter(|problem| problem.pieces() <= queue.len())
            .map(|problem| Problem { moves: position.moves, hold: position.hold, ..problem })
            .collect();
        problems.reverse();
        Self { problems, queue, solver: None }
    }

    /// Searches about this many of a [`Solver`]'s nodes.
    pub fn run(&mut self, mut nodes: u32) {
        while nodes > 0 && !self.is_done() {
            match &mut self.solver {
                Some(solver) if !solver.is_done() => {
                    nodes = nodes.saturating_sub(solver.run(nodes));
                }
                _ => self.solver = self.problems.pop().map(|it| Solver::new(&it, &self.queue)),
            }
        }
    }

    pub fn is_done(&self) -> bool {
        let has_tried_all =
            self.problems.is_empty() && self.solver.as_ref().is_none_or(Solver::is_done);
        has_tried_all || self.solution().is_some()
    }

    pub fn solution(&self) -> Option<&[Placement]> {
        self.solver.as_ref()?.solution()
    }
}
