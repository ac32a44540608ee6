//! From a lock to the next spawn. Each delay begins with no length, and the driver sets its end.

use super::well::{ActivePiece, Phase, Wait, Well};
use crate::rules::{Clearing, LockTest, Sight};
use crate::scoring::LockContext;
use crate::time::{MS, Micros};
use crate::{Clear, Ending, EventKind, Rows, Spin, grade, stones};

impl Well {
    pub(super) fn lock(&mut self, soft_drop_frames: u32) {
        let Some(&active) = self.active() else { return };
        let spin = self.spin(&active);
        let overlapped =
            self.rules.lock_test == LockTest::Overlap && !self.board.fits(&active.cells, 0, 0);
        if self.rules.sight == Sight::Fading {
            self.age_blocks();
        }
        self.board.place(active.tile, &active.cells);
        self.stats.pieces += 1;
        self.chain = 0;
        self.emit(EventKind::Locked(active.tile, active.cells));

        let rows = self.board.full_rows_among(&active.cells);
        self.last_lock_cleared = !rows.is_empty();
        if self.rules.only_spins && self.last_lock_cleared && spin == Spin::None {
            return self.end(Ending::Missed);
        }
        let clear = self.score(rows, spin, soft_drop_frames);
        self.wait_for(Wait::Entry);
        if let Some(ending) = self.failed_lock_test(&active, rows, overlapped) {
            self.top_out(ending);
            if !self.is_over() {
                self.go_on_from_clear(Rows::default(), 0);
            }
        } else {
            self.go_on_from_clear(rows, clear.garbage_lines);
            if rows.is_empty() && !self.is_over() {
                self.raise_ready_attacks();
            }
        }
    }

    /// The delay that the well is in, with its end.
    pub(super) fn delay(&self) -> Option<(Wait, Micros)> {
        if let Phase::Delay { wait, until, .. } = self.phase { Some((wait, until)) } else { None }
    }

    pub(super) fn is_clearing(&self) -> bool {
        matches!(self.delay(), Some((Wait::Clear(_), _)))
    }

    pub(super) fn delay_until(&mut self, end: Micros) {
        if let Phase::Delay { until, .. } = &mut self.phase {
            *until = end;
        }
    }

    /// Ends a [`Wait::Clear`].
    pub(super) fn finish_clear(&mut self, rows: Rows) {
        self.remove(rows);
        self.wait_for(Wait::Entry);
        match self.rules.clearing {
            Clearing::Shift => self.top_up_garbage(),
            Clearing::Stones => self.look_for_loose_stones(),
        }
    }

    /// Ends a [`Wait::Settle`].
    pub(super) fn settle_one_row(&mut self) {
        stones::fall(&mut self.board, &self.loose);
        self.look_for_loose_stones();
    }

    /// Ends the game if a goal or limit says so, and otherwise waits for any full rows to go.
    fn go_on_from_clear(&mut self, rows: Rows, garbage_lines: u32) {
        self.stats.garbage_lines += garbage_lines;
        if let Some(ending) = self.ending_by_targets() {
            if !rows.is_empty() {
                self.remove(rows);
            }
            self.end(ending);
        } else if !rows.is_empty() {
            self.wait_for(Wait::Clear(rows));
        }
    }

    fn wait_for(&mut self, wait: Wait) {
        self.phase = Phase::Delay { wait, from: self.now, until: self.now };
    }

    fn score(&mut self, rows: Rows, spin: Spin, soft_drop_frames: u32) -> Clear {
        let mut clear = Clear { spin, chain: self.chain, ..Clear::default() };
        if !rows.is_empty() {
            clear.lines = self.in_lines(rows.count());
            clear.garbage_lines = self.in_lines(self.board.garbage_rows_among(rows));
            clear.emptied = self.board.height_without(rows) == 0;
        }
        let parts = self.count_runs_and_attack(&mut clear);
        self.stats.lines += clear.lines;
        let level_before = self.stats.level;
        let level_after = self.rules.levels.after_clear(&self.stats, clear.lines);
        let context = LockContext { level_before, level_after, soft_drop_frames };
        clear.points = self.bonuses.points(&self.rules.scoring, &clear, &context);
        self.stats.count_clear(&clear);
        self.stats.level = level_after;
        self.chain += 1;

        if clear.lines > 0 || spin != Spin::None {
            self.emit(EventKind::Cleared(clear));
        }
        if level_after > level_before {
            self.on_pace &= grade::keeps_pace(level_before, &self.stats, self.now);
            self.emit(EventKind::LevelUp(level_after));
        }
        if clear.attack > 0 {
            self.send(parts);
        }
        clear
    }

    /// Fills in the clear's combo, back-to-back and attack, and returns the parts of that attack.
    fn count_runs_and_attack(&mut self, clear: &mut Clear) -> [u32; 5] {
        let parts = self.rules.attack.parts(clear, &mut self.streak, self.now / MS);
        if clear.lines > 0 {
            if !self.rules.counts_combos() {
                self.streak.combo = 0;
            }
            if !self.rules.counts_back_to_back() {
                self.streak.difficult = 0;
            }
            clear.combo = self.streak.combo.saturating_sub(1);
            clear.back_to_back = self.streak.difficult.saturating_sub(1);
            clear.surge = parts[..3].iter().sum();
            clear.attack = parts.iter().sum();
        }
        parts
    }

    fn failed_lock_test(
        &self,
        active: &ActivePiece,
        rows: Rows,
        overlapped: bool,
    ) -> Option<Ending> {
        let top = self.rules.visible_rows;
        match self.rules.lock_test {
            LockTest::LockOut if active.cells.lowest() >= top => Some(Ending::LockOut),
            LockTest::TopRow if self.board.height_without(rows) >= top => Some(Ending::TopOut),
            LockTest::Overlap if overlapped => Some(Ending::TopOut),
            _ => None,
        }
    }

    fn remove(&mut self, rows: Rows) {
        match self.rules.clearing {
            Clearing::Shift => {
                self.board.collapse(rows);
                self.emit(EventKind::Collapsed(rows));
            }
            Clearing::Stones => {
                self.board.erase(rows);
                self.emit(EventKind::Erased(rows));
            }
        }
    }

    fn look_for_loose_stones(&mut self) {
        self.loose = stones::loose(&self.board);
        let rows = self.board.full_rows();
        if self.loose.iter().any(|&row| row != 0) {
            self.wait_for(Wait::Settle);
        } else if rows.is_empty() {
            self.wait_for(Wait::Entry);
            self.top_up_garbage();
        } else {
            let clear = self.score(rows, Spin::None, 0);
            self.go_on_from_clear(rows, clear.garbage_lines);
        }
    }
}
