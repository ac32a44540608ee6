//! A file that the player picked, which may be a replay, a sheet, a backup or another game's match.

use std::sync::Arc;

use fourfall_engine::{Playback, Replay, Sheet, SheetFault};
use fourfall_import::{ImportError, ImportedMatch};

use super::backup::{Backup, BadBackup};
use super::error::{Result, StorageError};
use super::notice::Notice;
use super::requests::GameReply;

/// Whether a file with this name, which starts with these [`Backup::SIGNATURE_LENGTH`] bytes, is
/// meant to be another game's match. One that has been renamed is known by being JSON.
pub fn is_match_file(name: &str, start: &[u8]) -> bool {
    let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    has_match_suffix(name)
        || text.trim_ascii_start().starts_with(b"{")
        || ImportedMatch::has_signature(start)
}

fn has_match_suffix(name: &str) -> bool {
    [".ttrm", ".ttr"].iter().any(|suffix| name.to_lowercase().ends_with(suffix))
}

/// The limit for such a file of this length. Read one byte past it, so that the decoder refuses a
/// longer file.
pub fn read_limit(name: &str, start: &[u8], length: u64) -> Result<usize> {
    if is_match_file(name, start) {
        let is_too_long = length > ImportedMatch::MOST_BYTES as u64;
        if is_too_long { Err(ImportError::TooLong.into()) } else { Ok(ImportedMatch::MOST_BYTES) }
    } else if !Backup::has_signature(start) {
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

/// Decodes a match, as that game saves it or as we keep it.
pub fn imported_match(bytes: &[u8]) -> Result<ImportedMatch> {
    if ImportedMatch::has_signature(bytes) {
        Ok(ImportedMatch::from_bytes(bytes)?)
    } else {
        Ok(ImportedMatch::from_ttrm(bytes)?)
    }
}

/// The reply for a file with this name, given the result of reading it.
pub fn open_file(name: &str, bytes: Result<Vec<u8>>) -> GameReply {
    match bytes.and_then(|bytes| decode(name, bytes)) {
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

fn decode(name: &str, bytes: Vec<u8>) -> Result<GameReply> {
    if is_match_file(name, &bytes[..bytes.len().min(Backup::SIGNATURE_LENGTH)]) {
        Ok(GameReply::PickedMatch(Arc::new(imported_match(&bytes)?)))
    } else if Backup::has_signature(&bytes) {
        Ok(GameReply::Offered(Arc::new(Backup::from_bytes(bytes)?)))
    } else {
        Ok(GameReply::Opened(Box::new(playback(&bytes)?)))
    }
}
