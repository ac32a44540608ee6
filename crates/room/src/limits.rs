//! The limits that only a room needs to know. `docs/server.md` states them.

use fourfall_protocol::Ms;

/// Outside a match, a seat is kept this long. A phone drops its socket while the player is in
/// another app, sharing the link.
pub const SEAT_TIMEOUT_MS: Ms = 120_000;
/// Some rules make a round that never ends, and a verdict plays all of its round again.
pub const MAX_ROUND_MS: Ms = 60 * 60_000;
/// A room in which no match starts and no key is pressed for this long is closed.
pub const ROOM_TIMEOUT_MS: Ms = 30 * 60_000;
/// Of those who have left, a room remembers this many standings, and this many removals.
pub(crate) const MAX_REMEMBERED: usize = 64;
/// Of the rounds that are kept for players whose seats have been given up.
pub(crate) const MAX_MISSED_BYTES: usize = 16 << 20;
pub(crate) const MAX_MISSED_ROUNDS: usize = 2_000;
/// A player who is away is in two rounds at most before they forfeit.
pub(crate) const MAX_MISSED_BY_ONE: usize = 2;
