//! A puzzle in play.

use std::collections::VecDeque;

use fourfall_bot::Placement;
use fourfall_engine::{Clear, Ending, Event, EventKind, Game, Handling, Input};

use super::goal::{Failure, PuzzleGoal};
use crate::exercise::{Exercise, Runner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Going,
    Solved,
    Failed(Failure),
}

/// A puzzle in play. Once it is solved or failed, it takes no more presses.
#[derive(Clone, Debug)]
pub struct Attempt {
    goal: PuzzleGoal,
    runner: Runner,
    placed: Vec<Placement>,
    clears: Vec<Clear>,
    /// The game as each piece came, with how many clears there had been.
    history: Vec<(Game, usize)>,
    is_given_up: bool,
    /// What is left of the solution, if that is being shown.
    solution: Option<VecDeque<(u64, Input)>>,
}

/// A position with a goal: a puzzle of the book, or a [`Challenge`](crate::Challenge).
pub trait Solvable {
    fn goal(&self) -> PuzzleGoal;

    /// The game at its start.
    fn game(&self) -> Game;

    /// Timed inputs that solve it under the default handling, slowly enough to watch.
    fn solution(&self) -> Vec<(u64, Input)>;
}

impl Attempt {
    pub fn new(puzzle: &impl Solvable, handling: Handling) -> Self {
        Self {
            goal: puzzle.goal(),
            runner: Runner::new(puzzle.game(), handling),
            placed: Vec::new(),
            clears: Vec::new(),
            history: vec![(puzzle.game(), 0)],
            is_given_up: false,
            solution: None,
        }
    }

    /// The solution, which plays itself as time passes and takes no input.
    pub fn watch(puzzle: &impl Solvable) -> Self {
        Self { solution: Some(puzzle.solution().into()), ..Self::new(puzzle, Handling::default()) }
    }

    /// The pieces that have locked.
    pub fn placed(&self) -> &[Placement] {
        &self.placed
    }

    /// Takes back the last piece.
    pub fn undo(&mut self) {
        if self.is_watching() {
            return;
        }
        self.placed.pop();
        self.history.truncate(self.placed.len() + 1);
        if let Some((game, clears)) = self.history.last() {
            self.runner.replace_game(game.clone());
            self.clears.truncate(*clears);
        }
        self.is_given_up = false;
    }

    /// Ends it, as a search has shown that no perfect clear is left.
    pub fn lose_perfect_clear(&mut self) {
        self.is_given_up = true;
    }

    pub fn is_watching(&self) -> bool {
        self.solution.is_some()
    }

    pub fn standing(&self) -> AttemptState {
        let height = fourfall_bot::Board::from(self.game().board()).height();
        let Err(failure) = self.goal.check(&self.clears, height) else {
            return AttemptState::Solved;
        };
        match self.game().ending() {
            None if self.is_given_up => AttemptState::Failed(Failure::PerfectClearLost),
            None => AttemptState::Going,
            Some(Ending::Finished) => AttemptState::Failed(failure),
            Some(_) => AttemptState::Failed(Failure::ToppedOut),
        }
    }

    /// The solution's next input and its time, if that is no later than `ms`.
    fn take_due_input(&mut self, ms: u64) -> Option<(u64, Input)> {
        self.solution.as_mut()?.pop_front_if(|(due_ms, _)| *due_ms <= ms)
    }

    fn apply(&mut self, ms: u64, input: Option<Input>) {
        let input = match input {
            Some(Input::Press(_)) if self.standing() != AttemptState::Going => None,
            other => other,
        };
        self.runner.play(ms, input);
        self.placed.extend(self.runner.last_lock());
        for event in &self.runner.events {
            if let EventKind::Cleared(clear) = event.kind {
                self.clears.push(clear);
            }
        }
        if self.history.len() == self.placed.len() && self.game().falling().is_some() {
            self.history.push((self.game().clone(), self.clears.len()));
        }
    }
}

impl Exercise for Attempt {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        // Each call to the runner replaces its events, so keep those of the solution's inputs.
        let mut earlier_events = Vec::new();
        while let Some((due_ms, due_input)) = self.take_due_input(ms) {
            self.apply(due_ms, Some(due_input));
            earlier_events.append(&mut self.runner.events);
        }
        self.apply(ms, if self.is_watching() { None } else { input });
        self.runner.events.splice(..0, earlier_events);
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }
}
