//! How a player who does not plan would try a challenge. The puzzles are chosen and rated by it.

use std::cmp::Reverse;

use fourfall_bot::{Bag, Moves, Outlook, Placement, Position, ROW, Style};
use fourfall_engine::Clear;

use super::attempt::Solvable;
use super::challenge::Challenge;
use super::goal::PuzzleGoal;
use crate::moves::is_tucked;

/// A challenge partly played, without the engine.
#[derive(Clone)]
pub struct PlainPlay {
    position: Position,
    goal: PuzzleGoal,
    clears: Vec<Clear>,
    has_topped_out: bool,
}

impl PlainPlay {
    /// `None` if the first piece has no room.
    pub fn new(challenge: &Challenge) -> Option<Self> {
        let position = Position { moves: Moves::default(), ..Position::of(&challenge.game())? };
        Some(Self { position, goal: challenge.goal, clears: Vec::new(), has_topped_out: false })
    }

    pub fn is_solved(&self) -> bool {
        self.goal.check(&self.clears, self.position.stack.board.height()).is_ok()
    }

    /// Every placement with what follows, the most obvious first: one that meets the goal, then by
    /// the lines that it clears, and then by how tidy it leaves the stack.
    pub fn choices(&self) -> Vec<(Placement, Self)> {
        let Position { queue, held, moves, stack, .. } = &self.position;
        let mut pieces: Vec<_> =
            queue.first().into_iter().chain(held.as_ref().or(queue.get(1))).collect();
        pieces.dedup();
        pieces.retain(|_| !self.has_topped_out);
        let placements =
            pieces.into_iter().flat_map(|&piece| moves.placements(&stack.board, piece));
        let mut choices: Vec<_> = placements.filter_map(|it| Some((it, self.after(it)?))).collect();
        choices.sort_by_cached_key(|(placement, next)| {
            let outlook = Outlook { held: None, bag: Bag::FULL, contested: false, surge: 0 };
            let tuck_cost = if is_tucked(&stack.board, *placement) { ROW } else { 0 };
            let lines = next.clears.get(self.clears.len()).map_or(0, |clear| clear.lines);
            Reverse((
                next.is_solved(),
                lines,
                Style::Tidy.worth(&next.position.stack, outlook) - tuck_cost,
            ))
        });
        choices
    }

    /// Whether always taking the most obvious placement meets the goal.
    pub fn is_solved_greedily(&self) -> bool {
        self.is_solved()
            || self.choices().first().is_some_and(|(_, next)| next.is_solved_greedily())
    }

    fn after(&self, placement: Placement) -> Option<Self> {
        let mut next = self.clone();
        let lock = next.position.play(placement)?;
        let Position { stack, queue, held, top_out, .. } = &mut next.position;
        // After the queue comes the held piece.
        if queue.is_empty() {
            queue.extend(held.take());
        }
        next.has_topped_out = top_out.locks_out(placement);
        if lock.lines > 0 {
            let mut clear = Clear::default();
            (clear.lines, clear.garbage_lines) = (lock.lines.into(), lock.garbage_lines.into());
            (clear.spin, clear.emptied) = (placement.spin, stack.board.is_empty());
            clear.combo = stack.streak.combo - 1;
            next.clears.push(clear);
        }
        Some(next)
    }
}
