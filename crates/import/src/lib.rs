//! Internal to fourfall: reads TETR.IO's match files, and plays their key presses by that game's rules.
//!
//! [`ImportedMatch::from_ttrm`] reads a file. Each of its rounds has two [`Side`]s, which are played
//! apart, since a side's events include all the garbage that it was sent. A [`Simulation`] plays one
//! frame by frame, and [`Round::check`] compares the result with what the file states.
//!
//! That game's rules are in 64-bit floats. Only the four basic operations, rounding and `libm` are
//! used on them, so every platform gets the same result.

mod attack;
mod auto_shift;
mod check;
mod contents;
mod error;
mod garbage;
mod handling;
mod keys;
mod options;
mod random;
mod shapes;
mod simulation;
mod spins;
mod stored;
mod ttrm;
mod well;

pub use check::{Checked, Difference, Figure};
pub use contents::{Figures, ImportedMatch, Round, Side, Summary};
pub use error::{ImportError, Refusal};
pub use handling::{CarriedHandling, HandlingNote};
pub use simulation::Simulation;
