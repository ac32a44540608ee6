//! What the network layer reports when it gets no answer.

use crate::text::safe_line;

/// Why a request had no response, or why a socket closed or never opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    #[error("it does not answer")]
    TimedOut,
    #[error("it hung up")]
    ClosedByServer,
    /// The server refused a WebSocket because it is at a limit.
    #[error("it is too busy; try again later")]
    Busy,
    /// The server refused a WebSocket with some other HTTP status.
    #[error("it has no rooms at this address (HTTP {status})")]
    NoRooms { status: u16 },
    /// This environment variable names a proxy of another kind, or is no address.
    #[error("{variable} must name an HTTP proxy")]
    UnusableProxy { variable: &'static str },
    /// A browser never says why a connection failed.
    #[error("the connection failed")]
    Unexplained,
    /// The operating system's or a library's own text.
    #[error("{0}")]
    System(String),
}

impl ConnectionError {
    /// The same error, with any outside text made safe to show.
    pub(crate) fn sanitized(self) -> Self {
        match self {
            Self::System(text) => Self::System(safe_line(&text)),
            other => other,
        }
    }
}
