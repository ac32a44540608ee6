//! The practice board.

mod board;
mod conditions;
mod history;

pub use board::{Brush, KickTable, Practice};
pub use conditions::GarbageFlow;
