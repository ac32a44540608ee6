#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
#![deny(clippy::float_arithmetic)]

mod board;
mod dealer;
mod error;
mod event;
mod game;
mod garbage;
mod grade;
mod handling;
mod input;
mod kicks;
mod mode;
mod options;
mod pairs;
mod piece;
mod random;
mod replay;
mod rules;
mod scoring;
mod script;
mod shapes;
mod speed;
mod stats;
mod stones;
mod verdict;

pub use board::{Block, Board, Rows, Side};
pub use error::Error;
pub use event::{Clear, Ending, Event, EventKind, Spin};
pub use game::{Delay, Falling, Game, Progress, Setup};
pub use grade::Grade;
pub use handling::{Handling, SoftDrop};
pub use input::{Action, Input};
pub use mode::{Family, Mode, Ranking};
pub use options::{LockPolicy, Options, Pieces};
pub use piece::{Cells, Piece, Tile};
pub use replay::{Mark, Match, Origin, Outcome, Playback, Player, Recording, Replay, Round, Start};
pub use rules::{Goal, Rules};
pub use script::Script;
pub use stats::Stats;
pub use verdict::{Cause, Seat, Verdict};

/// A time on the game clock, or a length of it.
type Micros = u64;

const MS: Micros = 1_000;
const SECOND: Micros = 1_000_000;
