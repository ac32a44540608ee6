//! Compares placements by what the known pieces can make of each.
//!
//! The bot's search follows only its best moves, and plays for attack. A review must also know what
//! the move that was played is worth, by the mode's own goal, so each choice gets its own beam search.

mod beam;
mod evaluation;
mod shape;
mod situation;

use std::cmp::Reverse;

use beam::Beam;
use fourfall_bot::Placement;
pub(crate) use shape::{Shape, best_spin};
pub(crate) use situation::{Node, Situation};

use crate::moves::Move;

/// How many choices are searched, besides the one that was played.
const MOST_CHOICES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(crate) situation: Situation,
    beams: Vec<Beam>,
}

impl Analysis {
    pub(crate) fn of_all_placements(situation: Situation) -> Self {
        let choices = situation.placements(&situation.root());
        Self::new(situation, choices, None)
    }

    /// Searches the `choices` that look best at first, and `played` however it looks.
    pub(crate) fn new(
        situation: Situation,
        choices: Vec<Placement>,
        played: Option<Placement>,
    ) -> Self {
        let mut beams: Vec<_> =
            choices.into_iter().map(|choice| Beam::new(&situation, choice)).collect();
        beams.sort_by_key(|beam| Reverse(beam.value()));
        beams.truncate(MOST_CHOICES);
        if let Some(played) = played {
            beams.push(Beam::new(&situation, played));
        }
        Self { situation, beams }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.beams.iter().all(Beam::is_done)
    }

    /// Searches about this many nodes or until it is done, and returns how many it took.
    pub(crate) fn run(&mut self, nodes: u32) -> u32 {
        let mut spent = 0;
        for beam in &mut self.beams {
            while spent < nodes && !beam.is_done() {
                spent += beam.step(&self.situation);
            }
        }
        spent
    }

    /// The best choice and its value, once the search is done. The first wins a tie.
    pub(crate) fn best(&self) -> Option<(Placement, i32)> {
        if !self.is_done() {
            return None;
        }
        let best = self.beams.iter().min_by_key(|beam| Reverse(beam.value()))?;
        Some((best.choice, best.value()))
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        self.best().map(|(choice, _)| self.situation.to_move(choice))
    }

    pub(crate) fn value_of(&self, choice: Placement) -> Option<i32> {
        self.beams.iter().find(|beam| beam.choice == choice).map(Beam::value)
    }
}
