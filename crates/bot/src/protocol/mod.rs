//! The Tetris Bot Protocol, from both ends. A message is one line of JSON.

mod bot;
mod external_bot;
mod fault;
mod frontend;
mod messages;

pub use bot::Bot;
pub use external_bot::ExternalBot;
pub use fault::{Fault, Stopped};
pub use frontend::{Frontend, Suggestion};
