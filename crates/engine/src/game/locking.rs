//! From a lock to the next spawn. Each delay begins with no length, and the driver sets its end.

use super::well::{ActivePiece, Phase, Wait, Well};
use crate::piece::Turn;
use crate::rules::{Clearing, LockTest};
use crate::scoring::LockContext;
use crate::time::Micros;
use crate::{Clear, Ending, EventKind, Goal, Piece, Rows, Spin, grade, stones};

impl Well {
    pub(super) fn lock(&mut self, soft_drop_frames: u32) {
        let Some(&active) = self.active() else { return };
        let spin = self.spin(&active);
        let overlapped = !self.board.fits(&active.cells, 0, 0);
        self.board.place(active.tile, &active.cells);
        self.stats.pieces += 1;
        self.chain = 0;
        self.emit(EventKind::Locked(active.tile, active.cells));

        let rows = self.board.full_rows();
        self.score(rows, spin, soft_drop_frames);
        self.wait_for(Wait::Entry);
        if let Some(ending) = self.failed_lock_test(&active, rows, overlapped) {
            self.top_out(ending);
        } else if rows.count() == 0 {
            let gaps = self.garbage.take_ready(self.now);
            self.raise(&gaps);
        } else if self.reaches_goal(rows) {
            self.remove(rows);
            self.end(Ending::Finished);
        } else {
            self.wait_for(Wait::Clear(rows));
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

    pub(super) fn top_up_garbage(&mut self) {
        if self.garbage.supply() > 0 {
            let gaps = self.garbage.top_up(self.board.garbage_rows(Rows::default()));
            self.raise(&gaps);
        }
    }

    /// The rows of garbage that the goal still asks for, once `clearing` are gone.
    pub(super) fn garbage_left(&self, clearing: Rows) -> u32 {
        self.garbage.supply() + self.board.garbage_rows(clearing)
    }

    fn wait_for(&mut self, wait: Wait) {
        self.phase = Phase::Delay { wait, from: self.now, until: self.now };
    }

    pub(super) fn spin(&self, active: &ActivePiece) -> Spin {
        if !self.rules.spins || active.tile.piece != Piece::T {
            return Spin::None;
        }
        let Some((turn, kick)) = active.last_turn else { return Spin::None };
        let (x, y) = (active.corner.0 + 1, active.corner.1 - 1);
        // Clockwise from the top left, so that the point of state n lies between n and n + 1.
        let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
            .map(|(dx, dy)| self.board.is_blocked(x + dx, y + dy));
        let front_corners_filled = corners[active.state] && corners[(active.state + 1) % 4];
        let kicked_far = turn != Turn::Half && (kick.0.abs(), kick.1.abs()) == (1, 2);
        let filled_corners = corners.iter().filter(|&&filled| filled).count();
        if filled_corners < 3 {
            Spin::None
        } else if front_corners_filled || kicked_far {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    fn score(&mut self, rows: Rows, spin: Spin, soft_drop_frames: u32) {
        let lines = rows.count();
        let emptied = lines > 0 && self.board.height_without(rows) == 0;
        let mut clear = Clear { lines, spin, emptied, chain: self.chain, ..Clear::default() };
        self.stats.lines += lines;
        let level_before = self.stats.level;
        let level_after = self.rules.levels.after_clear(self.rules.start_level, &self.stats, lines);
        let context = LockContext { level_before, level_after, soft_drop_frames };
        self.streaks.score(self.rules.scoring, &mut clear, &context);
        self.stats.count_clear(&clear);
        self.stats.level = level_after;
        self.on_pace &= grade::keeps_pace(level_before, &self.stats, self.now);
        self.chain += 1;

        if lines > 0 || spin != Spin::None {
            self.emit(EventKind::Cleared(clear));
        }
        if level_after > level_before {
            self.emit(EventKind::LevelUp(level_after));
        }
        let sent = self.garbage.cancel(clear.attack);
        if sent > 0 {
            self.emit(EventKind::Sent(sent));
        }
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

    fn reaches_goal(&self, rows: Rows) -> bool {
        match self.rules.goal {
            Goal::Lines(lines) => self.stats.lines >= lines,
            Goal::Level(level) => self.stats.level >= level,
            Goal::Rubble(_) => self.garbage_left(rows) == 0,
            Goal::Survive | Goal::Endless | Goal::Time(_) | Goal::Outlast => false,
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
        } else if rows.count() > 0 {
            self.score(rows, Spin::None, 0);
            self.wait_for(Wait::Clear(rows));
        } else {
            self.wait_for(Wait::Entry);
        }
    }

    fn raise(&mut self, gaps: &[i8]) {
        if gaps.is_empty() {
            return;
        }
        let mut overflowed = false;
        for &gap in gaps {
            overflowed |= !self.board.raise(gap);
        }
        self.emit(EventKind::Raised(gaps.len() as u32));
        if overflowed {
            self.top_out(Ending::Overflow);
        }
    }
}
