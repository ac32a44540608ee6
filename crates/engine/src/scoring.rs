//! What a lock is worth, in points and in attack.

use crate::{Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Standard,
    /// Plain lines, with back-to-back paid for every clear of a run.
    WholeRun,
    Flat {
        lock: u32,
        lines: [u32; 4],
        bump: u32,
    },
    Console,
    Graded,
}

/// By lines, from 0.
pub(crate) const PLAIN_POINTS: [u32; 6] = [0, 100, 300, 500, 800, 1_200];
const MINI_POINTS: [u32; 3] = [100, 200, 400];
const FULL_SPIN_POINTS: [u32; 4] = [400, 800, 1_200, 1_600];
const EMPTIED_POINTS: [u32; 5] = [0, 800, 1_200, 1_800, 2_000];
const CONSOLE_POINTS: [u32; 5] = [0, 40, 100, 300, 1_200];
const PLAIN_ATTACK: [u32; 6] = [0, 0, 1, 2, 4, 5];
/// By combo count.
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/// Past its end, a table keeps its last value.
fn look_up(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}

impl Scoring {
    pub(crate) fn pays_for_drops(self) -> bool {
        matches!(self, Self::Standard | Self::WholeRun)
    }

    pub(crate) fn bump_cost(self) -> u32 {
        if let Self::Flat { bump, .. } = self { bump } else { 0 }
    }
}

/// What scoring needs to know beside the clear's own lines, spin, chain and emptiness.
pub(crate) struct Circumstances {
    pub(crate) level_before: u32,
    pub(crate) level_after: u32,
    pub(crate) soft_drop_frames: u32,
}

/// The runs that make a clear worth more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// Pieces in a row that cleared.
    pub(crate) combo: u32,
    /// Hard clears with no other clear between.
    pub(crate) hard_clears: u32,
    /// What a second hard clear pays for the first.
    owed: u64,
    /// The graded combo multiplier, less one.
    graded_bonus: u32,
}

impl Streaks {
    /// Fills in the points, attack and runs of a lock, whether or not it cleared.
    pub(crate) fn score(&mut self, scoring: Scoring, clear: &mut Clear, at: &Circumstances) {
        let level = u64::from(at.level_before.max(1));
        clear.points = match scoring {
            Scoring::Standard => {
                self.count_combo(clear);
                self.count_hard_clear(clear);
                clear.attack = attack(clear);
                (own_points(clear) + extra_points(clear)) * level
            }
            Scoring::WholeRun => {
                self.count_hard_clear(clear);
                own_points(clear) * level + self.settle_run(clear, level)
            }
            Scoring::Flat { lock, lines, .. } => {
                let for_lines = clear.lines.checked_sub(1).map_or(0, |i| look_up(&lines, i));
                u64::from(for_lines + if clear.chain == 0 { lock } else { 0 })
            }
            Scoring::Console => {
                u64::from(look_up(&CONSOLE_POINTS, clear.lines)) * u64::from(at.level_after + 1)
            }
            Scoring::Graded => {
                self.count_combo(clear);
                self.graded_points(clear, at)
            }
        };
    }

    fn count_combo(&mut self, clear: &mut Clear) {
        self.combo = if clear.lines > 0 { self.combo + 1 } else { 0 };
        clear.combo = self.combo.saturating_sub(1);
    }

    fn count_hard_clear(&mut self, clear: &mut Clear) {
        if clear.lines > 0 {
            let is_hard = clear.lines >= 4 || clear.spin != Spin::None;
            self.hard_clears = if is_hard { self.hard_clears + 1 } else { 0 };
            clear.back_to_back = self.hard_clears.saturating_sub(1);
        }
    }

    fn settle_run(&mut self, clear: &Clear, level: u64) -> u64 {
        if clear.lines > 0 && self.hard_clears == 1 {
            self.owed = own_points(clear) / 2 * level;
        }
        if clear.back_to_back == 1 { self.owed } else { 0 }
    }

    fn graded_points(&mut self, clear: &Clear, at: &Circumstances) -> u64 {
        let lines = clear.lines;
        self.graded_bonus = if lines > 0 { self.graded_bonus + 2 * lines - 2 } else { 0 };
        let base = (at.level_before + lines).div_ceil(4) + at.soft_drop_frames;
        let emptied = if clear.emptied { 4 } else { 1 };
        u64::from(base * lines * emptied) * u64::from(self.graded_bonus + 1)
    }
}

fn own_points(clear: &Clear) -> u64 {
    let table: &[u32] = match clear.spin {
        Spin::None => &PLAIN_POINTS,
        Spin::Mini => &MINI_POINTS,
        Spin::Full => &FULL_SPIN_POINTS,
    };
    let points = u64::from(look_up(table, clear.lines));
    if clear.back_to_back > 0 { points * 3 / 2 } else { points }
}

fn extra_points(clear: &Clear) -> u64 {
    let for_emptying = match (clear.emptied, clear.lines, clear.back_to_back) {
        (false, ..) => 0,
        (true, 4.., 1..) => 3_200,
        (true, lines, _) => look_up(&EMPTIED_POINTS, lines),
    };
    50 * u64::from(clear.combo) + u64::from(for_emptying)
}

fn attack(clear: &Clear) -> u32 {
    if clear.emptied {
        return 10;
    }
    let own = match clear.spin {
        Spin::None => look_up(&PLAIN_ATTACK, clear.lines),
        Spin::Mini => clear.lines.saturating_sub(1),
        Spin::Full => 2 * clear.lines,
    };
    own + u32::from(clear.back_to_back > 0) + look_up(&COMBO_ATTACK, clear.combo)
}

#[cfg(test)]
mod tests;
