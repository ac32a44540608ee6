//! Playing a round to its end, and comparing that with what the file states.

use fourfall_engine::Board;

use crate::contents::{Figures, ImportedMatch, Round, Side};
use crate::error::Refusal;
use crate::simulation::Simulation;

/// What came of playing one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub figures: Figures,
    pub board: Board,
    /// Unless this is empty, we played some other game than the player did.
    pub differences: Vec<Difference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Total { figure: Figure, played: u32, stated: u32 },
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Pieces,
    Lines,
    Attack,
    Sent,
    Received,
}

impl ImportedMatch {
    /// How many sides, over all rounds, play out as the file states.
    pub fn exact_sides(&self) -> usize {
        let sides = self.rounds.iter().flat_map(Round::check).flatten();
        sides.filter(|side| side.differences.is_empty()).count()
    }
}

impl Round {
    /// In the order of `sides`.
    pub fn check(&self) -> Result<[Checked; 2], Refusal> {
        let [first, second] = self.simulations()?;
        Ok([check(&self.sides[0], first), check(&self.sides[1], second)])
    }
}

fn check(side: &Side, mut simulation: Simulation) -> Checked {
    simulation.play_to(u64::MAX, |_, _| {});
    let (figures, board) = (simulation.figures(), simulation.board().clone());
    let totals = [
        (Figure::Pieces, figures.pieces, side.stated.pieces),
        (Figure::Lines, figures.lines, side.stated.lines),
        (Figure::Attack, figures.attack, side.stated.attack),
        (Figure::Sent, figures.sent, side.stated.sent),
        (Figure::Received, figures.received, side.stated.received),
    ];
    let mut differences = Vec::new();
    for (figure, played, stated) in totals {
        if played != stated {
            differences.push(Difference::Total { figure, played, stated });
        }
    }
    if side.stated_board.as_ref().is_some_and(|stated| *stated != board.to_string()) {
        differences.push(Difference::Board);
    }
    Checked { figures, board, differences }
}
