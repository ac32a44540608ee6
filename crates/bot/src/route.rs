//! The cheapest presses from one place to another, by Dijkstra's search over single moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::{HEIGHT, WIDTH};
use crate::{Board, Moves, Placement, Step};

/// A soft drop takes long, so it costs more than any way round it from above. Of two equal routes,
/// the one whose steps come first here wins.
const COSTS: [(Step, u16); 9] = [
    (Step::Left, 16),
    (Step::Right, 16),
    (Step::SlideLeft, 17),
    (Step::SlideRight, 17),
    (Step::Clockwise, 16),
    (Step::CounterClockwise, 16),
    (Step::HalfTurn, 17),
    (Step::Sink, 64),
    (Step::Down, 80),
];

/// One for each spin, rotation and cell.
const STATES: usize = 3 * 4 * WIDTH * HEIGHT as usize;

fn state_index(at: Placement) -> usize {
    let pose = at.spin as usize * 4 + at.rotation as usize;
    (pose * WIDTH + at.x as usize) * HEIGHT as usize + at.y as usize
}

struct Visit {
    at: Placement,
    /// The visit before, and the step from it.
    came_from: Option<(usize, Step)>,
}

impl Moves {
    /// The fewest presses after which a hard drop gives the cells and spin of `to`, with soft drops
    /// only where they are needed.
    pub fn route(self, board: &Board, from: Placement, to: Placement) -> Option<Vec<Step>> {
        let to = to.canonical();
        let arrives = |at: Placement| {
            let above = at.canonical();
            (above.rotation, above.x) == (to.rotation, to.x) && board.dropped(above) == to
        };
        let (visits, found) = self.explore(board, from, arrives);
        let mut steps = Vec::new();
        let mut index = found?;
        while let Some((before, step)) = visits[index].came_from {
            steps.push(step);
            index = before;
        }
        steps.reverse();
        Some(steps)
    }

    /// Every resting place that a piece can reach from where it is, once for each spin. From the
    /// spawn, [`placements`](Self::placements) gives the same far faster.
    pub fn placements_from(self, board: &Board, from: Placement) -> Vec<Placement> {
        let (visits, _) = self.explore(board, from, |_| false);
        let resting = visits.iter().filter(|visit| !board.fits(visit.at.moved(0, -1)));
        let mut places: Vec<_> = resting.map(|visit| visit.at.canonical()).collect();
        places.sort_by_key(|&place| state_index(place));
        places.dedup();
        places
    }

    /// Every visit made, and the index of the one that met the goal.
    fn explore(
        self,
        board: &Board,
        from: Placement,
        is_goal: impl Fn(Placement) -> bool,
    ) -> (Vec<Visit>, Option<usize>) {
        if !board.fits(from) {
            return (Vec::new(), None);
        }
        let start = if self.instant_gravity { board.dropped(from) } else { from };
        let mut visits = vec![Visit { at: start, came_from: None }];
        let mut cheapest = [u16::MAX; STATES];
        cheapest[state_index(start)] = 0;
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((cost, index))) = open.pop() {
            let at = visits[index].at;
            if cost > cheapest[state_index(at)] {
                continue;
            }
            if is_goal(at) {
                return (visits, Some(index));
            }
            for (step, step_cost) in COSTS {
                let Some(to) = self.step(board, at, step) else { continue };
                if cost + step_cost < cheapest[state_index(to)] {
                    cheapest[state_index(to)] = cost + step_cost;
                    open.push(Reverse((cost + step_cost, visits.len())));
                    visits.push(Visit { at: to, came_from: Some((index, step)) });
                }
            }
        }
        (visits, None)
    }
}
