//! A big clear that the player passed up, as a puzzle.

use fourfall_transcript::Snapshot;

use super::finding::Finding;
use crate::position::Position;
use crate::puzzle::{Challenge, PuzzleGoal};

impl Finding {
    /// `before` is the game as its piece spawned. The puzzle has no more pieces than it needs. There is
    /// none if the clear needs a rule that puzzles lack.
    pub fn missed_chance(&self, before: &Snapshot) -> Option<Challenge> {
        let (payoff, line) = self.payoff.as_ref()?;
        let position = Position::of_snapshot(before);
        let goal = if payoff.is_all_clear {
            PuzzleGoal::PerfectClear
        } else {
            PuzzleGoal::Clear(payoff.clear)
        };
        let with_pieces = |count: usize| Challenge {
            rows: position.board().to_string(),
            held: position.held(),
            queue: position.known_queue().iter().copied().take(count).collect(),
            goal,
            line: line.clone(),
        };
        // Filling an empty hold takes one piece more.
        [line.len(), line.len() + 1].into_iter().map(with_pieces).find(Challenge::is_sound)
    }
}
