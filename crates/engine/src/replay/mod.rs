//! Games that are kept: what they started from, their timed inputs, and how they came out.

mod check;
mod codes;
mod contents;
mod encoding;
mod entries;
mod file;
mod journal;
mod limits;
mod oldest_format;
mod outcome;
mod playback;
mod player;
mod recording;
mod remote;
mod replayer;
mod start;
mod tape;
mod two_player;
mod wire;

pub use contents::{Replay, Round};
pub use journal::Journalled;
pub use outcome::Outcome;
pub use playback::{Mark, Playback};
pub use player::Player;
pub use recording::Recording;
pub use start::{Origin, Start};
pub use two_player::Match;
