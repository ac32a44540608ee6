//! Internal to fourfall: the journey's stages and stars, and the games of the day.
//!
//! It has no I/O, clock or floats. The rule sheets are in `stages` and `daily`, beside `src`.

#![deny(clippy::float_arithmetic)]

mod chapters;
mod daily;
mod named_sheet;
mod stage;
mod star;

pub use daily::DailyGame;
pub use stage::Stage;
pub use star::{StarGoal, StarProgress};
