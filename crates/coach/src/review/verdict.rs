//! How good a placement was, and what it lost in a player's terms.

use fourfall_engine::{Goal, Ranking};
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::lookahead::{DUG_PIECE_COST, ROW_COST};

// The least cost of each verdict. In a match, they are 1, 2 and 4½ rows of attack.
const GOOD: u32 = 6;
pub(super) const INACCURACY: u32 = 40;
pub(super) const MISTAKE: u32 = 80;
const BLUNDER: u32 = 180;
/// What a top-out costs, and so the most that any placement can.
pub(super) const MOST_COST: u32 = 600;

/// A quad scores 800 points at level 1, and sends four rows.
const POINTS_PER_ROW: u32 = 200;
/// A hole spoils a row, which takes two and a half pieces to fill, but a part of them are dug out again.
const STACKED_PIECE_COST: u32 = 60;

/// The better ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    /// A piece of one of the book's openers.
    Book,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub(super) fn of_cost(cost: u32) -> Self {
        match cost {
            ..GOOD => Self::Best,
            GOOD..INACCURACY => Self::Good,
            INACCURACY..MISTAKE => Self::Inaccuracy,
            MISTAKE..BLUNDER => Self::Mistake,
            BLUNDER.. => Self::Blunder,
        }
    }

    /// A mistake or a blunder.
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    /// Of attack.
    Rows,
    Points,
    Seconds,
    Pieces,
}

/// An estimate, from the values of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub unit: Unit,
    pub tenths: u32,
}

/// Turns costs into losses, at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale {
    pub unit: Unit,
    /// What a cost of 100 loses, in thousandths of the unit.
    thousandths: u32,
    /// Whether time that is lost counts against the player.
    pub(super) is_timed: bool,
}

impl Scale {
    /// `ms` is when the piece locked. A piece is taken to last as long as those so far have.
    pub(super) fn of(before: &Snapshot, ms: u64) -> Self {
        let rules = &before.rules;
        let aim = Aim::of(rules);
        let rows = 100_000 / ROW_COST as u32;
        let pieces =
            100_000 / if aim == Aim::Dig { DUG_PIECE_COST as u32 } else { STACKED_PIECE_COST };
        let (unit, thousandths) = match (aim, rules.ranking()) {
            _ if rules.goal() == Goal::Outlast => (Unit::Rows, rows),
            (Aim::Attack, Ranking::Score) => {
                (Unit::Points, (rows * POINTS_PER_ROW).saturating_mul(before.level.max(1)))
            }
            (Aim::Attack, _) => (Unit::Rows, rows),
            (Aim::Clean, Ranking::Time) => {
                let piece_ms = ms / (u64::from(before.totals.pieces) + 1);
                (
                    Unit::Seconds,
                    u32::try_from(piece_ms * u64::from(pieces) / 1_000).unwrap_or(u32::MAX),
                )
            }
            _ => (Unit::Pieces, pieces),
        };
        let is_timed = rules.ranking() == Ranking::Time
            || matches!(rules.goal(), Goal::Time(_) | Goal::Outlast);
        Self { unit, thousandths, is_timed }
    }

    pub fn loss(self, cost: u32) -> Loss {
        let tenths = (u64::from(cost) * u64::from(self.thousandths) + 5_000) / 10_000;
        Loss { unit: self.unit, tenths: tenths.try_into().unwrap_or(u32::MAX) }
    }

    pub(super) fn counts_spins(self) -> bool {
        matches!(self.unit, Unit::Rows | Unit::Points)
    }

    /// What it costs to stand still for `ms`, for a player who usually takes `usual_ms` for a piece.
    pub(super) fn cost_of_pause(self, ms: u32, usual_ms: u32) -> u32 {
        let cost = match self.unit {
            Unit::Seconds => 100 * u64::from(ms) / u64::from(self.thousandths.max(1)),
            // Real players send about half a row with each piece.
            Unit::Rows | Unit::Points => {
                ROW_COST as u64 / 2 * u64::from(ms) / u64::from(usual_ms.max(1))
            }
            Unit::Pieces => {
                100_000 * u64::from(ms) / u64::from(usual_ms.max(1)) / u64::from(self.thousandths)
            }
        };
        cost.min(MOST_COST.into()) as u32
    }
}
