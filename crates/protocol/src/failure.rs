//! Why a leaderboard call or a visit to a room failed.

use crate::api::ErrorCode;
use crate::wire::{Refusal, VersionMismatch};
use crate::{ConnectionError, Name};

/// A failed call, sorted by what the caller should do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Asking again would change nothing.
    #[error("{0}")]
    Refused(Reason),
    /// The game may be sent again under another name.
    #[error("{0}")]
    NameTaken(Reason),
    /// The same call may work later.
    #[error("{0}")]
    Later(Reason),
    /// What answered is not a fourfall server. The same call may work later.
    #[error("{0}")]
    Foreign(Reason),
}

impl Failure {
    pub fn reason(&self) -> &Reason {
        let (Self::Refused(reason)
        | Self::NameTaken(reason)
        | Self::Later(reason)
        | Self::Foreign(reason)) = self;
        reason
    }

    /// Whether the server had the game already, as it does if its first answer was lost.
    pub fn is_duplicate(&self) -> bool {
        matches!(self, Self::Refused(Reason::Server { code: Some(ErrorCode::Duplicate), .. }))
    }

    /// Whether a game was too new for the server, which may well take others.
    pub fn is_game_too_new(&self) -> bool {
        matches!(self.reason(), Reason::Server { code: Some(ErrorCode::Newer), .. })
    }
}

/// What went wrong with a call. Any text in it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("the server cannot be reached: {0}")]
    Unreachable(ConnectionError),
    /// A response of success whose body is not the expected JSON.
    #[error("the answer is not a fourfall server's; check the address")]
    NotFourfall,
    /// A status of 500 or more with no fourfall error body, as from a proxy whose server is down.
    #[error("no fourfall server answered (HTTP {status}); try again later")]
    ServerDown { status: u16 },
    /// Any other status of failure with no fourfall error body.
    #[error("no fourfall server answered (HTTP {status}); check the address")]
    WrongAddress { status: u16 },
    /// A downloaded replay cannot be played.
    #[error("{0}")]
    BadReplay(fourfall_engine::Error),
    /// The server is older than the mode whose board was asked for.
    #[error("the server needs updating before it has a leaderboard for this mode")]
    UnknownBoard,
    /// The name that a game was sent under belongs to another token.
    #[error("{message}")]
    NameTaken { name: Name, message: String },
    /// Any other refusal by the server. `code` is `None` if this version does not know it.
    #[error("{message}")]
    Server { code: Option<ErrorCode>, message: String },
}

/// Why a room's client has stopped. Any text in it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomFailure {
    /// The player chose to leave.
    Left,
    Unreachable(ConnectionError),
    VersionMismatch(VersionMismatch),
    /// The server is too old for the rules of the room that it was asked to make.
    RulesTooNewForServer,
    /// The room's rules are from a later release.
    RulesTooNewForGame,
    /// A message could not be decoded.
    NotFourfall,
    /// The client's copy of the round differs from the server's.
    OutOfSync,
    Refused(Refusal),
}

impl RoomFailure {
    /// Whether connecting again could work.
    pub fn is_temporary(&self) -> bool {
        match self {
            Self::Refused(Refusal::Removed | Refusal::NameTaken | Refusal::NeedsNewerGame) => false,
            Self::Unreachable(_)
            | Self::NotFourfall
            | Self::Refused(_)
            | Self::RulesTooNewForServer => true,
            Self::Left | Self::VersionMismatch(_) | Self::RulesTooNewForGame | Self::OutOfSync => {
                false
            }
        }
    }
}
