//! One remark, and its sentence.

use fourfall_bot::Placement;
use fourfall_engine::{Board, Cells, Game, Piece, Spin};

use super::Reason;
use crate::analysis::Sight;
use crate::finesse::is_tucked;
use crate::words::{a_clear, counted};
use crate::{Move, Position};

/// A placement that could have been better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The piece's number, from 1, as [`Playback::seek_piece`] takes it.
    ///
    /// [`Playback::seek_piece`]: fourfall_engine::Playback::seek_piece
    pub piece: u32,
    /// When it locked.
    pub ms: u64,
    pub reason: Reason,
    /// One sentence: what went wrong, and what was better.
    pub text: String,
    /// How much better that was. One hole is about 100. For finesse, it is the extra presses.
    pub cost: u32,
    /// The game as the piece spawned. All cells here are on its board.
    pub before: Game,
    pub played: Move,
    /// For finesse, the same as `played`.
    pub better: Move,
    /// What the sentence points at: the holes, the well or the slot. It may be empty.
    pub highlight: Vec<(i8, i8)>,
}

impl Finding {
    pub fn title(&self) -> &'static str {
        self.reason.title()
    }

    pub fn board(&self) -> &Board {
        self.before.board()
    }

    /// For "retry from here": [`Practice::from_position`](crate::Practice::from_position).
    pub fn retry(&self) -> Position {
        Position::of_standard(&self.before)
    }
}

/// The leftmost and rightmost column, from 1.
fn span(cells: &Cells) -> (i8, i8) {
    cells.iter().fold((i8::MAX, 0), |(left, right), &(x, _)| (left.min(x + 1), right.max(x + 1)))
}

/// Such as "the S fitted flat two columns left".
pub(super) fn describe_better(sight: &Sight, played: Placement, better: Placement) -> String {
    let Move { piece, cells, spin, via_hold } = sight.to_move(better);
    let subject = format!("{}the {piece}", if via_hold { "with hold, " } else { "" });
    if let lines @ 1.. = sight.board.clone().place(better) {
        return match spin {
            Spin::Full => format!("{subject} could have spun in for {}", counted(lines, "line")),
            _ => format!("{subject} would have cleared {}", a_clear(lines, spin)),
        };
    }
    let (left, right) = span(&cells);
    let lie = match right - left {
        _ if piece == Piece::O => "",
        0 | 1 => " upright",
        _ => " flat",
    };
    let is_alike = (played.piece, played.rotation) == (piece, better.rotation);
    let place = match better.x - played.x {
        dx if is_alike && dx != 0 => {
            let side = if dx < 0 { "left" } else { "right" };
            format!("{} {side}", counted(dx.unsigned_abs().into(), "column"))
        }
        _ if left == right => format!("in column {left}"),
        _ if left + 1 == right => format!("in columns {left} and {right}"),
        _ => format!("in columns {left} to {right}"),
    };
    let is_over_it = played.piece == piece && span(&sight.to_move(played).cells) == (left, right);
    let way = match (is_over_it, is_alike) {
        _ if is_tucked(&sight.board, better) => ", under the overhang",
        (false, _) => "",
        (true, false) => ", turned the other way",
        (true, true) if better.y < played.y => ", lower down",
        (true, true) => ", higher up",
    };
    format!("{subject} fitted{lie} {place}{way}")
}
