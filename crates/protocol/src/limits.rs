//! The bounds that both ends rely on. `docs/server.md` states them.

use crate::Ms;

pub const MOST_REPLAY_BYTES: usize = 1 << 20;
pub const PAST_REPLAY_BYTES: &str = "the replay is past the limit of 1 MiB";
pub(crate) const MOST_REPLAY_MS: Ms = 24 * 60 * 60 * 1_000;
pub(crate) const MOST_REPLAY_PIECES: u32 = 100_000;

/// Of a message to the server.
pub const MOST_MESSAGE_BYTES: usize = 4 << 10;
/// Of anything from the server: a replay, or both sides of a whole round.
pub const MOST_ANSWER_BYTES: usize = 2 << 20;
/// Of one side in one round.
pub const MOST_STEPS: usize = 65_000;
pub const MOST_FIRST_TO: u8 = 15;

/// In a match, this long without a word is a lost connection.
pub const SILENCE: Ms = 2_000;
/// How far a player's clock may be from the server's, and how late an attack may arrive.
pub const MOST_LAG: Ms = 3_000;
pub const LONGEST_PAUSE: Ms = 10_000;
/// Pauses for each player in one match.
pub const MOST_DROPS: u8 = 3;
/// Outside a match the server speaks this often, and three times this is a lost connection.
pub const IDLE_BEAT: Ms = 15_000;
