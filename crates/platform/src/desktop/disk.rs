//! Reading with a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

pub(crate) const DRAFT_PREFIX: &str = ".fourfall-draft-";
/// What the first release's drafts start with, as do other programs' temporary files.
pub(crate) const FIRST_DRAFT_PREFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

/// Reads at most one byte past `limit`, which is enough to show that a file is too long.
pub(crate) fn read_capped(file: &File, limit: usize) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len().min(limit as u64);
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Turns "not found" into `None`.
pub(crate) fn if_exists<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Who may read a new file.
#[derive(Clone, Copy)]
pub(crate) enum Readers {
    /// Whoever the system usually lets.
    Usual,
    /// For a file with tokens in it.
    OwnerOnly,
}

/// Writes a whole file, or leaves the old one.
pub(crate) fn write(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    commit(draft(path, bytes, readers)?, path)?;
    Ok(())
}

/// The same outside the game's own folders, where no launch looks for abandoned drafts.
pub(crate) fn export(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    remove_abandoned_drafts(folder_of(path), DRAFT_PREFIX);
    write(path, bytes, readers)
}

/// Whether a file holds just these bytes. It is read a part at a time, as it may be large.
pub(crate) fn holds(path: &Path, bytes: &[u8]) -> bool {
    let Ok(mut file) = File::open(path) else { return false };
    let mut buffer = [0; 8_192];
    file.metadata().is_ok_and(|metadata| metadata.len() == bytes.len() as u64)
        && bytes.chunks(buffer.len()).all(|part| {
            let stored = &mut buffer[..part.len()];
            file.read_exact(stored).is_ok() && stored == part
        })
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// A temporary file with these bytes, in the same folder as `path`. It is locked until it is
/// closed, also once it has been renamed.
pub(crate) fn draft(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).rand_bytes(RANDOM_LETTERS);
    let mut draft = match readers {
        Readers::Usual => builder.make_in(folder, |path| File::create_new(path))?,
        Readers::OwnerOnly => builder.tempfile_in(folder)?,
    };
    // A file system that has no locks can still take the file.
    let _ = draft.as_file().lock();
    // Through the `NamedTempFile`, an error's text would end in the draft's path.
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Deletes the drafts that a killed copy of the game left in a folder.
pub(crate) fn remove_abandoned_drafts(folder: &Path, prefix: &str) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(prefix)).unwrap_or_default();
        if letters.len() == RANDOM_LETTERS
            && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
            && is_abandoned(&entry.path()).unwrap_or(false)
        {
            // What cannot be deleted only takes up room.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let metadata = fs::metadata(draft)?;
    // A draft that is new and empty may be just about to be locked.
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > TIME_TO_LOCK);
    Ok(metadata.is_file()
        && (metadata.len() > 0 || is_old)
        && File::open(draft)?.try_lock().is_ok())
}

/// Renames a draft to `path`, so that neither a crash nor a power cut leaves half of it there.
pub(crate) fn commit(draft: NamedTempFile, path: &Path) -> io::Result<File> {
    draft.as_file().sync_all()?;
    let file = rename(draft, path)?;
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(file)
}

/// Gives a draft its name, in place of any file that has it.
pub(crate) fn rename(draft: NamedTempFile, path: &Path) -> io::Result<File> {
    match draft.persist(path) {
        Err(refused) if cfg!(windows) && refused.error.kind() == ErrorKind::PermissionDenied => {
            replace_open_file(refused.file, path)
        }
        outcome => Ok(outcome?),
    }
}

/// Windows lets a file that is open, as a locked journal is, be moved but not replaced. The old file
/// keeps its suffix, so that a game is still found after a crash between the two steps.
fn replace_open_file(draft: NamedTempFile, path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let name = path.file_name().unwrap_or_default().display();
    let old = path.with_file_name(format!("old-{name}"));
    fs::rename(path, &old)?;
    match draft.persist(path) {
        Ok(file) => {
            // The new file is in place even if this fails.
            let _ = fs::remove_file(old);
            Ok(file)
        }
        Err(refused) => {
            fs::rename(old, path)?;
            Err(refused.error)
        }
    }
}
