//! A puzzle that a search has found.

use fourfall_bot::{Placement, inputs_to_watch};
use fourfall_engine::{Game, Input, Mode, Options, Piece};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, AttemptState, Solvable};
use super::goal::PuzzleGoal;
use crate::exercise::Exercise;
use crate::position::{Position, start_game};

const HIGHEST_ROW: i8 = 24;

/// It is played under SRS with hold, every preview, no gravity and no lock timer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// As the engine's boards display.
    pub rows: String,
    pub held: Option<Piece>,
    /// The piece in play, and all that follow.
    pub queue: Vec<Piece>,
    pub goal: PuzzleGoal,
    /// One of the ways to meet the goal.
    pub line: Vec<Placement>,
}

impl Challenge {
    /// For going on in practice.
    pub fn position(&self) -> Position {
        let mut position = Position::built_in(&self.rows, "");
        (position.held, position.known_pieces) = (self.held, self.queue.len());
        position.queue.clone_from(&self.queue);
        position
    }

    /// Whether it can be set up, and its line solves it. Ask this of one that was read from a file.
    pub fn is_sound(&self) -> bool {
        let Ok(board) = Mode::MARATHON.parse_board(&self.rows) else { return false };
        let position = Position { held: self.held, ..Position::new(board, self.queue.clone()) };
        let is_inside = |placement: &Placement| (0..HIGHEST_ROW).contains(&placement.y);
        if self.line.is_empty()
            || !self.line.iter().all(is_inside)
            || Game::new(&position.setup()).is_err()
        {
            return false;
        }
        let end_ms = self.solution().last().map_or(0, |&(ms, _)| ms);
        let mut attempt = Attempt::watch(self);
        attempt.play(end_ms + 1, None);
        attempt.standing() == AttemptState::Solved
    }

    /// It stays the same if the goal or the line changes.
    pub fn id(&self) -> u32 {
        let letters: String = self.queue.iter().map(|piece| piece.letter()).collect();
        crc32fast::hash((letters + &self.rows).as_bytes())
    }
}

impl Solvable for Challenge {
    fn goal(&self) -> PuzzleGoal {
        self.goal
    }

    fn game(&self) -> Game {
        let mut setup = self.position().setup();
        setup.queue_ends = true;
        setup.options.previews = Some(Options::MOST_PREVIEWS);
        start_game(&setup)
    }

    fn solution(&self) -> Vec<(u64, Input)> {
        inputs_to_watch(&self.game(), &self.line).unwrap_or_default()
    }
}
