//! Garbage that rises into the field, and attacks that leave it.

use super::well::{Phase, Well};
use crate::{Ending, EventKind};

/// What a goal of garbage keeps on the field if nothing else supplies it.
const USUALLY_KEPT: u32 = 10;

impl Well {
    pub(super) fn raise_start_garbage(&mut self) {
        let gaps = self.garbage.supply(self.rules.garbage.start.min(self.garbage_to_come()));
        self.raise(&gaps);
        self.top_up_garbage();
    }

    pub(super) fn top_up_garbage(&mut self) {
        let rules = &self.rules.garbage;
        let kept = if rules.kept == 0 && rules.every == 0 && self.garbage_goal > 0 {
            USUALLY_KEPT.min(self.in_lines(self.rules.visible_rows as u32) / 2)
        } else {
            rules.kept
        };
        if kept > 0 {
            let missing = kept.saturating_sub(self.in_lines(self.board.garbage_rows()));
            let gaps = self.garbage.supply(missing.min(self.garbage_to_come()));
            self.raise(&gaps);
        }
    }

    /// The rows of garbage that the goal still asks for.
    pub(super) fn garbage_left(&self) -> u32 {
        self.garbage_goal.saturating_sub(self.stats.garbage_lines)
    }

    /// The rows that may yet be supplied. They have no end unless a goal counts them.
    fn garbage_to_come(&self) -> u32 {
        if self.garbage_goal == 0 {
            return u32::MAX;
        }
        self.garbage_left().saturating_sub(self.in_lines(self.board.garbage_rows()))
    }

    pub(super) fn raise_ready_attacks(&mut self) {
        let gaps = self.garbage.take_ready(self.now);
        // They must be dug out too.
        if self.garbage_goal > 0 {
            self.garbage_goal += gaps.len() as u32;
        }
        self.raise(&gaps);
    }

    /// A row on the timer rises at once under a falling piece, and otherwise waits for the next spawn.
    pub(super) fn raise_timed_row(&mut self) {
        self.garbage.restart_timer(self.now);
        self.timed_rows_owed += 1;
        let Some(&active) = self.active() else { return };
        self.raise_owed_rows();
        if self.is_over() {
            return;
        }
        let fits = |&rows: &i8| self.board.fits(&active.cells, 0, rows);
        match (0..=self.rules.piece_scale()).find(fits) {
            Some(rows @ 1..) => self.phase = Phase::Falling(active.stepped(0, rows)),
            Some(_) => {}
            None => self.top_out(Ending::Overflow),
        }
    }

    pub(super) fn raise_owed_rows(&mut self) {
        let gaps = self.garbage.supply(std::mem::take(&mut self.timed_rows_owed));
        self.raise(&gaps);
    }

    pub(super) fn receive(&mut self, rows: u8) {
        if self.garbage.receive(rows, self.now) {
            self.emit(EventKind::Received(rows.into()));
        }
    }

    /// Each part of a clear's attack cancels pending rows, and what is left of it is sent.
    pub(super) fn send(&mut self, parts: [u32; 5]) {
        let sent_before = self.sent;
        for part in parts.into_iter().filter(|&part| part > 0) {
            let pending = self.garbage.pending();
            let is_doubled =
                self.rules.attack.cancels_double(self.stats.pieces, pending, self.sent);
            let left = self.garbage.cancel(part);
            if is_doubled {
                self.garbage.cancel(part);
            }
            if left > 0 {
                self.sent = self.sent.saturating_add(left);
                self.emit(EventKind::Sent(left));
            }
        }
        // Work on the totals, so that the fractions of a row add up over the game.
        let returned = |sent: u32| u64::from(sent) * u64::from(self.rules.garbage.backfire) / 100;
        let rows = returned(self.sent) - returned(sent_before);
        self.receive(u8::try_from(rows).unwrap_or(u8::MAX));
    }

    fn raise(&mut self, gaps: &[i8]) {
        if gaps.is_empty() {
            return;
        }
        let scale = self.rules.piece_scale();
        let mut overflowed = false;
        for &gap in gaps {
            for _ in 0..scale {
                overflowed |= !self.board.raise(gap * scale..(gap + 1) * scale);
            }
        }
        self.emit(EventKind::Raised(gaps.len() as u32 * scale as u32));
        if overflowed {
            self.top_out(Ending::Overflow);
        }
    }
}
