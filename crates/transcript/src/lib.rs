//! Internal to fourfall: a game as a list of turns, wherever it was played.
//!
//! A *transcript* is any iterator of [`Turn`]s. A [`Transcriber`] makes one from our own games, and
//! the importer makes one from another game's file. It is never held whole, since a game can have a
//! million pieces.

mod snapshot;
mod transcriber;
mod turn;

pub use snapshot::{PieceInPlay, Snapshot, Totals};
pub use transcriber::Transcriber;
pub use turn::Turn;
