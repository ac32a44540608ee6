//! How to describe the better placement to the player.

use fourfall_bot::Placement;
use fourfall_engine::Piece;
use serde::{Deserialize, Serialize};

use crate::lookahead::Situation;
use crate::moves::is_tucked;

/// "Two columns left" is said only of a place that is within this many rows.
const LEVEL_ENOUGH: u8 = 2;

/// What the better placement would have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alternative {
    Clears {
        lines: u32,
    },
    /// It clears nothing, so it is described by where it goes.
    Fits(Fit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fit {
    pub orientation: Orientation,
    pub location: Location,
    /// What sets it apart, where its location is not enough.
    pub contrast: Option<Contrast>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Orientation {
    /// The O, which is the same every way up.
    Square,
    Upright,
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Location {
    /// As it was played, but this many columns to the left.
    Left(u8),
    Right(u8),
    /// Its outermost columns, counted from 1 at the left wall.
    Columns {
        first: u8,
        last: u8,
    },
}

/// All but the first compare it with the same piece, as it was played in the same columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contrast {
    UnderOverhang,
    TurnedOtherWay,
    Lower,
    Higher,
}

impl Alternative {
    pub(super) fn of(situation: &Situation, played: Placement, better: Placement) -> Self {
        let mut board = situation.board;
        let lines = board.place(better);
        if lines > 0 {
            return Self::Clears { lines };
        }
        Self::Fits(Fit {
            orientation: orientation(better),
            location: location(played, better),
            contrast: contrast(situation, played, better),
        })
    }
}

fn orientation(placement: Placement) -> Orientation {
    let (first, last) = outer_columns(placement);
    let width = last - first + 1;
    if placement.piece == Piece::O {
        Orientation::Square
    } else if width <= 2 {
        Orientation::Upright
    } else {
        Orientation::Flat
    }
}

fn location(played: Placement, better: Placement) -> Location {
    let is_same_shape = played.piece == better.piece && played.rotation == better.rotation;
    let distance = better.x.abs_diff(played.x);
    if !is_same_shape || distance == 0 || better.y.abs_diff(played.y) > LEVEL_ENOUGH {
        let (first, last) = outer_columns(better);
        Location::Columns { first, last }
    } else if better.x < played.x {
        Location::Left(distance)
    } else {
        Location::Right(distance)
    }
}

fn contrast(situation: &Situation, played: Placement, better: Placement) -> Option<Contrast> {
    if is_tucked(&situation.board, better) {
        Some(Contrast::UnderOverhang)
    } else if played.piece != better.piece || outer_columns(played) != outer_columns(better) {
        None
    } else if played.rotation != better.rotation {
        Some(Contrast::TurnedOtherWay)
    } else if better.y < played.y {
        Some(Contrast::Lower)
    } else {
        Some(Contrast::Higher)
    }
}

/// The leftmost and rightmost column, from 1.
fn outer_columns(placement: Placement) -> (u8, u8) {
    let mut columns = placement.cells().map(|(x, _)| x as u8 + 1);
    tiny_sort::stable::sort(&mut columns);
    let [first, .., last] = columns;
    (first, last)
}
