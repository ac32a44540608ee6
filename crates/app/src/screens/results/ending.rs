//! The first seconds of the results of a game that has just ended.

use fourfall_engine::Start;

use crate::clock::{Ms, Wake};
use crate::play::Presentation;
use crate::screen::{KeyMode, Needs, Transition};
use crate::screens::parts::playing::{END_GUARD, key_mode_after};
use crate::services::Services;
use crate::sound::Tune;
use crate::style::{Celebration, Colouring};

const CONFETTI_TIME: Ms = 3_000;

/// Starts a game like the one that began so. The game's screen supplies it, as that imports the results.
pub(crate) type PlayAgain = fn(&Start, Colouring, &mut Services) -> Transition;

pub(super) struct Ended {
    pub(super) at: Ms,
    /// Whether it beat the best before it, or won a stage.
    pub(super) is_triumph: bool,
    pub(super) play_again: PlayAgain,
}

impl Ended {
    /// From 0 to 1, as the results come in.
    pub(super) fn entrance(&self, now: Ms) -> f32 {
        ((now - self.at) as f32 / END_GUARD as f32).min(1.0)
    }

    /// From 0 to 1, while it falls.
    pub(super) fn confetti(&self, presentation: &Presentation, services: &Services) -> Option<f32> {
        let style = presentation.style(&services.settings);
        let celebrates = self.is_triumph && style.motion && style.celebration != Celebration::Off;
        let age = (services.now - self.at) as f32 / CONFETTI_TIME as f32;
        (celebrates && age < 1.0).then_some(age)
    }

    pub(super) fn needs(&self, presentation: &Presentation, services: &Services) -> Needs {
        let key_mode = key_mode_after(self.at, services.now);
        let is_moving =
            key_mode == KeyMode::Ignored || self.confetti(presentation, services).is_some();
        Needs {
            wake: if is_moving { Wake::EveryFrame } else { Wake::Never },
            key_mode,
            tune: Some(Tune::Stopped),
            keeps_display_on: false,
        }
    }
}
