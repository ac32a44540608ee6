//! The list of openers, and their trainer.

mod add;
mod known;
mod list;
mod others;
mod picture;
mod trainer;

pub(super) use list::OpenerListScreen;
