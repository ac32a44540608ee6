//! The limits that both ends rely on. `docs/server.md` states them.

use crate::Ms;

pub const MAX_REPLAY_BYTES: usize = 1 << 20;
pub(crate) const MAX_REPLAY_MS: Ms = 24 * 60 * 60 * 1_000;
pub(crate) const MAX_REPLAY_PIECES: u32 = 100_000;

/// The size of a message to the server.
pub const MAX_MESSAGE_BYTES: usize = 4 << 10;
/// A room's rule sheet, as its changes to its base. With a name and tokens, it fits in one message.
pub const MAX_ROOM_SHEET_BYTES: usize = 3_500;
/// The size of anything from the server, such as a replay or a whole round.
pub const MAX_RESPONSE_BYTES: usize = 2 << 20;
/// The steps of one side in one round.
pub const MAX_STEPS: usize = 65_000;
/// The steps of all sides together, shared out evenly, so that a round fits in one message.
pub(crate) const MAX_ROUND_STEPS: usize = 256_000;
pub const MAX_FIRST_TO: u8 = 15;
pub const MAX_SEATS: u8 = 16;
pub const MAX_SPECTATORS: usize = 50;
/// In percent.
pub const MAX_HANDICAP: u8 = 75;
/// The tokens in a hello.
pub(crate) const MAX_TOKENS: usize = 8;

/// In a match, a connection with no message for this long counts as lost.
pub const SILENCE_TIMEOUT_MS: Ms = 2_000;
/// How far a player's clock may be from the server's, and how late an attack may arrive.
pub const MAX_LAG_MS: Ms = 3_000;
/// How long a round keeps the place of a player who lost the connection.
pub const MAX_PAUSE_MS: Ms = 10_000;
/// How often a player may lose the connection in one round or, in a room of two seats, one match.
pub const MAX_DROPS: u8 = 3;
/// Outside a match the server sends a heartbeat this often. Missing three is a lost connection.
pub const IDLE_HEARTBEAT_MS: Ms = 15_000;
