//! What the player has learnt, in tables of `choices.toml`. Each value is a few numbers with spaces
//! between them. One that cannot be read is as if it were not there.

mod history;
mod missed;
mod numbers;
mod openers;
mod puzzles;
mod record;
mod sparring;

pub(crate) use history::GameSummary;
pub(crate) use openers::{Mastery, OpenerId, Openers, OwnOpener};
pub(crate) use record::Training;
pub(crate) use sparring::{RECENT_ROUNDS, Sparring};
