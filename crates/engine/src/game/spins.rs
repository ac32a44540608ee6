//! Whether the piece in play has spun.

use super::well::{ActivePiece, Well};
use crate::piece::Turn;
use crate::{Piece, Side, Spin, Spins};

impl Well {
    pub(super) fn spin(&self, active: &ActivePiece) -> Spin {
        let Some((turn, kick)) = active.last_turn else { return Spin::None };
        let spins = self.rules.spins;
        let scale = self.rules.piece_scale();
        if spins != Spins::None
            && let Some((corners, front_corners)) = self.filled_corners(active)
            && corners >= 3
        {
            let rise = if spins == Spins::All { -kick.1 } else { kick.1.abs() };
            let kicked_far = turn != Turn::Half && (kick.0.abs(), rise) == (scale, 2 * scale);
            return if front_corners == 2 || kicked_far { Spin::Full } else { Spin::Mini };
        }
        let can_go = |side: Side| {
            let (dx, dy) = side.of(0, 0);
            self.board.fits(&active.cells, dx * scale, dy)
        };
        if spins == Spins::All && !Side::ALL.into_iter().any(can_go) {
            Spin::Mini
        } else {
            Spin::None
        }
    }

    /// For a T of four squares: how many corners around its centre are filled, and how many of
    /// those are beside its point.
    fn filled_corners(&self, active: &ActivePiece) -> Option<(usize, usize)> {
        let scale = self.rules.piece_scale();
        if active.tile.piece != Piece::T || active.cells.len() != 4 * (scale * scale) as usize {
            return None;
        }
        let has_arm = |(x, y): (i8, i8), side: &Side| {
            let (dx, dy) = side.of(0, 0);
            active.cells.contains(&(x + dx * scale, y + dy * scale))
        };
        let arms = |cell| Side::ALL.iter().filter(|side| has_arm(cell, side)).count();
        let centre = *active.cells.iter().find(|&&cell| arms(cell) == 3)?;
        let back = Side::ALL.into_iter().find(|side| !has_arm(centre, side))?.of(0, 0);

        let filled = || {
            let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].into_iter();
            corners.filter(|(dx, dy)| {
                self.board.is_blocked(centre.0 + dx * scale, centre.1 + dy * scale)
            })
        };
        let is_in_front = |&(dx, dy): &(i8, i8)| dx != back.0 && dy != back.1;
        Some((filled().count(), filled().filter(is_in_front).count()))
    }
}
