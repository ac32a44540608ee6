//! Finds the flaws of a placement.

use fourfall_bot::Placement;
use fourfall_engine::{Piece, Spin};

use super::flaw::{Availability, Flaw};
use crate::aim::Aim;
use crate::lookahead::{LEAST_SLOT_LINES, Node, Shape, Situation, best_spin, cells_covered};
use crate::standard::WIDTH;

/// The lowest column counts as a well once this many rows lack only that column.
const LEAST_READY_ROWS: u32 = 3;
/// Only an I fills a well this deep without leaving a hole.
const DEEP_WELL: u32 = 3;
/// Fewer rows of garbage are not worth changing a plan for.
const LEAST_THREAT: u32 = 3;
const SHALLOW_COVER: u32 = 3;
const QUAD_LINES: u32 = 4;

type Cell = (i8, i8);

#[derive(Clone, Debug)]
pub(super) struct Detected {
    pub(super) flaw: Flaw,
    /// The cells to point at, on the board as it was before the placement.
    pub(super) highlight: Vec<Cell>,
}

impl From<Flaw> for Detected {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, highlight: Vec::new() }
    }
}

/// A placement's flaws, the most serious first.
pub(super) fn detect_flaws(situation: &Situation, placement: Placement) -> Vec<Detected> {
    let (after, cleared_rows) = situation.play(&situation.root(), placement);
    if after.is_won() {
        return Vec::new();
    }
    if after.is_over {
        return vec![Flaw::ToppedOut.into()];
    }
    let shape_before = Shape::of(&situation.board);
    let detector = Detector { situation, shape_before, placement, cleared_rows, after };
    let results = [
        detector.wasted_t(),
        detector.blocked_well(),
        detector.spoiled_spin(),
        detector.buried_gap(),
        detector.covered_hole(),
        detector.missed_quad(),
        detector.ignored_garbage(),
        detector.broke_back_to_back(),
        detector.no_place_for_next(),
        detector.burned(),
        detector.second_well(),
    ];
    results.into_iter().flatten().collect()
}

/// The most serious flaw of `played` that `other` lacks or has less of.
pub(super) fn avoided_flaw(played: Vec<Detected>, other: &[Detected]) -> Option<Detected> {
    let is_shared = |own: Flaw| {
        other.iter().any(|it| it.flaw.reason() == own.reason() && it.flaw.size() >= own.size())
    };
    played.into_iter().find(|own| !is_shared(own.flaw))
}

/// The lowest empty cells above a column.
fn cells_above(shape: &Shape, x: usize, count: u32) -> Vec<Cell> {
    let floor = shape.heights[x];
    (floor..floor + count).map(|y| (x as i8, y as i8)).collect()
}

fn deep_wells(shape: &Shape) -> Vec<usize> {
    (0..WIDTH).filter(|&x| shape.depth(x) >= DEEP_WELL).collect()
}

/// One placement, with the board before and after it.
struct Detector<'a> {
    situation: &'a Situation,
    shape_before: Shape,
    placement: Placement,
    /// Bit `y` is set if it cleared row `y`.
    cleared_rows: u64,
    after: Node,
}

impl Detector<'_> {
    fn wasted_t(&self) -> Option<Detected> {
        let Situation { can_spin, aim, moves, board, .. } = self.situation;
        let is_plain_t = self.placement.piece == Piece::T && self.placement.spin != Spin::Full;
        // With another T in hold, the slot can wait.
        if !can_spin
            || !aim.rewards_big_clears()
            || !is_plain_t
            || self.after.held == Some(Piece::T)
        {
            return None;
        }
        let slot = best_spin(*moves, board).filter(|spin| spin.lines >= LEAST_SLOT_LINES)?;
        let flaw = Flaw::WastedT { lines: slot.lines };
        Some(Detected { flaw, highlight: slot.placement.cells().into() })
    }

    fn ignored_garbage(&self) -> Option<Detected> {
        let rows = self.situation.position.stack.pending;
        (rows >= LEAST_THREAT && self.lines() == 0).then(|| Flaw::IgnoredGarbage { rows }.into())
    }

    fn broke_back_to_back(&self) -> Option<Detected> {
        let had_streak = self.situation.position.stack.streak.difficult > 0;
        (had_streak && self.is_burn()).then(|| Flaw::BrokeBackToBack.into())
    }

    fn burned(&self) -> Option<Detected> {
        // Over garbage, a small clear is the way down to it.
        let is_digging = self.situation.position.stack.garbage_rows != 0;
        (self.is_burn() && !is_digging).then(|| Flaw::Burned { lines: self.lines() }.into())
    }

    /// Whether it cleared lines for next to nothing, where big clears count.
    fn is_burn(&self) -> bool {
        let garbage_rows = self.situation.position.stack.garbage_rows.reverse_bits();
        self.situation.aim.rewards_big_clears()
            && (1..QUAD_LINES).contains(&self.lines())
            && self.placement.spin == Spin::None
            && self.cleared_rows & garbage_rows == 0
            && !self.after.board.is_empty()
    }

    fn blocked_well(&self) -> Option<Detected> {
        let well = self.shape_before.well();
        if well.ready_rows < LEAST_READY_ROWS {
            return None;
        }
        let mut highlight = cells_above(&self.shape_before, well.x, well.ready_rows);
        let covered = self.newly_covered_cells();
        if !covered.contains(&highlight[0]) || self.makes_spin_slot() {
            return None;
        }
        highlight.retain(|cell| covered.contains(cell));
        let flaw = Flaw::BlockedWell { i_piece: self.availability(Piece::I) };
        Some(Detected { flaw, highlight })
    }

    fn spoiled_spin(&self) -> Option<Detected> {
        let Situation { can_spin, aim, moves, board, queue, held, .. } = self.situation;
        let is_t_in_view = queue.contains(&Piece::T) || *held == Some(Piece::T);
        if !can_spin || !aim.rewards_big_clears() || !is_t_in_view {
            return None;
        }
        let is_spin_clear = self.situation.values_spin(self.placement.spin) && self.lines() > 0;
        if is_spin_clear || self.lines() == QUAD_LINES {
            return None;
        }
        let slot = best_spin(*moves, board).filter(|spin| spin.lines >= LEAST_SLOT_LINES)?;
        if best_spin(*moves, &self.after.board).is_some_and(|spin| spin.lines > 0) {
            return None;
        }
        let flaw = Flaw::SpoiledSpin { lines: slot.lines, t_piece: self.availability(Piece::T) };
        Some(Detected { flaw, highlight: slot.placement.cells().into() })
    }

    fn buried_gap(&self) -> Option<Detected> {
        let top_row = self.situation.position.stack.garbage_rows.reverse_bits().checked_ilog2()?;
        let gap_x = self.shape_before.gap(top_row)? as i8;
        // In a match, a gap that is already deep under the stack is not the next thing to dig.
        let cover = self.shape_before.heights[gap_x as usize].saturating_sub(top_row);
        if self.situation.aim != Aim::Dig && cover > SHALLOW_COVER {
            return None;
        }
        let gap_y = top_row as i8;
        let gap = (gap_x, gap_y);
        if self.clears_row(gap_y) || self.placement.cells().contains(&gap) {
            return None;
        }
        let cells = self.remaining_cells().filter(|&(x, y)| x == gap_x && y > gap_y).count() as u32;
        if cells == 0 {
            return None;
        }
        Some(Detected { flaw: Flaw::BuriedGap { cells }, highlight: vec![gap] })
    }

    fn covered_hole(&self) -> Option<Detected> {
        let mut covered = self.newly_covered_cells();
        // A hole does no harm above all the rows that the goal still needs.
        if self.situation.aim == Aim::Clean
            && let Some(needed) = self.situation.rows_left
        {
            let usable_rows = !self.shape_before.rows_with_holes();
            let usable_rows_below = |y: i8| (usable_rows & ((1 << y) - 1)).count_ones();
            covered.retain(|&(_, y)| usable_rows_below(y) < needed);
        }
        if covered.is_empty() || self.makes_spin_slot() {
            return None;
        }
        let flaw = Flaw::CoveredHole { cells: covered.len() as u32 };
        Some(Detected { flaw, highlight: covered })
    }

    fn missed_quad(&self) -> Option<Detected> {
        let well = self.shape_before.well();
        let wastes_i = self.placement.piece == Piece::I && self.lines() < QUAD_LINES;
        if !self.situation.aim.rewards_big_clears() || well.ready_rows < QUAD_LINES || !wastes_i {
            return None;
        }
        let highlight = cells_above(&self.shape_before, well.x, QUAD_LINES);
        Some(Detected { flaw: Flaw::MissedQuad, highlight })
    }

    fn no_place_for_next(&self) -> Option<Detected> {
        let next = self.next_piece()?;
        let holes = self.after.board.holes();
        for placement in self.situation.placements(&self.after) {
            let mut board = self.after.board;
            board.place(placement);
            if board.holes() <= holes {
                return None;
            }
        }
        Some(Flaw::NoPlaceForNext { next }.into())
    }

    fn second_well(&self) -> Option<Detected> {
        if self.lines() > 0 {
            return None;
        }
        let shape_after = Shape::of(&self.after.board);
        let wells_before = deep_wells(&self.shape_before);
        let wells_after = deep_wells(&shape_after);
        if wells_after.len() < 2 || wells_after.len() <= wells_before.len() {
            return None;
        }
        let x = wells_after.into_iter().find(|x| !wells_before.contains(x))?;
        let depth = shape_after.depth(x);
        let highlight = cells_above(&shape_after, x, depth);
        Some(Detected { flaw: Flaw::SecondWell { depth }, highlight })
    }

    fn lines(&self) -> u32 {
        self.cleared_rows.count_ones()
    }

    fn clears_row(&self, y: i8) -> bool {
        self.cleared_rows >> y & 1 == 1
    }

    /// The piece's cells that are not in a row that it cleared.
    fn remaining_cells(&self) -> impl Iterator<Item = Cell> {
        self.placement.cells().into_iter().filter(|&(_, y)| !self.clears_row(y))
    }

    fn newly_covered_cells(&self) -> Vec<Cell> {
        cells_covered(&self.situation.board, self.placement)
    }

    fn makes_spin_slot(&self) -> bool {
        self.situation.makes_spin_slot(&self.after.board)
    }

    fn next_piece(&self) -> Option<Piece> {
        self.situation.queue.get(self.after.queue_index).copied()
    }

    fn availability(&self, piece: Piece) -> Availability {
        if self.after.held == Some(piece) {
            Availability::InHold
        } else if self.next_piece() == Some(piece) {
            Availability::Next
        } else {
            Availability::Later
        }
    }
}
