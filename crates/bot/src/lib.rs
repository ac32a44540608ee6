//! Internal to fourfall: placement search, the computer player and the bot protocol.
//!
//! ```
//! use fourfall_bot::{Board, Moves, Placement, Step};
//! use fourfall_engine::{Mode, Piece, Spin};
//!
//! let mut board = Board::from(&Mode::MARATHON.parse_board("XX......../X...XXXXXX/XX.XXXXXXX")?);
//! let moves = Moves::default();
//!
//! let all = moves.placements(&board, Piece::T);
//! let spin = all.into_iter().find(|place| place.spin == Spin::Full && place.lowest() == 0).unwrap();
//! let spawn = moves.spawn(&board, Piece::T).unwrap();
//! let route = moves.route(&board, spawn, spin).unwrap();
//!
//! assert!(route.contains(&Step::Sink));
//! assert_eq!(board.place(spin), 2);
//! # Ok::<(), fourfall_engine::Error>(())
//! ```
//!
//! It knows the standard pieces only: seven tetrominoes, SRS or SRS+, and a field of 10 by 40. It has
//! no I/O, clock, thread or floats, so a search gives the same answer on every machine.

#![deny(clippy::float_arithmetic)]

mod bag;
mod board;
mod computer;
mod evaluation;
mod kicks;
mod level;
mod move_search;
mod moves;
mod partner;
mod perfect_clear;
mod perft;
mod placement;
mod position;
mod protocol;
mod reach;
mod rehearsal;
mod route;
mod schedule;
mod search;
mod simd;
mod stack;
mod top_out;
mod turn_game;

pub use bag::Bag;
pub use board::Board;
pub use computer::Computer;
pub use evaluation::{LOST, Outlook, ROW, Style};
pub use level::Level;
pub use move_search::MoveSearch;
pub use moves::{Moves, Step};
pub use partner::{Form, Partner};
pub use perfect_clear::{
    AllClearInView, Chance, Pattern, PatternError, Problem, ProblemError, Solver, TooManyQueues,
};
pub use perft::{perft, perft_boards};
pub use placement::{Placement, Rotation, TETROMINOES};
pub use position::{Hold, Position};
pub use protocol::{Bot, ExternalBot, Fault, Frontend, Stopped, Suggestion};
pub use rehearsal::inputs_to_watch;
pub use search::{Choice, Search};
pub use stack::{Lock, Stack};
pub use top_out::{SKYLINE, TopOut};
pub use turn_game::TurnGame;

/// What the `tune` example needs to train a network.
pub mod learning {
    pub use crate::evaluation::{FeatureSet, Features, Network, UNITS};
}
