//! Compares placements by what the known pieces can make of each.
//!
//! The bot's search follows only its best moves, and plays for attack. A review must also know what
//! the move that was played is worth, by the mode's own goal, so each choice gets its own search.

mod beam;
mod dig_line;
mod evaluation;
mod shape;
mod situation;

use std::cmp::Reverse;

use beam::Beam;
use dig_line::DigLine;
use fourfall_bot::{Choice, Placement};
pub(crate) use shape::{Shape, best_spin};
pub(crate) use situation::{Node, Situation};

use crate::aim::Aim;
use crate::moves::Move;

/// How many choices are searched, besides the one that was played.
const MOST_CHOICES: usize = 8;

pub(crate) struct Analysis {
    pub(crate) situation: Situation,
    lines: Vec<(Placement, Line)>,
}

/// The search that follows one choice.
enum Line {
    Beam(Box<Beam>),
    Dig(Box<DigLine>),
}

impl Line {
    fn value(&self) -> i32 {
        match self {
            Self::Beam(beam) => beam.value(),
            Self::Dig(line) => line.value(),
        }
    }

    fn is_done(&self) -> bool {
        match self {
            Self::Beam(beam) => beam.is_done(),
            Self::Dig(line) => line.is_done(),
        }
    }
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
        let lines = match situation.aim {
            Aim::Dig => dig_lines(&situation, &choices, played),
            Aim::Clean | Aim::Points => beams(&situation, choices, played),
        };
        Self { situation, lines }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.lines.iter().all(|(_, line)| line.is_done())
    }

    /// Searches about this many nodes or until it is done, and returns how many it took.
    pub(crate) fn run(&mut self, nodes: u32) -> u32 {
        let mut spent = 0;
        for (_, line) in &mut self.lines {
            while spent < nodes && !line.is_done() {
                spent += match line {
                    Line::Beam(beam) => beam.step(&self.situation),
                    Line::Dig(line) => line.step(),
                };
            }
        }
        spent
    }

    /// The best choice and its value, once the search is done. The first wins a tie.
    pub(crate) fn best(&self) -> Option<(Placement, i32)> {
        if !self.is_done() {
            return None;
        }
        let values = self.lines.iter().map(|(choice, line)| (*choice, line.value()));
        values.min_by_key(|&(_, value)| Reverse(value))
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        self.best().map(|(choice, _)| self.situation.to_move(choice))
    }

    pub(crate) fn value_of(&self, choice: Placement) -> Option<i32> {
        self.lines.iter().find(|(it, _)| *it == choice).map(|(_, line)| line.value())
    }
}

fn beams(
    situation: &Situation,
    choices: Vec<Placement>,
    played: Option<Placement>,
) -> Vec<(Placement, Line)> {
    let follow = |choice| (choice, Line::Beam(Box::new(Beam::new(situation, choice))));
    let mut lines: Vec<_> = choices.into_iter().map(follow).collect();
    lines.sort_by_key(|(_, line)| Reverse(line.value()));
    lines.truncate(MOST_CHOICES);
    lines.extend(played.map(follow));
    lines
}

fn dig_lines(
    situation: &Situation,
    choices: &[Placement],
    played: Option<Placement>,
) -> Vec<(Placement, Line)> {
    let (position, style, first_look) = dig_line::first_look(situation);
    let all = first_look.choices();
    let best = all.iter().filter(|it| choices.contains(&it.placement)).take(MOST_CHOICES);
    let played = all.iter().find(|it| Some(it.placement) == played);
    let follow = |it: &Choice| {
        (it.placement, Line::Dig(Box::new(DigLine::new(&position, &style, it.placement, it.value))))
    };
    best.chain(played).map(follow).collect()
}
