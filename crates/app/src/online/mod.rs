//! The server that the player chose: who they are there, and what it is asked.

mod accounts;
mod bests;
mod name;
mod outbox;
mod posting;
mod requests;
mod service;

pub use accounts::AccountChange;
pub use requests::{OnlineReply, OnlineRequest};
pub(crate) use service::{Intent, Online, Purpose};
