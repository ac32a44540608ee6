//! Openers: the book, the player's own from fumens, and the trainer.
//!
//! An opener is a list of *forms*. A form is one picture: a stack, and the pieces to add to it, in
//! any order that works. It follows another if its stack is what the other leaves.

mod book;
mod deal;
mod definition;
mod form;
mod from_fumen;
mod picture;
mod progress;
mod recognise;
mod share;
mod trainer;

pub use book::BookOpener;
pub use deal::OpenerDeal;
pub use definition::{Finish, Opener};
pub use from_fumen::OpenerError;
pub(crate) use recognise::Recognised;
pub use recognise::recognise;
pub use share::Share;
pub use trainer::{Miss, Trainer};
