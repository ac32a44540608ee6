//! Replays, sheets, backups and matches from outside the data folder.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use fourfall_app::library::{self, Backup, GameReply, Notice, StorageError};
use fourfall_engine::Sheet;

use super::disk;

/// The bytes of a replay, a backup or a match, up to one past its limit.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, StorageError> {
    let file = File::open(path)?;
    let mut bytes = read_start(&file)?;
    let limit = library::read_limit(&path.to_string_lossy(), &bytes, file.metadata()?.len())?;
    file.take((limit + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_start(file: &File) -> std::io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.take(Backup::SIGNATURE_LENGTH as u64).read_to_end(&mut start)?;
    Ok(start)
}

/// A pipe is judged by its name alone, since what is read of it would be lost.
pub fn is_match_file(path: &Path) -> bool {
    let start = if path.is_file() {
        File::open(path).and_then(|file| read_start(&file)).ok()
    } else {
        None
    };
    library::is_match_file(&path.to_string_lossy(), &start.unwrap_or_default())
}

/// The text of a sheet, in UTF-8 or whichever encoding a byte order mark names.
pub(super) fn read_sheet(path: &Path) -> Result<String, StorageError> {
    let bytes = disk::read_capped(&File::open(path)?, Sheet::MOST_BYTES)?;
    library::check_sheet_length(bytes.len() as u64)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub(super) fn open(path: &Path) -> GameReply {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if library::is_sheet_file(&name) {
        library::open_sheet(&name, read_sheet(path))
    } else {
        library::open_file(&name, read(path))
    }
}

/// Opens each match in a folder, in the order of their names.
pub(super) fn open_matches_in(folder: &Path, send: impl Fn(GameReply)) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ttrm")));
    paths.sort();
    if paths.is_empty() {
        send(GameReply::Notice(Notice::NoMatchIn(folder.into())));
    }
    for path in paths {
        send(open(&path));
    }
}

/// There is no file dialog, so this opens the newest backup where exports and downloads go.
pub(super) fn open_newest_backup(folder: &Path) -> GameReply {
    match newest_backup(folder) {
        Some(path) => open(&path),
        None => GameReply::Notice(Notice::NoBackupIn(folder.into())),
    }
}

fn newest_backup(folder: &Path) -> Option<PathBuf> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    paths
        .filter(|path| path.to_string_lossy().ends_with(Backup::SUFFIX))
        .max_by_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok())
}
