//! Internal to fourfall: review, finesse, practice, puzzles and fumen.
//!
//! ```
//! use fourfall_coach::{Exercise, Fumen, Practice};
//! use fourfall_engine::{Action, Handling, Input};
//!
//! let mut practice = Practice::new(Handling::default(), false, 0);
//! practice.load(Fumen::decode("https://example.org/?v115@bhC8DeC8JeAgH")?);
//! practice.set_queue("I")?;
//! practice.input(100, Input::Press(Action::HardDrop));
//! assert_eq!(practice.game().stats().lines, 1);
//!
//! practice.undo();
//! assert_eq!(practice.game().board().to_string(), "XXX....XXX");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It has no I/O, clock, thread or floats. Long work is budgeted in nodes, and gives the same answer
//! however it is cut up.

#![deny(clippy::float_arithmetic)]

mod analysis;
mod exercise;
mod finesse;
mod fumen;
mod lesson;
mod position;
mod practice;
mod puzzle;
mod review;
mod words;

pub use exercise::{Exercise, Move};
pub use finesse::{Drill, Finesse, Presses, fewest_presses};
use fourfall_engine::Setup;
pub use fumen::{Fumen, FumenError, Page};
pub use lesson::{Lesson, LessonStep};
pub use position::Position;
pub use practice::{Brush, Practice};
pub use puzzle::{Attempt, Grade, Puzzle, Standing};
pub use review::{Finding, Reason, Report, Review, Summary};

/// Whether the coach is offered for a game: one on the standard field, with SRS or SRS+.
pub fn covers(setup: &Setup) -> bool {
    setup.options.apply(setup.mode).is_ok_and(|rules| rules.has_standard_pieces())
}
