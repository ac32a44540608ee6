//! The Tetris Bot Protocol, from both ends. A message is one line of JSON.

mod bot;
mod fault;
mod frontend;
mod messages;
mod opponent;

pub use bot::Bot;
pub use fault::Fault;
pub use frontend::{Frontend, Suggestion};
pub use opponent::Opponent;
