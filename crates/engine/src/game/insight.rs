//! What a practised player knows beyond the picture, for programs that play or advise.

use std::time::Duration;

use super::play::Game;
use crate::kicks::Kicks;
use crate::rules::Clock;
use crate::speed::Speed;
use crate::{Rules, Spin, shapes};

impl Game {
    /// The falling piece's clockwise quarter turns from its spawn state, and the spin that it would
    /// have if it locked where it is.
    pub fn pose(&self) -> Option<(u8, Spin)> {
        self.well.active().map(|active| (active.state as u8, self.well.spin(active)))
    }

    /// How many of the latest pieces cleared, one after another.
    pub fn combo(&self) -> u32 {
        self.well.streaks.combo
    }

    /// Whether a difficult clear now would be back-to-back.
    pub fn is_back_to_back(&self) -> bool {
        self.well.streaks.difficult_clears > 0
    }

    /// The time that a piece spawned now takes to fall a row: zero under instant gravity, and `None`
    /// with no gravity or in a mode that counts frames.
    pub fn fall_interval(&self) -> Option<Duration> {
        let Clock::Timers(timing) = self.well.rules.clock else { return None };
        match timing.gravity.speed(&self.well.stats) {
            Speed::Still => None,
            Speed::Every(interval) => Some(Duration::from_micros(interval)),
            Speed::Instant => Some(Duration::ZERO),
        }
    }
}

impl Rules {
    /// Whether the field, the pieces and their spawns are the standard ones, with SRS or SRS+.
    pub fn has_standard_pieces(&self) -> bool {
        (self.width, self.height) == (10, 40)
            && matches!(self.kicks, Kicks::Srs | Kicks::SrsPlus)
            && self.shapes == shapes::STANDARD
    }

    /// Whether the I kicks as in SRS+.
    pub fn has_srs_plus(&self) -> bool {
        self.kicks == Kicks::SrsPlus
    }
}
