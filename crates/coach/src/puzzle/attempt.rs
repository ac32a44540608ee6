//! A puzzle in play.

use std::collections::VecDeque;

use fourfall_engine::{Clear, Ending, Event, EventKind, Game, Handling, Input};

use super::definition::Puzzle;
use super::goal::Failure;
use crate::exercise::{Exercise, Runner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Going,
    Solved,
    Failed(Failure),
}

/// A puzzle in play. Once it is solved or failed, it takes no more presses.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: &'static Puzzle,
    runner: Runner,
    clears: Vec<Clear>,
    /// What is left of the solution, if that is being shown.
    solution: Option<VecDeque<(u64, Input)>>,
}

impl Attempt {
    pub fn new(puzzle: &'static Puzzle, handling: Handling) -> Self {
        let runner = Runner::new(puzzle.game(), handling);
        Self { puzzle, runner, clears: Vec::new(), solution: None }
    }

    /// The solution, which plays itself as time passes and takes no input.
    pub fn watch(puzzle: &'static Puzzle) -> Self {
        Self { solution: Some(puzzle.solution().into()), ..Self::new(puzzle, Handling::default()) }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    pub fn is_watching(&self) -> bool {
        self.solution.is_some()
    }

    pub fn standing(&self) -> Standing {
        let Err(failure) = self.puzzle.goal.check(&self.clears) else { return Standing::Solved };
        match self.game().ending() {
            None => Standing::Going,
            Some(Ending::Finished) => Standing::Failed(failure),
            Some(_) => Standing::Failed(Failure::ToppedOut),
        }
    }

    /// The solution's next input and its time, if that is no later than `ms`.
    fn take_due_input(&mut self, ms: u64) -> Option<(u64, Input)> {
        self.solution.as_mut()?.pop_front_if(|(due_ms, _)| *due_ms <= ms)
    }

    fn apply(&mut self, ms: u64, input: Option<Input>) {
        let input = match input {
            Some(Input::Press(_)) if self.standing() != Standing::Going => None,
            other => other,
        };
        self.runner.play(ms, input);
        for event in &self.runner.events {
            if let EventKind::Cleared(clear) = event.kind {
                self.clears.push(clear);
            }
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
