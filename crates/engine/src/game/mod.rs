//! A game in play: the well, which knows what a move does, and a driver, which knows when.

mod auto_shift;
mod cabinet;
mod console;
mod driver;
mod frames;
mod insight;
mod lock_delay;
mod locking;
mod play;
mod timers;
mod view;
mod well;

pub use play::Game;
pub use view::{Delay, Falling};
