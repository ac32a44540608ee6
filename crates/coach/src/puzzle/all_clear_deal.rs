//! Dealing positions from real bags that are sure to have an all clear.

use fourfall_bot::{Bag, Board, Placement, Problem, Solver};
use fourfall_engine::Piece;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::goal::PuzzleGoal;
use crate::standard::empty_board;

const HEIGHT: u32 = 4;
/// Other pieces are dealt if a queue's search takes longer than this.
const NODES_PER_QUEUE: u32 = 300_000;

/// What to deal, as data that can be sent to another thread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllClearDeal {
    /// How many of the [`Self::WHOLE`] pieces are left to the player.
    pieces: usize,
    /// Those that the last all clear of a run left over.
    held: Option<Piece>,
    queue: Vec<Piece>,
    bag: Bag,
    seed: u64,
}

impl AllClearDeal {
    /// The pieces in four rows.
    pub const WHOLE: usize = 10;

    pub fn new(pieces: usize, seed: u64) -> Self {
        Self {
            pieces: pieces.clamp(1, Self::WHOLE),
            held: None,
            queue: Vec::new(),
            bag: Bag::FULL,
            seed,
        }
    }

    /// The next of a run, after an all clear that left these pieces over and this in the bag.
    pub fn after(held: Option<Piece>, queue: Vec<Piece>, bag: Bag, seed: u64) -> Self {
        Self { pieces: Self::WHOLE, held, queue, bag, seed }
    }

    /// Tries one queue, and returns the challenge with what is left in its last bag. Until there is
    /// one, call it again.
    pub fn try_once(&mut self) -> Option<(Challenge, Bag)> {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        self.seed = random.next_u64();
        let (mut pieces, mut bag): (Vec<_>, _) =
            (self.held.iter().chain(&self.queue).copied().collect(), self.bag);
        while pieces.len() <= Self::WHOLE {
            pieces.push(bag.draw(random));
        }
        let problem = Problem::new(Board::default(), HEIGHT).ok()?;
        let mut solver = Solver::shuffled(&problem, &pieces, self.seed);
        solver.run(NODES_PER_QUEUE);
        let (built, line) = solver.solution()?.split_at(Self::WHOLE - self.pieces);
        let held = self.held.map(|_| pieces.remove(0));
        let start = Challenge {
            rows: String::new(),
            held,
            queue: pieces,
            goal: PuzzleGoal::PerfectClear,
            line: line.into(),
        };
        Some((after_placing(start, built)?, bag))
    }
}

/// `None` if a piece clears a row, since real set-ups seldom do.
fn after_placing(mut challenge: Challenge, placements: &[Placement]) -> Option<Challenge> {
    let mut board = empty_board();
    for placement in placements {
        let in_play = challenge.queue.remove(0);
        if placement.piece != in_play && challenge.held.replace(in_play).is_none() {
            challenge.queue.remove(0);
        }
        for (x, y) in placement.cells() {
            board.fill(x, y, Some(placement.piece));
        }
    }
    (board.remove_full_rows().count() == 0)
        .then(|| Challenge { rows: board.to_string(), ..challenge })
}
