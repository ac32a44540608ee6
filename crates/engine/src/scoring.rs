//! What a lock is worth, in points and in attack.

use crate::{Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Standard,
    /// Plain lines, with back-to-back paid for every clear of a run.
    WholeRun,
    /// Fixed points for a lock and for one to four lines, and a cost for a bump.
    Flat {
        lock: u32,
        lines: [u32; 4],
        bump: u32,
    },
    /// The 1989 console's.
    Console,
    /// The 1998 arcade's, which gives grades.
    Graded,
}

/// By lines, from 0.
pub(crate) const PLAIN_POINTS: [u32; 6] = [0, 100, 300, 500, 800, 1_200];
const MINI_POINTS: [u32; 3] = [100, 200, 400];
const FULL_SPIN_POINTS: [u32; 4] = [400, 800, 1_200, 1_600];
const PERFECT_CLEAR_POINTS: [u32; 5] = [0, 800, 1_200, 1_800, 2_000];
const CONSOLE_POINTS: [u32; 5] = [0, 40, 100, 300, 1_200];
const PLAIN_ATTACK: [u32; 6] = [0, 0, 1, 2, 4, 5];
const PERFECT_CLEAR_ATTACK: u32 = 10;
const BACK_TO_BACK_PERFECT_QUAD_POINTS: u32 = 3_200;
const POINTS_PER_COMBO: u64 = 50;
/// By combo count.
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/// Past its end, a table keeps its last value.
fn look_up(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}

impl Scoring {
    pub(crate) fn scores_drops(self) -> bool {
        matches!(self, Self::Standard | Self::WholeRun)
    }

    pub(crate) fn bump_cost(self) -> u32 {
        if let Self::Flat { bump, .. } = self { bump } else { 0 }
    }
}

/// What scoring needs to know beside the clear's own lines, spin, chain and emptiness.
pub(crate) struct LockContext {
    pub(crate) level_before: u32,
    pub(crate) level_after: u32,
    pub(crate) soft_drop_frames: u32,
}

/// The runs that make a clear worth more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// Pieces in a row that cleared.
    pub(crate) combo: u32,
    /// Difficult clears with no other clear between.
    pub(crate) difficult_clears: u32,
    /// The back-to-back bonus of a run's first clear, which is paid only if a second follows.
    first_clear_bonus: u64,
    /// The graded combo multiplier, less one.
    graded_bonus: u32,
}

impl Streaks {
    /// Fills in the points, attack and runs of a lock, whether or not it cleared.
    pub(crate) fn score(&mut self, scoring: Scoring, clear: &mut Clear, context: &LockContext) {
        let level = u64::from(context.level_before.max(1));
        clear.points = match scoring {
            Scoring::Standard => {
                self.count_combo(clear);
                self.count_difficult_clear(clear);
                clear.attack = attack(clear);
                (base_points(clear) + bonus_points(clear)) * level
            }
            Scoring::WholeRun => {
                self.count_difficult_clear(clear);
                base_points(clear) * level + self.bonus_for_first_clear(clear, level)
            }
            Scoring::Flat { lock, lines, .. } => {
                let for_lines = if clear.lines > 0 { look_up(&lines, clear.lines - 1) } else { 0 };
                let for_lock = if clear.chain == 0 { lock } else { 0 };
                u64::from(for_lines + for_lock)
            }
            Scoring::Console => {
                u64::from(look_up(&CONSOLE_POINTS, clear.lines))
                    * u64::from(context.level_after + 1)
            }
            Scoring::Graded => {
                self.count_combo(clear);
                self.graded_points(clear, context)
            }
        };
    }

    fn count_combo(&mut self, clear: &mut Clear) {
        self.combo = if clear.lines > 0 { self.combo + 1 } else { 0 };
        clear.combo = self.combo.saturating_sub(1);
    }

    fn count_difficult_clear(&mut self, clear: &mut Clear) {
        if clear.lines > 0 {
            let is_difficult = clear.lines >= 4 || clear.spin != Spin::None;
            self.difficult_clears = if is_difficult { self.difficult_clears + 1 } else { 0 };
            clear.back_to_back = self.difficult_clears.saturating_sub(1);
        }
    }

    fn bonus_for_first_clear(&mut self, clear: &Clear, level: u64) -> u64 {
        if clear.lines > 0 && self.difficult_clears == 1 {
            self.first_clear_bonus = base_points(clear) / 2 * level;
        }
        if clear.back_to_back == 1 { self.first_clear_bonus } else { 0 }
    }

    fn graded_points(&mut self, clear: &Clear, context: &LockContext) -> u64 {
        let lines = clear.lines;
        self.graded_bonus = if lines > 0 { self.graded_bonus + 2 * lines - 2 } else { 0 };
        let base = (context.level_before + lines).div_ceil(4) + context.soft_drop_frames;
        let emptied = if clear.emptied { 4 } else { 1 };
        u64::from(base * lines * emptied) * u64::from(self.graded_bonus + 1)
    }
}

fn base_points(clear: &Clear) -> u64 {
    let table: &[u32] = match clear.spin {
        Spin::None => &PLAIN_POINTS,
        Spin::Mini => &MINI_POINTS,
        Spin::Full => &FULL_SPIN_POINTS,
    };
    let points = u64::from(look_up(table, clear.lines));
    if clear.back_to_back > 0 { points * 3 / 2 } else { points }
}

fn bonus_points(clear: &Clear) -> u64 {
    let for_perfect_clear = if !clear.emptied {
        0
    } else if clear.lines >= 4 && clear.back_to_back > 0 {
        BACK_TO_BACK_PERFECT_QUAD_POINTS
    } else {
        look_up(&PERFECT_CLEAR_POINTS, clear.lines)
    };
    POINTS_PER_COMBO * u64::from(clear.combo) + u64::from(for_perfect_clear)
}

fn attack(clear: &Clear) -> u32 {
    if clear.emptied {
        return PERFECT_CLEAR_ATTACK;
    }
    let base = match clear.spin {
        Spin::None => look_up(&PLAIN_ATTACK, clear.lines),
        Spin::Mini => clear.lines.saturating_sub(1),
        Spin::Full => 2 * clear.lines,
    };
    base + u32::from(clear.back_to_back > 0) + look_up(&COMBO_ATTACK, clear.combo)
}

#[cfg(test)]
mod tests;
