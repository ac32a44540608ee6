//! The limits that only the server needs to know. `docs/server.md` states them.

use std::num::NonZeroU32;
use std::time::Duration;

/// For a request's head, and between the requests of one connection.
pub(crate) const HEAD_TIMEOUT: Duration = Duration::from_secs(10);
pub(crate) const MAX_HEAD_BYTES: usize = 32 << 10;
/// For a replay to arrive.
pub(crate) const BODY_TIMEOUT: Duration = Duration::from_secs(30);
/// No plain HTTP connection takes a new request after this, so a stalled one cannot stay.
pub(crate) const MAX_HTTP_CONNECTION_AGE: Duration = Duration::from_secs(300);
/// For requests in progress, once the rooms have closed after SIGTERM.
pub(crate) const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Of the replays that are arriving, waiting, or being checked or stored.
pub(crate) const MAX_UPLOAD_BYTES: usize = 128 << 20;
pub(crate) const BOARD_LENGTH: u32 = 100;
/// No lower rank is reported, since finding one counts every entry above it.
pub(crate) const MAX_RANK: u32 = 1_000;

/// For a socket's hello, and for each write to it.
pub(crate) const SOCKET_TIMEOUT: Duration = Duration::from_secs(10);
pub(crate) const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(60).unwrap();
pub(crate) const MESSAGE_BURST: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// A client that falls this many messages behind is cut off, and may connect again.
pub(crate) const MAX_QUEUED_MESSAGES: usize = 256;
pub(crate) const MAX_LISTED_ROOMS: usize = 100;
