//! The limits that bound the work of checking a replay.

use crate::Error;
use crate::error::bad_replay;

pub(super) const MAX_MS: u64 = 30 * 24 * 60 * 60 * 1_000;
pub(super) const MAX_INPUTS: u32 = 4_000_000;
pub(super) const MAX_PIECES: u32 = 1_000_000;

const TOO_LONG: &str = "it is past the limit of 30 days or 1,000,000 pieces";

pub(super) fn check_time(ms: u64) -> Result<(), Error> {
    if ms <= MAX_MS { Ok(()) } else { Err(bad_replay(TOO_LONG)) }
}

pub(super) fn check_pieces(pieces: u32) -> Result<(), Error> {
    if pieces <= MAX_PIECES { Ok(()) } else { Err(bad_replay(TOO_LONG)) }
}
