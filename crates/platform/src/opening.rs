//! A file of the player's, which may be a replay or a backup.

use std::sync::Arc;

use fourfall_app::{Backup, BadBackup, GameReply};
use fourfall_engine::{Error, Playback, Replay};

/// This many bytes tell the two apart.
pub(crate) const SIGNATURE: usize = 8;

/// Why a game or a backup could not be had.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Disk(#[from] std::io::Error),
    #[error(transparent)]
    Contents(#[from] Error),
    #[error(transparent)]
    Backup(#[from] BadBackup),
}

/// How much to read of a file that starts so and is this long. A replay is read to one byte past
/// its limit, for its own decoder to refuse.
pub(crate) fn bytes_to_read(start: &[u8], length: u64) -> Result<usize, Trouble> {
    match Backup::begins(start) {
        true if length > Backup::MOST_BYTES as u64 => Err(BadBackup::TooLong.into()),
        true => Ok(Backup::MOST_BYTES + 1),
        false => Ok(Replay::MOST_BYTES + 1),
    }
}

pub(crate) fn playback(bytes: &[u8]) -> Result<Playback, Trouble> {
    Ok(Playback::new(Replay::from_bytes(bytes)?)?)
}

pub(crate) fn answer(name: &str, bytes: Result<Vec<u8>, Trouble>) -> GameReply {
    let reply = bytes.and_then(|bytes| match Backup::begins(&bytes) {
        true => Ok(GameReply::Offered(Arc::new(Backup::from_bytes(&bytes)?))),
        false => Ok(GameReply::Opened(Box::new(playback(&bytes)?))),
    });
    reply.unwrap_or_else(|trouble| GameReply::Say(format!("Cannot open {name}: {trouble}")))
}
