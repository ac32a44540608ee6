//! What a lock does to the board, the streaks and the garbage.

use fourfall_engine::{Attack, Clear, Streak};
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use crate::board::{FLOOR, raised, without_rows};
use crate::{Board, Placement};

const MAX_ROWS_PER_LOCK: u32 = 8;

/// The board, with all that one lock hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stack {
    pub board: Board,
    /// A bit for each row that has garbage. Row 0 is the highest bit.
    pub garbage_rows: u64,
    pub streak: Streak,
    /// Rows of attack that wait to rise.
    pub pending: u32,
    /// How many pieces have locked.
    pub pieces: u32,
    /// Rows sent so far, after cancelling.
    pub sent: u32,
}

/// What a lock did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    pub lines: u8,
    /// Those of them that held garbage.
    pub garbage_lines: u8,
    /// Rows of attack, before cancelling.
    pub attack: u16,
    /// The same rows, as the attacks that are sent one by one.
    pub parts: [u8; 5],
}

impl Stack {
    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        Self {
            board: (&snapshot.board).into(),
            garbage_rows: snapshot.garbage_rows().fold(0, |rows, y| rows | FLOOR >> y),
            streak: snapshot.streak,
            pending: snapshot.pending,
            pieces: snapshot.totals.pieces,
            sent: snapshot.totals.sent,
        }
    }

    /// Locks a piece that fits, at `ms` on the game clock. A property test holds the result equal to
    /// the engine's.
    ///
    /// Nobody can see the gap of a pending row, so it is put where it is of least use.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement, attack: &Attack, ms: u64) -> Lock {
        self.board.add(placement);
        self.pieces = self.pieces.saturating_add(1);
        let full_rows = self.board.full_rows();
        if full_rows == 0 {
            self.streak.combo = 0;
            if self.pending > 0 {
                self.raise_pending();
            }
            return Lock::default();
        }
        let mut clear = Clear::default();
        clear.lines = self.board.clear_full_rows();
        clear.garbage_lines = (full_rows & self.garbage_rows).count_ones();
        clear.spin = placement.spin;
        clear.emptied = self.board.is_empty();
        self.garbage_rows = without_rows(self.garbage_rows, full_rows);

        let parts = attack.parts(&clear, &mut self.streak, ms);
        for rows in parts {
            self.send(rows, attack);
        }
        let total: u32 = parts.iter().sum();
        Lock {
            lines: clear.lines as u8,
            garbage_lines: clear.garbage_lines as u8,
            attack: total as u16,
            parts: parts.map(|rows| rows as u8),
        }
    }

    /// Pushes the stack up by rows of garbage with one gap.
    pub fn raise(&mut self, rows: u32, gap: usize) {
        self.board.raise(rows, gap);
        self.garbage_rows = raised(self.garbage_rows, rows, true);
    }

    /// Cancels pending rows with one part of an attack, and counts the rest as sent.
    #[inline(always)]
    fn send(&mut self, rows: u32, attack: &Attack) {
        let is_double = attack.cancels_double(self.pieces, self.pending, self.sent);
        self.sent = self.sent.saturating_add(rows.saturating_sub(self.pending));
        self.pending = self.pending.saturating_sub(if is_double { 2 * rows } else { rows });
    }

    fn raise_pending(&mut self) {
        let rows = self.pending.min(MAX_ROWS_PER_LOCK);
        let heights = self.board.heights();
        let tallest = (0..heights.len()).max_by_key(|&x| heights[x]).unwrap_or(0);
        self.raise(rows, tallest);
        self.pending -= rows;
    }
}
