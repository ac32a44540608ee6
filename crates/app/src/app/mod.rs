//! The stack of screens, and the ways that input, time and the host's replies reach it.

mod clicks;
mod devices;
mod frame_rate;
mod gamepads;
mod hand;
mod imported;
mod keyboard;
mod mouse;
mod opening;
mod output;
mod replies;
mod shortcuts;
mod stack;
mod state;
mod touch;
mod transitions;

pub use imported::MatchPlace;
pub use state::App;
