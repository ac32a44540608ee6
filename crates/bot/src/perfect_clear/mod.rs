//! Perfect clears: whether a queue has one, and the exact chance for a pattern of queues.
//!
//! The search has two parts. `tilings` lists the ways in which the pieces could fill the empty cells,
//! in any order. `stage` then asks in which orders one tiling can really be played. Most boards have
//! few tilings, so this is far quicker than trying moves, above all when there is no solution.

mod chance;
mod in_view;
mod parts;
mod pattern;
mod problem;
mod solver;
mod stage;
mod tilings;

pub use chance::{Chance, TooManyQueues};
pub use in_view::AllClearInView;
pub use pattern::{Pattern, PatternError};
pub use problem::{Problem, ProblemError};
pub use solver::Solver;
