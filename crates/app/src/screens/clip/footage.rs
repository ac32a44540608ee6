//! What a clip is cut from.

use fourfall_engine::EventKind;

use crate::clock::Ms;
use crate::play::Presentation;
use crate::settings::Settings;
use crate::view::{Readout, ScreenView};

/// A clear's name stays in view for less than this.
pub(super) const LEAD_IN_MS: Ms = 2_000;

/// A recorded game, at some moment of it.
pub(super) trait Footage {
    fn title(&self) -> String;

    fn end_ms(&self) -> Ms;

    /// The same game at a moment, with no effects in view.
    fn copy_at(&self, ms: Ms) -> Box<dyn Footage>;

    /// Plays on, and tells `see` what happens in the first well (0) and the second (1).
    fn play_to(&mut self, ms: Ms, see: &mut dyn FnMut(usize, EventKind));

    /// One well or two, with no controls.
    fn view(&self, settings: &Settings) -> ScreenView<'_>;

    /// The game whose look a screen takes, if it is one of ours.
    fn presentation(&self) -> Option<&Presentation> {
        None
    }

    /// The headline and the other figures, once a game of one player has come to its end.
    fn result(&self) -> Option<(Readout, Vec<Readout>)> {
        None
    }
}
