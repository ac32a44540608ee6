//! The player's files. Writes happen on a thread of their own, and each is all or nothing.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use fourfall_app::{Change, File, Reply, Stored};

use crate::replies::Replies;

const MOST_BYTES: u64 = 1 << 20;

type Job = (File, Vec<Change>);

pub(crate) struct Files {
    folder: Option<PathBuf>,
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Files {
    pub(crate) fn new(folder: Option<PathBuf>, replies: Replies) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        let place = folder.clone();
        let thread = thread::spawn(move || {
            for (file, changes) in jobs {
                let no_home = || io::Error::other("there is no home folder; set FOURFALL_HOME");
                let folder = place.as_deref().ok_or_else(no_home);
                if let Err(error) = folder.and_then(|folder| rewrite(folder, file, &changes)) {
                    replies.send(Reply::CannotStore(file, error.to_string()));
                }
            }
        });
        Self { folder, writer: Some((sender, thread)) }
    }

    pub(crate) fn read(&self, file: File) -> Stored {
        match self.folder.as_ref().map_or(Ok(None), |folder| read(&folder.join(file.name()))) {
            Ok(Some((text, _))) => Stored::Text(text),
            Ok(None) => Stored::Missing,
            Err(error) => Stored::Unreadable(format!("It cannot be read: {error}")),
        }
    }

    pub(crate) fn store(&self, file: File, changes: Vec<Change>) {
        if let Some((sender, _)) = &self.writer {
            // The writer only stops when the sender is dropped.
            let _ = sender.send((file, changes));
        }
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// The text, if there is a file, and whether some of its bytes were not text.
fn read(path: &Path) -> io::Result<Option<(String, bool)>> {
    let mut bytes = Vec::new();
    match fs::File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?,
    };
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("it is past the limit of 1 MiB"));
    }
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some((text.into_owned(), is_lossy)))
}

/// Changes the file as it is now, so that edits by hand and by other copies of the game stay.
fn rewrite(folder: &Path, file: File, changes: &[Change]) -> io::Result<()> {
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

    let mut fresh = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(folder))?;
    let permissions = fs::metadata(&path).or_else(|_| turn.metadata())?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    fresh.as_file().set_permissions(permissions)?;
    fresh.write_all(text.as_bytes())?;
    fresh.as_file().sync_all()?;
    fresh.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests;
