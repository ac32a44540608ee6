//! A file that the player picked, which may be a replay, a sheet or a backup.

use std::sync::Arc;

use fourfall_engine::{Playback, Replay, Sheet, SheetFault};

use super::backup::{Backup, BadBackup};
use super::error::{Result, StorageError};
use super::notice::Notice;
use super::requests::GameReply;

/// The limit for a file of this length that starts with these [`Backup::SIGNATURE_LENGTH`] bytes.
/// Read one byte past it, so that the decoder refuses a longer file.
pub fn read_limit(start: &[u8], length: u64) -> Result<usize> {
    if !Backup::has_signature(start) {
        Ok(Replay::MOST_BYTES)
    } else if length > Backup::MOST_BYTES as u64 {
        Err(BadBackup::TooLong.into())
    } else {
        Ok(Backup::MOST_BYTES)
    }
}

/// Decodes a replay, and checks it by playing it.
pub fn playback(bytes: &[u8]) -> Result<Playback> {
    Ok(Playback::new(Replay::from_bytes(bytes)?)?)
}

/// The reply for a file with this name, given the result of reading it.
pub fn open_file(name: &str, bytes: Result<Vec<u8>>) -> GameReply {
    match bytes.and_then(decode) {
        Ok(reply) => reply,
        Err(cause) => GameReply::Notice(Notice::CannotOpen { name: name.into(), cause }),
    }
}

/// A sheet is plain text with no signature, so it is known by its file's name.
pub fn is_sheet_file(name: &str) -> bool {
    [".toml", ".txt"].iter().any(|suffix| name.to_lowercase().ends_with(suffix))
}

/// Refuses a sheet's file that is too long, before it is read.
pub fn check_sheet_length(length: u64) -> Result<()> {
    if length > Sheet::MOST_BYTES as u64 {
        return Err(StorageError::Sheet(SheetFault::TooLong.into()));
    }
    Ok(())
}

/// The reply for a sheet's file with this name, given the result of reading it.
pub fn open_sheet(name: &str, text: Result<String>) -> GameReply {
    match text.and_then(|text| text.parse().map_err(StorageError::Sheet)) {
        Ok(sheet) => GameReply::OpenedSheet(sheet),
        Err(cause) => GameReply::Notice(Notice::CannotOpen { name: name.into(), cause }),
    }
}

fn decode(bytes: Vec<u8>) -> Result<GameReply> {
    if Backup::has_signature(&bytes) {
        Ok(GameReply::Offered(Arc::new(Backup::from_bytes(bytes)?)))
    } else {
        Ok(GameReply::Opened(Box::new(playback(&bytes)?)))
    }
}
