//! Internal to fourfall: what the game and the server say to each other.
//!
//! Nothing here does I/O or reads a clock. A leaderboard [`Call`] becomes an [`HttpRequest`] for
//! someone else to make, and a room's [`Client`] takes [`SocketEvent`]s and gives [`Order`]s.

mod accounts;
pub mod api;
mod call;
mod client;
mod code;
pub mod limits;
mod name;
pub mod round;
mod server_url;
mod token;
pub mod wire;

pub use accounts::{Account, Accounts};
pub use call::{Answer, Board, Call, Failure, HttpRequest, HttpResponse};
pub use client::{Client, Order, Phase, SocketEvent};
pub use code::RoomCode;
pub use name::{Name, steers};
pub use server_url::ServerUrl;
pub use token::Token;
pub use wire::{Forfeit, Want};

/// Milliseconds on any clock that never goes back.
pub type Ms = u64;

/// Why a piece of text was refused, in one line that names the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadText(String);

/// Gives a checked string its conversions, so that decoding checks it too.
macro_rules! checked_text {
    ($name:ident) => {
        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.0)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.0)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use checked_text;
