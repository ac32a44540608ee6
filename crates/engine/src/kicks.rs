//! Where a turned piece may go when it does not fit in place.

use crate::piece::Turn;
use crate::{Board, Cells, Piece};

type Offset = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kicks {
    None,
    Srs,
    /// SRS, with the I's kicks made symmetric.
    SrsPlus,
    /// Left, right, down.
    Simple,
    /// Right, left, and neither for the I or around the box's middle column.
    Cabinet,
    /// One list for every piece, mirrored with the turn.
    Mirrored,
}

/// A turn that is being tried.
pub(crate) struct Attempt {
    pub(crate) piece: Piece,
    pub(crate) state: usize,
    pub(crate) turn: Turn,
    pub(crate) before: Cells,
    /// The cells once turned, with no kick.
    pub(crate) after: Cells,
    pub(crate) box_left: i8,
    /// Every offset is this many times as far.
    pub(crate) scale: i8,
}

/// By the state that the turn starts from, then clockwise and counter-clockwise.
type QuarterTable = [[[Offset; 4]; 2]; 4];

const SRS: QuarterTable = [
    [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (1, 1), (0, -2), (1, -2)]],
    [[(1, 0), (1, -1), (0, 2), (1, 2)], [(1, 0), (1, -1), (0, 2), (1, 2)]],
    [[(1, 0), (1, 1), (0, -2), (1, -2)], [(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [[(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

const SRS_I: QuarterTable = [
    [[(-2, 0), (1, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

const SRS_PLUS_I: QuarterTable = [
    [[(1, 0), (-2, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

const HALF: [[Offset; 5]; 4] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const HALF_I: [[Offset; 1]; 4] = [[(0, 1)], [(1, 0)], [(0, -1)], [(-1, 0)]];

const MIRRORED: [Offset; 12] = [
    (1, 0),
    (-1, 0),
    (0, -1),
    (1, -1),
    (-1, -1),
    (0, 1),
    (1, 1),
    (-1, 1),
    (2, 0),
    (-2, 0),
    (0, -2),
    (0, 2),
];

impl Kicks {
    /// The first offset at which the turned piece fits.
    pub(crate) fn find(self, board: &Board, attempt: &Attempt) -> Option<Offset> {
        let sign = if self == Self::Mirrored { mirror_sign(attempt) } else { 1 };
        std::iter::once(&(0, 0))
            .chain(self.offsets(board, attempt))
            .map(|&(dx, dy)| (dx * sign * attempt.scale, dy * attempt.scale))
            .find(|&(dx, dy)| board.fits(&attempt.after, dx, dy))
    }

    fn offsets(self, board: &Board, attempt: &Attempt) -> &'static [Offset] {
        let Attempt { piece, state, turn, .. } = *attempt;
        let direction = usize::from(turn == Turn::CounterClockwise);
        match (self, piece, turn) {
            (Self::None, ..) | (Self::Cabinet, Piece::I, _) => &[],
            (Self::Simple, ..) => &[(-1, 0), (1, 0), (0, -1)],
            (Self::Cabinet, ..) if is_blocked_in_middle_column(board, attempt) => &[],
            (Self::Cabinet, ..) => &[(1, 0), (-1, 0)],
            (Self::Mirrored, ..) => &MIRRORED,
            (Self::Srs | Self::SrsPlus, Piece::I, Turn::Half) => &HALF_I[state],
            (Self::Srs | Self::SrsPlus, _, Turn::Half) => &HALF[state],
            (Self::Srs, Piece::I, _) => &SRS_I[state][direction],
            (Self::SrsPlus, Piece::I, _) => &SRS_PLUS_I[state][direction],
            (Self::Srs | Self::SrsPlus, ..) => &SRS[state][direction],
        }
    }
}

/// The arcade's centre-column rule: a flat J, L or T may not kick if the first cell that blocks it,
/// in reading order, is in the middle column of its box.
fn is_blocked_in_middle_column(board: &Board, attempt: &Attempt) -> bool {
    let three_wide = attempt.state.is_multiple_of(2);
    let first_blocked = attempt.after.iter().find(|&&(x, y)| board.is_blocked(x, y));
    matches!(attempt.piece, Piece::J | Piece::L | Piece::T)
        && three_wide
        && first_blocked.is_some_and(|&(x, _)| (x - attempt.box_left) / attempt.scale == 1)
}

/// Which way the mirrored list points. A half turn has no direction, so it first tries back toward
/// where the cells were.
fn mirror_sign(attempt: &Attempt) -> i8 {
    let sum_of_x = |cells: &Cells| cells.iter().map(|&(x, _)| i32::from(x)).sum::<i32>();
    match attempt.turn {
        Turn::Clockwise => -1,
        Turn::CounterClockwise => 1,
        Turn::Half => (sum_of_x(&attempt.before) - sum_of_x(&attempt.after)).signum() as i8,
    }
}

#[cfg(test)]
mod tests;
