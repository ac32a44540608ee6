#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
#![deny(clippy::float_arithmetic)]

mod attack;
mod board;
mod dealer;
mod definition;
mod error;
mod event;
mod game;
mod garbage;
mod goals;
mod grade;
mod handling;
mod input;
mod kicks;
mod mode;
mod options;
mod pairs;
mod piece;
mod piece_set;
mod progress;
mod random;
mod replay;
mod rules;
mod scoring;
mod script;
mod setup;
mod shapes;
mod sheet;
mod speed;
mod stats;
mod stones;
mod table;
mod text;
mod time;
mod timing;
mod verdict;

pub use attack::{Attack, Streak};
pub use board::{Block, Board, Rows, Side};
pub use error::Error;
pub use event::{Clear, Ending, Event, EventKind, Spin};
pub use game::{Delay, Falling, Game};
pub use goals::{Goal, Measure, Ranking, Target};
pub use grade::Grade;
pub use handling::{Handling, SoftDrop};
pub use input::{Action, Input};
pub use mode::{Family, Mode};
pub use options::{Options, Pieces};
pub use piece::{Cells, Piece, Tile};
pub use progress::Progress;
pub use replay::{
    Journalled, Mark, Match, Origin, Outcome, Playback, Player, Recording, Replay, Round, Start,
};
pub use rules::{Rules, Spins};
pub use script::Script;
pub use setup::Setup;
pub use sheet::{Allowed, Section, Setting, Sheet, SheetError, SheetFault, ValueKind};
pub use stats::Stats;
pub use timing::LockPolicy;
pub use verdict::{Cause, Seat, Verdict};
