//! Whether a turn made a spin.

use fourfall_engine::{Board, Piece, Spin};
use serde::Deserialize;

use crate::shapes::{Offset, Pose, is_filled};

/// The values of `spinbonuses` that we play. A plus lets a T that cannot move be a mini.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum SpinRule {
    #[serde(rename = "none")]
    None,
    #[serde(rename = "T-spins")]
    T,
    #[serde(rename = "T-spins+")]
    TPlus,
    #[serde(rename = "all-mini")]
    AllMini,
    #[serde(rename = "all-mini+")]
    AllMiniPlus,
}

impl SpinRule {
    /// For the `spins` of a rule sheet.
    pub(crate) fn nearest_word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::T | Self::TPlus => "t",
            Self::AllMini | Self::AllMiniPlus => "all",
        }
    }

    /// `kick` is that of the turn that brought the piece here, if it was a quarter turn.
    pub(crate) fn judge(self, pose: Pose, kick: Option<Offset>, board: &Board) -> Spin {
        let is_t = pose.piece == Piece::T;
        let counts_when_stuck = match self {
            Self::None => return Spin::None,
            Self::T => false,
            Self::TPlus => is_t,
            Self::AllMini => !is_t,
            Self::AllMiniPlus => true,
        };
        let by_corners = if is_t { t_spin(pose, kick, board) } else { Spin::None };
        let is_stuck =
            || [(-1, 0), (1, 0), (0, 1), (0, -1)].iter().all(|&way| !pose.moved(way).fits(board));
        if by_corners == Spin::None && counts_when_stuck && is_stuck() {
            Spin::Mini
        } else {
            by_corners
        }
    }
}

fn t_spin(pose: Pose, kick: Option<Offset>, board: &Board) -> Spin {
    // Clockwise from the top left, so that those beside the point are `state` and the next.
    let corners = [(0, 0), (2, 0), (2, 2), (0, 2)]
        .map(|(right, down)| is_filled(board, pose.x + right, pose.row() - down));
    let point = usize::from(pose.state);
    if pose.moved((0, -1)).fits(board) || corners.iter().filter(|&&it| it).count() < 3 {
        Spin::None
    } else if (corners[point] && corners[(point + 1) % 4]) || matches!(kick, Some((1 | -1, -2))) {
        Spin::Full
    } else {
        Spin::Mini
    }
}
