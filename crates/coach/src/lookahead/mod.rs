//! Compares placements by what the known pieces can make of each.
//!
//! The bot's own search follows only its best moves. A review must also know what the move that was
//! played is worth, so each choice gets a search of its own, and all get the same.

mod beam;
mod bot_line;
mod comparison;
mod evaluation;
mod line;
mod shape;
mod situation;

pub(crate) use bot_line::cost_of_bot_value;
pub(crate) use comparison::Comparison;
pub use comparison::Effort;
pub(crate) use line::{DUG_PIECE_COST, Line, ROW_COST};
pub(crate) use shape::{Shape, best_spin, cells_covered, full_rows};
pub(crate) use situation::{LEAST_SLOT_LINES, Node, Situation};
