//! A choice, with the best play that was found after it.

use fourfall_bot::Placement;

/// Values are in the coach's own unit, in which a hole costs about 100. This is a row of attack.
pub(crate) const ROW_COST: i32 = 40;
/// In digging, a piece that is wasted costs as much as a hole does elsewhere.
pub(crate) const DUG_PIECE_COST: i32 = 100;
/// The value of a line that tops out.
pub(super) const LOST: i32 = -5_000;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// The choice is the first, so it is never empty.
    pub(crate) placements: Vec<Placement>,
    pub(crate) value: i32,
}

impl Line {
    pub(crate) fn first(&self) -> Placement {
        self.placements[0]
    }
}
