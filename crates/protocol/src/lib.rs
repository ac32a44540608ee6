//! Internal to fourfall: what the game and the server say to each other.
//!
//! Nothing here does I/O or reads a clock. A leaderboard [`Call`] becomes an [`HttpRequest`] for
//! someone else to make, and a room's [`Client`] takes [`SocketEvent`]s and gives [`Order`]s.
//!
//! Errors are values. Their English `Display` is for the command line and the server's responses;
//! the game words them in `fourfall_words::online`.

mod accounts;
pub mod api;
mod call;
mod client;
mod connection_error;
mod failure;
pub mod group;
pub mod limits;
mod name;
mod room_code;
mod room_rules;
pub mod round;
mod server_url;
mod text;
mod token;
pub mod wire;

pub use accounts::{Account, Accounts, AccountsError, HeldSeat};
pub use call::{Answer, Board, Call, HttpRequest, HttpResponse};
pub use client::{Client, EndedRound, Identity, Missed, Order, Phase, SocketEvent};
pub use connection_error::ConnectionError;
pub use failure::{Failure, Reason, RoomFailure};
pub use name::{Name, NameError};
pub use room_code::{RoomCode, RoomCodeError};
pub use room_rules::{RoomRules, RoomRulesError};
pub use server_url::{AddressError, ServerUrl};
pub use text::is_display_control;
pub use token::{Token, TokenError};
pub use wire::{Forfeit, Refusal, Want};

/// Milliseconds on any clock that never goes back.
pub type Ms = u64;
