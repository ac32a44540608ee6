//! Finesse: placing a piece with the fewest presses.

mod counter;
mod drill;
mod presses;

pub use counter::Finesse;
pub use drill::{Advice, Counting, Drill};
pub use presses::{HalfTurns, Presses, fewest_presses};
