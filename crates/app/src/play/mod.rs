//! What every screen with a well in it shares: the clock, effects, and how a game is shown.

mod ambience;
mod callout;
mod celebration;
mod computer;
mod duel_view;
mod effects;
mod group_view;
mod presentation;
mod preview;
pub(crate) mod readouts;
mod sample;
mod session;
mod session_view;
mod snapshot_view;
mod stars;
mod steering;

pub(crate) use ambience::Opening;
pub(crate) use computer::ComputerPlayer;
pub(crate) use duel_view::{Winner, is_knocking_out};
pub(crate) use effects::Effects;
pub(crate) use group_view::{ATTACK_SHOWN_MS, Contestant, Follow, place_banner};
pub(crate) use presentation::{Presentation, still_scene};
pub(crate) use preview::Preview;
pub(crate) use readouts::readout;
pub(crate) use sample::sample_game;
pub use sample::sample_moves;
pub(crate) use session::{Pausing, Playable, Session};
pub(crate) use session_view::touch_pad;
pub(crate) use snapshot_view::snapshot_side;
pub(crate) use steering::can_shift;
