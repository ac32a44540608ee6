//! What every screen with a well in it shares: the clock, effects, and how a game is shown.

mod callout;
mod computer;
mod duel_view;
mod effects;
mod presentation;
mod preview;
pub(crate) mod readouts;
mod sample;
mod session;
mod session_view;
mod snapshot_view;
mod steering;

pub(crate) use computer::ComputerPlayer;
pub(crate) use duel_view::Winner;
pub(crate) use effects::Effects;
pub(crate) use presentation::{Presentation, still_scene};
pub(crate) use preview::Preview;
pub(crate) use readouts::readout;
pub(crate) use sample::sample_game;
pub use sample::sample_moves;
pub(crate) use session::{Pausing, Playable, Session};
pub(crate) use session_view::touch_pad;
pub(crate) use snapshot_view::snapshot_side;
pub(crate) use steering::can_shift;
