//! Pieces that fade or vanish once they have locked.

use super::well::Well;
use crate::rules::Sight;
use crate::time::{MS, Micros};

/// A block's age is kept in these, in one byte.
const TICK: Micros = 100 * MS;
/// A block stays solid at first, and fades over the last part of its time.
const LONGEST_FADE: Micros = 1_000 * MS;

impl Well {
    /// Brings the blocks' ages up to date, before new ones join them.
    pub(super) fn age_blocks(&mut self) {
        let ticks = self.now.saturating_sub(self.aged_at) / TICK;
        self.board.age(u8::try_from(ticks).unwrap_or(u8::MAX));
        self.aged_at += ticks * TICK;
    }

    pub(super) fn opacity(&self, x: i8, y: i8) -> u8 {
        let Some(block) = self.board.get(x, y) else { return 0 };
        if block.tile().is_none() || self.is_over() {
            return u8::MAX;
        }
        match self.rules.sight {
            Sight::Visible => u8::MAX,
            Sight::Invisible => 0,
            Sight::Fading => {
                let age = Micros::from(block.age()) * TICK + self.now.saturating_sub(self.aged_at);
                let fade = self.rules.fade_time.min(LONGEST_FADE);
                let left = self.rules.fade_time.saturating_sub(age).min(fade);
                (left * Micros::from(u8::MAX) / fade) as u8
            }
        }
    }
}
