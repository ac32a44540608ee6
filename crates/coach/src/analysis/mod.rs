//! Compares placements by what the known pieces can make of each.
//!
//! The bot's search follows only its favourites, and plays for attack. A review must know what the
//! move that was played is worth too, by the mode's own goal, so each choice gets a beam of its own.

mod shape;
mod sight;
mod worth;

use std::cmp::Reverse;

use fourfall_bot::Placement;
pub(crate) use shape::{Shape, best_spin};
pub(crate) use sight::{Aim, Line, Sight};

use crate::Move;

/// How many choices are looked into, beside one that was played.
const CHOICES: usize = 8;
const BEAM_WIDTH: usize = 12;

/// The search after one choice.
#[derive(Clone, Debug)]
struct Beam {
    choice: Placement,
    plies_left: usize,
    /// The lines of this ply that have yet to be followed.
    open: Vec<Line>,
    reached: Vec<Line>,
    /// The best of the last ply that was completed.
    reach: i32,
    /// What the choice is worth before any search.
    at_once: i32,
}

impl Beam {
    /// Of two ways to one end, the one that looks good at once is the better advice.
    fn value(&self) -> i32 {
        self.reach + self.at_once / 4
    }

    fn is_done(&self) -> bool {
        self.plies_left == 0
    }

    /// Follows one line, and returns the nodes that it took.
    fn step(&mut self, sight: &Sight) -> u32 {
        let before = self.reached.len();
        if let Some(line) = self.open.pop() {
            if line.is_over {
                self.reached.push(line);
            }
            self.reached.extend(sight.placements(&line).iter().map(|&it| sight.after(&line, it)));
        }
        let nodes = (self.reached.len() - before) as u32;
        if self.open.is_empty() {
            self.reached.sort_by_cached_key(|line| Reverse(line.value));
            self.reach = self.reached.first().map_or(worth::LOST, |line| line.value);
            for line in self.reached.drain(..) {
                if self.open.len() < BEAM_WIDTH && !self.open.iter().any(|it| it.is_like(&line)) {
                    self.open.push(line);
                }
            }
            self.plies_left -= 1;
        }
        nodes.max(1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(crate) sight: Sight,
    beams: Vec<Beam>,
}

impl Analysis {
    pub(crate) fn of_all(sight: Sight) -> Self {
        let choices = sight.placements(&sight.start());
        Self::new(sight, choices, None)
    }

    /// Looks into the most promising of `choices`, and into `played` whatever it promises.
    pub(crate) fn new(sight: Sight, choices: Vec<Placement>, played: Option<Placement>) -> Self {
        let beam = |choice| {
            let line = sight.after(&sight.start(), choice);
            let (open, reached) = (vec![line], Vec::new());
            let (plies_left, at_once) = (sight.depth() - 1, line.value);
            Beam { choice, plies_left, open, reached, reach: at_once, at_once }
        };
        let mut beams: Vec<_> = choices.into_iter().map(beam).collect();
        beams.sort_by_key(|beam| Reverse(beam.value()));
        beams.truncate(CHOICES);
        beams.extend(played.map(beam));
        Self { sight, beams }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.beams.iter().all(Beam::is_done)
    }

    /// Searches about this many nodes or until it is done, and returns how many it took.
    pub(crate) fn run(&mut self, nodes: u32) -> u32 {
        let mut spent = 0;
        for beam in &mut self.beams {
            while spent < nodes && !beam.is_done() {
                spent += beam.step(&self.sight);
            }
        }
        spent
    }

    /// The best choice and its value.
    pub(crate) fn best(&self) -> Option<(Placement, i32)> {
        let best = self.beams.iter().min_by_key(|beam| Reverse(beam.value()))?;
        self.is_done().then_some((best.choice, best.value()))
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        self.best().map(|(choice, _)| self.sight.to_move(choice))
    }

    pub(crate) fn value_of(&self, choice: Placement) -> Option<i32> {
        self.beams.iter().find(|beam| beam.choice == choice).map(Beam::value)
    }
}
