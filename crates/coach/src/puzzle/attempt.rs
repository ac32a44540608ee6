//! A try at a puzzle, and its judge.

use std::collections::VecDeque;

use fourfall_engine::{Clear, Ending, Event, EventKind, Game, Handling, Input};

use super::Puzzle;
use crate::Exercise;
use crate::exercise::Table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Going,
    Solved,
    /// With a sentence that says why.
    Failed(String),
}

/// A puzzle in play. Once it is solved or failed, it takes no more presses.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: &'static Puzzle,
    table: Table,
    clears: Vec<Clear>,
    /// What is left of the solution, if that is being shown.
    script: Option<VecDeque<(u64, Input)>>,
}

impl Attempt {
    pub fn new(puzzle: &'static Puzzle, handling: Handling) -> Self {
        Self {
            puzzle,
            table: Table::new(puzzle.game(), handling),
            clears: Vec::new(),
            script: None,
        }
    }

    /// The solution, which plays itself as time passes and takes no input.
    pub fn watch(puzzle: &'static Puzzle) -> Self {
        Self { script: Some(puzzle.solution().into()), ..Self::new(puzzle, Handling::default()) }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    pub fn is_watching(&self) -> bool {
        self.script.is_some()
    }

    pub fn standing(&self) -> Standing {
        match (self.puzzle.goal.lack(&self.clears), self.game().ending()) {
            (None, _) => Standing::Solved,
            (Some(_), None) => Standing::Going,
            (Some(lack), Some(Ending::Finished)) => Standing::Failed(lack),
            (Some(_), Some(_)) => Standing::Failed("The stack reached the top.".into()),
        }
    }

    fn apply(&mut self, ms: u64, input: Option<Input>) {
        let is_late = matches!(input, Some(Input::Press(_))) && self.standing() != Standing::Going;
        self.table.play(ms, input.filter(|_| !is_late));
        for event in &self.table.events {
            if let EventKind::Cleared(clear) = event.kind {
                self.clears.push(clear);
            }
        }
    }
}

impl Exercise for Attempt {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        let mut earlier = Vec::new();
        while let Some((due, input)) =
            self.script.as_mut().and_then(|script| script.pop_front_if(|(due, _)| *due <= ms))
        {
            self.apply(due, Some(input));
            earlier.append(&mut self.table.events);
        }
        self.apply(ms, input.filter(|_| !self.is_watching()));
        self.table.events.splice(..0, earlier);
        &self.table.events
    }

    fn game(&self) -> &Game {
        &self.table.game
    }
}
