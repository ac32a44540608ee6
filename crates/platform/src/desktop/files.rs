//! The settings files. Writes happen on a thread of their own, and each is all or nothing.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use fourfall_app::{Change, File, Reply, Stored};

use crate::desktop::disk;
use crate::desktop::worker::Worker;
use crate::replies::Replies;

const MOST_BYTES: usize = 1 << 20;

pub(crate) struct Files {
    folder: PathBuf,
    writer: Worker<(File, Vec<Change>)>,
}

impl Files {
    pub(crate) fn new(folder: PathBuf, replies: Replies) -> Self {
        let place = folder.clone();
        let writer = Worker::start(move |(file, changes): (File, Vec<Change>)| {
            if let Err(error) = rewrite(&place, file, &changes) {
                replies.send(Reply::CannotStore(file, error.to_string()));
            }
        });
        Self { folder, writer }
    }

    pub(crate) fn read(&self, file: File) -> Stored {
        stored(&self.folder, file)
    }

    pub(crate) fn store(&self, file: File, changes: Vec<Change>) {
        self.writer.give((file, changes));
    }
}

pub(super) fn stored(folder: &Path, file: File) -> Stored {
    match read(&folder.join(file.name())) {
        Ok(Some((text, _))) => Stored::Text(text),
        Ok(None) => Stored::Missing,
        Err(error) => Stored::Unreadable(format!("It cannot be read: {error}")),
    }
}

/// The text, if there is a file, and whether some of its bytes were not text.
fn read(path: &Path) -> io::Result<Option<(String, bool)>> {
    let bytes = match fs::File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => disk::read_capped(&file?, MOST_BYTES)?,
    };
    if bytes.len() > MOST_BYTES {
        return Err(io::Error::other("it is past the limit of 1 MiB"));
    }
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some((text.into_owned(), is_lossy)))
}

/// Changes the file as it is now, so that edits by hand and by other copies of the game stay.
pub(super) fn rewrite(folder: &Path, file: File, changes: &[Change]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let turn = fs::File::create(folder.join(".lock"))?;
    turn.lock()?;

    let named = folder.join(file.name());
    // A link, as from a dotfiles folder, is written through.
    let path = fs::canonicalize(&named).unwrap_or(named);
    let old = read(&path)?;
    if old.as_ref().is_some_and(|&(_, is_lossy)| is_lossy) {
        return Err(io::Error::other("some of its text would be lost; save it as UTF-8"));
    }
    let text = file.rewrite(old.as_ref().map(|(text, _)| text.as_str()), changes);
    let text = text.map_err(io::Error::other)?;

    let draft = disk::draft(&path, text.as_bytes())?;
    match fs::metadata(&path).map(|old| old.permissions()) {
        Ok(permissions) if permissions.readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        Ok(permissions) => draft.as_file().set_permissions(permissions)?,
        Err(_) => {}
    }
    disk::commit(draft, &path).map(drop)
}

#[cfg(test)]
mod tests;
