//! The settings and the accounts on disk. Each update is all or nothing, and is made under a lock.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use fourfall_app::library::StorageError;
use fourfall_protocol::Accounts;

use super::disk::{self, Readers};

type Result<T> = std::result::Result<T, StorageError>;

const MOST_SETTINGS_BYTES: usize = 1 << 20;

struct Decoded {
    text: String,
    /// Whether some bytes were not text, and were replaced.
    is_lossy: bool,
}

/// Waits until no other copy of the game has this lock. It is held until the file is dropped.
fn lock(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(name))?;
    file.lock()?;
    Ok(file)
}

/// Reads UTF-8, or whichever encoding a byte order mark names.
fn decode_settings(path: &Path) -> Result<Option<Decoded>> {
    let Some(file) = disk::if_exists(File::open(path))? else { return Ok(None) };
    let bytes = disk::read_capped(&file, MOST_SETTINGS_BYTES)?;
    if bytes.len() > MOST_SETTINGS_BYTES {
        return Err(StorageError::SettingsTooLong);
    }
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some(Decoded { text: text.into_owned(), is_lossy }))
}

pub(super) fn read_settings(folder: &Path, name: &str) -> Result<Option<String>> {
    Ok(decode_settings(&folder.join(name))?.map(|decoded| decoded.text))
}

pub(super) fn update_settings(
    folder: &Path,
    name: &str,
    edit: impl FnOnce(Option<&str>) -> Result<Option<String>>,
) -> Result<()> {
    let _lock = lock(folder, ".lock")?;
    // If it is a link, as into a dotfiles folder, replace its target and not the link.
    let path = fs::canonicalize(folder.join(name)).unwrap_or_else(|_| folder.join(name));
    let old = decode_settings(&path)?;
    if old.as_ref().is_some_and(|old| old.is_lossy) {
        return Err(StorageError::NotUtf8);
    }
    let Some(text) = edit(old.as_ref().map(|old| old.text.as_str()))? else { return Ok(()) };

    let draft = disk::draft(&path, text.as_bytes(), Readers::Usual)?;
    if let Ok(metadata) = fs::metadata(&path) {
        if metadata.permissions().readonly() {
            return Err(StorageError::ReadOnly);
        }
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    disk::commit(draft, &path)?;
    Ok(())
}

pub(super) fn read_accounts(folder: &Path) -> Result<Option<String>> {
    let bytes = disk::if_exists(fs::read(folder.join(Accounts::FILE)))?;
    Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

pub(super) fn update_accounts(
    folder: &Path,
    edit: impl FnOnce(Option<&str>) -> Result<Option<String>>,
) -> Result<()> {
    let _lock = lock(folder, ".online.lock")?;
    let path = folder.join(Accounts::FILE);
    let old = disk::if_exists(fs::read_to_string(&path))?;
    let Some(text) = edit(old.as_deref())? else { return Ok(()) };
    Ok(disk::write(&path, text.as_bytes(), Readers::OwnerOnly)?)
}
