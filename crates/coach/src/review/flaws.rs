//! What is plainly wrong with a placement. Each flaw is a fact about the board, whatever it costs.

use fourfall_bot::Placement;
use fourfall_engine::{Piece, Spin};

use crate::analysis::{Aim, Line, Shape, Sight, best_spin};
use crate::words::{a_clear, a_piece, counted};

/// Why a placement was remarked on, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    ToppedOut,
    BlockedWell,
    SpoiledSpin,
    BuriedGap,
    CoveredHole,
    MissedQuad,
    NoPlaceForNext,
    SecondWell,
    /// Only for [`Report::worst_fault`](crate::Report::worst_fault).
    Finesse,
}

impl Reason {
    pub fn title(self) -> &'static str {
        match self {
            Self::ToppedOut => "Topped out",
            Self::BlockedWell => "Blocked the well",
            Self::SpoiledSpin => "Spoiled a spin",
            Self::BuriedGap => "Buried the next gap",
            Self::CoveredHole => "Covered a hole",
            Self::MissedQuad => "Missed a quad",
            Self::NoPlaceForNext => "Left no place for the next piece",
            Self::SecondWell => "Made a second well",
            Self::Finesse => "Took extra presses",
        }
    }
}

/// A well is worth the name once this many rows wait for it.
const READY_ROWS: u32 = 3;
/// No other piece than an I reaches the floor of a well this deep.
const DEEP: u32 = 3;

type Cell = (i8, i8);

#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub(super) reason: Reason,
    /// Of two flaws of one reason, the larger is worse.
    pub(super) size: u32,
    /// The start of a sentence.
    pub(super) text: String,
    /// What to point at, on the board as it was before the placement.
    pub(super) cells: Vec<Cell>,
}

/// The first of `played` that `other` does less of, if `other` does nothing graver instead.
pub(super) fn avoided<'a>(played: &'a [Flaw], other: &[Flaw]) -> Option<&'a Flaw> {
    let key = |flaw: &Flaw| (std::cmp::Reverse(flaw.reason), flaw.size);
    let index = (0..played.len()).find(|&i| other.get(i).map(key) != Some(key(&played[i])))?;
    (other.get(index).map(key) < Some(key(&played[index]))).then(|| &played[index])
}

/// A placement's flaws, the gravest first.
pub(super) fn flaws(sight: &Sight, placement: Placement) -> Vec<Flaw> {
    let (after, cleared) = sight.play(&sight.start(), placement);
    let case = Case { sight, shape: Shape::of(&sight.board), placement, cleared, after };
    let tests = [
        Case::blocked_well,
        Case::spoiled_spin,
        Case::buried_gap,
        Case::covered_hole,
        Case::missed_quad,
        Case::no_place_for_next,
        Case::second_well,
    ];
    match (after.is_won(), after.is_over) {
        (true, _) => Vec::new(),
        (_, true) => vec![flaw(Reason::ToppedOut, 1, "Topped out".into(), Vec::new())],
        _ => tests.iter().filter_map(|test| test(&case)).collect(),
    }
}

fn flaw(reason: Reason, size: u32, text: String, cells: Vec<Cell>) -> Flaw {
    Flaw { reason, size, text, cells }
}

fn column(x: usize, from: u32, rows: u32) -> Vec<Cell> {
    (from..from + rows).map(|y| (x as i8, y as i8)).collect()
}

struct Case<'a> {
    sight: &'a Sight,
    shape: Shape,
    placement: Placement,
    /// The rows that it cleared, as bits.
    cleared: u64,
    after: Line,
}

impl Case<'_> {
    /// The piece's cells that outlast its own clear.
    fn left_behind(&self) -> impl Iterator<Item = Cell> {
        self.placement.cells().into_iter().filter(|&(_, y)| self.cleared >> y & 1 == 0)
    }

    /// The empty cells that were open to the sky, and are not now.
    fn covered(&self) -> Vec<Cell> {
        let below =
            |(x, top): Cell| (self.shape.heights[x as usize] as i8..top).map(move |y| (x, y));
        let mut cells: Vec<_> = self.left_behind().flat_map(below).collect();
        cells.retain(|cell| !self.placement.cells().contains(cell));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether it made a slot, whose T-spin will open again what it covered. A slot that was there
    /// before excuses nothing, since its spin would hide a new hole among the old.
    fn roofs_a_slot(&self) -> bool {
        let slot = |board| self.sight.planned_spin(board).filter(|&(lines, _)| lines >= 2);
        let (before, after) = (&self.sight.board, &self.after.board);
        slot(after).is_some_and(|(_, board)| board.holes() <= before.holes())
            && slot(before).is_none()
    }

    /// Where a piece is after the placement, such as " with an I in hold", if it is near.
    fn with(&self, piece: Piece) -> String {
        match self.sight.queue.get(self.after.next) {
            _ if self.after.held == Some(piece) => format!(" with {} in hold", a_piece(piece)),
            Some(&next) if next == piece => format!(" with {} next", a_piece(piece)),
            _ => String::new(),
        }
    }

    fn blocked_well(&self) -> Option<Flaw> {
        let (x, ready) = self.shape.well();
        let cells = column(x, self.shape.heights[x], ready);
        let covered = self.covered();
        let blocks = ready >= READY_ROWS && covered.contains(&cells[0]) && !self.roofs_a_slot();
        blocks.then(|| {
            let text = format!("Blocked the well{}", self.with(Piece::I));
            let cells = cells.into_iter().filter(|cell| covered.contains(cell)).collect();
            flaw(Reason::BlockedWell, 1, text, cells)
        })
    }

    fn spoiled_spin(&self) -> Option<Flaw> {
        let Sight { spins, aim, moves, board, queue, held, .. } = self.sight;
        let sees_a_t = queue.contains(&Piece::T) || *held == Some(Piece::T);
        let is_spin = self.placement.spin == Spin::Full && self.cleared != 0;
        if !spins || *aim != Aim::Points || !sees_a_t || is_spin || self.cleared.count_ones() == 4 {
            return None;
        }
        let (slot, lines, _) = best_spin(*moves, board).filter(|&(_, lines, _)| lines >= 2)?;
        best_spin(*moves, &self.after.board).is_none_or(|(_, left, _)| left == 0).then(|| {
            let text = format!("Spoiled {}{}", a_clear(lines, Spin::Full), self.with(Piece::T));
            flaw(Reason::SpoiledSpin, 1, text, slot.cells().into())
        })
    }

    fn buried_gap(&self) -> Option<Flaw> {
        let y = self.sight.rubble.checked_sub(1)?;
        let x = self.shape.gap(y).filter(|_| self.cleared >> y & 1 == 0)? as i8;
        let cells = self.left_behind().filter(|&cell| cell.0 == x && cell.1 > y as i8).count();
        (cells > 0 && !self.placement.cells().contains(&(x, y as i8))).then(|| {
            let text = "Stacked over the next gap in the rubble".into();
            flaw(Reason::BuriedGap, cells as u32, text, vec![(x, y as i8)])
        })
    }

    fn covered_hole(&self) -> Option<Flaw> {
        // A hole does no harm above all the rows that the goal still needs.
        let usable = !self.shape.rows_with_holes();
        let needed = self.sight.rows_left.filter(|_| self.sight.aim == Aim::Clean);
        let mut cells = self.covered();
        cells.retain(|&(_, y)| {
            needed.is_none_or(|rows| (usable & ((1 << y) - 1)).count_ones() < rows)
        });
        (!cells.is_empty() && !self.roofs_a_slot()).then(|| {
            let size = cells.len() as u32;
            let what = if size == 1 { "a hole".into() } else { counted(size, "empty cell") };
            flaw(Reason::CoveredHole, size, format!("Covered {what}"), cells)
        })
    }

    fn missed_quad(&self) -> Option<Flaw> {
        let (x, ready) = self.shape.well();
        let wastes = self.placement.piece == Piece::I && self.cleared.count_ones() < 4;
        (self.sight.aim == Aim::Points && ready >= 4 && wastes).then(|| {
            let cells = column(x, self.shape.heights[x], 4);
            flaw(Reason::MissedQuad, 1, "Spent the I with a quad ready".into(), cells)
        })
    }

    fn no_place_for_next(&self) -> Option<Flaw> {
        let (next, board) = (self.sight.queue.get(self.after.next)?, self.after.board);
        let is_clean = |&placement: &Placement| {
            let mut later = board;
            later.place(placement);
            later.holes() <= board.holes()
        };
        (!self.sight.placements(&self.after).iter().any(is_clean)).then(|| {
            let text = format!("Left no clean place for the {next} that came next");
            flaw(Reason::NoPlaceForNext, 1, text, Vec::new())
        })
    }

    fn second_well(&self) -> Option<Flaw> {
        let wells = |shape: &Shape| Vec::from_iter((0..10).filter(|&x| shape.depth(x) >= DEEP));
        let after = Shape::of(&self.after.board);
        let (old, all) = (wells(&self.shape), wells(&after));
        let &x = all.iter().find(|x| !old.contains(x)).filter(|_| self.cleared == 0)?;
        (all.len() > old.len().max(1)).then(|| {
            let text = format!("Made another well, {} deep", counted(after.depth(x), "row"));
            flaw(Reason::SecondWell, 1, text, column(x, after.heights[x], after.depth(x)))
        })
    }
}
