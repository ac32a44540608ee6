//! Reading with a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// At most one byte more than `most`, so that a file past the limit shows as such but costs no more.
pub(crate) fn read_capped(file: &File, most: usize) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len().min(most as u64);
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file with these bytes that has no name yet, beside `path`.
pub(crate) fn draft(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // The usual permissions, rather than a temporary file's private ones.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// Gives a draft its name, so that neither a crash nor a power cut leaves half of it there.
pub(crate) fn commit(draft: tempfile::NamedTempFile, path: &Path) -> io::Result<File> {
    draft.as_file().sync_all()?;
    let file = draft.persist(path)?;
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(file)
}
