//! What a lock is worth in points.

use crate::table::Table;
use crate::{Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoringStyle {
    Standard,
    /// No points for combos or all clears, and back-to-back is paid for every clear of a run.
    WholeRun,
    /// Fixed points for a lock and for lines, and a cost for a bump.
    Flat,
    /// The 1989 console's.
    Console,
    /// The 1998 arcade's, which gives grades.
    Graded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scoring {
    pub(crate) style: ScoringStyle,
    /// These two start at one line.
    pub(crate) lines: Table,
    pub(crate) all_clear: Table,
    /// These two start at no lines.
    pub(crate) mini: Table,
    pub(crate) spin: Table,
    pub(crate) combo: u32,
    pub(crate) lock: u32,
    pub(crate) bump: u32,
}

impl Scoring {
    pub(crate) const fn of_style(style: ScoringStyle) -> Self {
        let lines: &[u32] = match style {
            ScoringStyle::Flat => &[1, 2, 3, 4],
            ScoringStyle::Console => &[40, 100, 300, 1_200],
            _ => &[100, 300, 500, 800, 1_200],
        };
        Self {
            style,
            lines: Table::new(lines),
            all_clear: Table::new(&[800, 1_200, 1_800, 2_000]),
            mini: Table::new(&[100, 200, 400, 800, 1_200]),
            spin: Table::new(&[400, 800, 1_200, 1_600]),
            combo: 50,
            lock: 0,
            bump: 0,
        }
    }

    pub(crate) fn scores_drops_and_spins(&self) -> bool {
        matches!(self.style, ScoringStyle::Standard | ScoringStyle::WholeRun)
    }

    fn for_lines(&self, lines: u32) -> u64 {
        if lines > 0 { self.lines.at(lines - 1).into() } else { 0 }
    }

    fn base_points(&self, clear: &Clear) -> u64 {
        let points = match clear.spin {
            Spin::None => self.for_lines(clear.lines),
            Spin::Mini => self.mini.at(clear.lines).into(),
            Spin::Full => self.spin.at(clear.lines).into(),
        };
        if clear.back_to_back > 0 { points * 3 / 2 } else { points }
    }

    fn bonus_points(&self, clear: &Clear) -> u64 {
        let mut for_all_clear = if clear.emptied { self.all_clear.at(clear.lines - 1) } else { 0 };
        if clear.lines >= 4 && clear.back_to_back > 0 {
            // 3,200 in place of 2,000.
            for_all_clear = for_all_clear * 8 / 5;
        }
        u64::from(self.combo) * u64::from(clear.combo) + u64::from(for_all_clear)
    }
}

/// What scoring needs to know beside the clear itself.
pub(crate) struct LockContext {
    pub(crate) level_before: u32,
    pub(crate) level_after: u32,
    pub(crate) soft_drop_frames: u32,
}

/// What one clear hands on to the points of the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bonuses {
    /// The back-to-back bonus of a run's first clear, which is paid only if a second follows.
    first_of_run: u64,
    /// The graded combo multiplier, less one.
    graded: u64,
}

impl Bonuses {
    /// The points of a lock, whether or not it cleared. Its combo and back-to-back are filled in.
    pub(crate) fn points(
        &mut self,
        scoring: &Scoring,
        clear: &Clear,
        context: &LockContext,
    ) -> u64 {
        let level = u64::from(context.level_before.max(1));
        match scoring.style {
            ScoringStyle::Standard => {
                (scoring.base_points(clear) + scoring.bonus_points(clear)) * level
            }
            ScoringStyle::WholeRun => {
                let points = scoring.base_points(clear);
                if clear.lines > 0 && clear.back_to_back == 0 {
                    self.first_of_run = points / 2 * level;
                }
                points * level + if clear.back_to_back == 1 { self.first_of_run } else { 0 }
            }
            ScoringStyle::Flat => {
                let for_lock = if clear.chain == 0 { scoring.lock } else { 0 };
                scoring.for_lines(clear.lines) + u64::from(for_lock)
            }
            ScoringStyle::Console => {
                scoring.for_lines(clear.lines) * u64::from(context.level_after + 1)
            }
            ScoringStyle::Graded => self.graded_points(clear, context),
        }
    }

    fn graded_points(&mut self, clear: &Clear, context: &LockContext) -> u64 {
        let lines = u64::from(clear.lines);
        self.graded = if lines > 0 { self.graded + 2 * lines - 2 } else { 0 };
        let base = (context.level_before + clear.lines).div_ceil(4) + context.soft_drop_frames;
        let emptied = if clear.emptied { 4 } else { 1 };
        u64::from(base) * lines * emptied * (self.graded + 1)
    }
}

#[cfg(test)]
mod tests;
