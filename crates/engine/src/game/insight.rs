//! What a practised player knows beyond the picture, for programs that play or advise.

use std::time::Duration;

use super::play::Game;
use crate::kicks::Kicks;
use crate::rules::Clearing;
use crate::speed::Speed;
use crate::{Rules, Spin, Streak};

impl Game {
    /// The falling piece's clockwise quarter turns from its spawn state, and the spin that it would
    /// have if it locked where it is.
    pub fn pose(&self) -> Option<(u8, Spin)> {
        self.well.active().map(|active| (active.state as u8, self.well.spin(active)))
    }

    /// How many of the latest pieces cleared, one after another.
    pub fn combo(&self) -> u32 {
        self.well.streak.combo
    }

    /// Whether a difficult clear now would be back-to-back.
    pub fn is_back_to_back(&self) -> bool {
        self.well.streak.difficult > 0
    }

    /// The runs that the next clear would add to.
    pub fn streak(&self) -> Streak {
        self.well.streak
    }

    /// The rows of attack so far that were left after cancelling.
    pub fn sent(&self) -> u32 {
        self.well.sent
    }

    /// The time that a piece spawned now takes to fall a row: zero under instant gravity, and `None`
    /// with no gravity or in a mode that counts frames.
    pub fn fall_interval(&self) -> Option<Duration> {
        if !self.well.rules.uses_handling() {
            return None;
        }
        match self.well.speed() {
            Speed::Still => None,
            Speed::Every(interval) => Some(Duration::from_micros(interval)),
            Speed::Instant => Some(Duration::ZERO),
        }
    }
}

impl Rules {
    /// Whether the field, the pieces and their spawns are the standard ones, with SRS or SRS+ and
    /// rows that shift down after a clear. Not all seven pieces need be dealt.
    pub fn has_standard_pieces(&self) -> bool {
        (self.width, self.visible_rows, self.height()) == (10, 20, 40)
            && matches!(self.kicks, Kicks::Srs | Kicks::SrsPlus)
            && self.piece_set.is_standard()
            && self.turns_both_ways()
            && self.clearing == Clearing::Shift
    }

    /// Whether the I kicks as in SRS+.
    pub fn has_srs_plus(&self) -> bool {
        self.kicks == Kicks::SrsPlus
    }
}
