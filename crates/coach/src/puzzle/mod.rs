//! Puzzles: a board, a few pieces and a goal.

mod attempt;
mod book;
mod goal;

pub use attempt::{Attempt, Standing};
use fourfall_engine::{Action, Game, Input, Script};
use goal::Goal;

use crate::Position;

const BEFORE_A_PIECE_MS: u64 = 700;
const BETWEEN_PRESSES_MS: u64 = 280;
const SINKING_ROW_MS: u64 = 35;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Beginner,
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Beginner", "Easy", "Medium", "Hard"][self as usize]
    }
}

/// A puzzle is played under SRS, with no gravity and no lock timer.
#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Progress is kept by this, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub grade: Grade,
    pub hint: &'static str,
    goal: Goal,
    rows: &'static str,
    queue: &'static str,
    /// Words of a [`Script`], and `sink` for a soft drop to rest. There is hold only if it is used.
    solution: &'static str,
}

impl Puzzle {
    /// Every puzzle, the easiest first.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        book::BY_GRADE.into_iter().flatten()
    }

    /// A sentence, such as "Clear a T-spin double."
    pub fn goal(&self) -> String {
        self.goal.text()
    }

    /// The puzzle at its start.
    pub fn game(&self) -> Game {
        Position::written(self.rows, self.queue).exact_game(self.solution.contains("hold"))
    }

    /// Timed inputs that solve it under the default handling, at a pace to watch.
    pub fn solution(&self) -> Vec<(u64, Input)> {
        let mut pupil = Pupil { game: self.game(), ms: BEFORE_A_PIECE_MS, inputs: Vec::new() };
        for word in self.solution.split_whitespace() {
            if word == "sink" {
                while pupil.game.falling().is_some_and(|it| it.ghost != Some(it.cells)) {
                    pupil.tap(Action::SoftDrop, SINKING_ROW_MS);
                }
                pupil.ms += BETWEEN_PRESSES_MS;
                continue;
            }
            let script: Script = word.parse().expect("a test plays every solution");
            for (_, input) in script.timed(0) {
                match input {
                    Some(Input::Press(drop @ Action::HardDrop)) => {
                        pupil.tap(drop, BEFORE_A_PIECE_MS);
                    }
                    Some(Input::Press(action)) => pupil.tap(action, BETWEEN_PRESSES_MS),
                    _ => {}
                }
            }
        }
        pupil.inputs
    }
}

/// Plays a solution, to learn how far each piece has to sink.
struct Pupil {
    game: Game,
    ms: u64,
    inputs: Vec<(u64, Input)>,
}

impl Pupil {
    fn tap(&mut self, action: Action, then_wait: u64) {
        for input in [Input::Press(action), Input::Release(action)] {
            self.game.input(self.ms, input);
            self.inputs.push((self.ms, input));
        }
        self.ms += then_wait;
        self.game.advance(self.ms);
    }
}
