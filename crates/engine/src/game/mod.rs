//! A game in play: the well, which knows what a move does, and a driver, which knows when.

mod auto_shift;
mod cabinet;
mod console;
mod driver;
mod fading;
mod frames;
mod insight;
mod lock_delay;
mod locking;
mod play;
mod rising;
mod spins;
mod targets;
mod timers;
mod view;
mod well;
mod well_setup;

pub use play::Game;
pub use view::{Delay, Falling};
