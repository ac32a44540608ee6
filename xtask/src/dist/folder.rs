//! The folder that becomes an archive.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

pub(super) struct Folder {
    pub(super) path: PathBuf,
}

impl Folder {
    /// Deletes whatever an earlier run left there.
    pub(super) fn empty(path: PathBuf) -> Result<Self> {
        if path.exists() {
            fs::remove_dir_all(&path)?;
        }
        Ok(Self { path })
    }

    pub(super) fn write(&self, to: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.make_room_for(to)?, contents)?)
    }

    /// Copies a file, or a folder with all that is in it.
    pub(super) fn copy(&self, from: &Path, to: impl AsRef<Path>) -> Result<()> {
        for entry in WalkDir::new(from) {
            let entry = entry.with_context(|| format!("cannot pack {from:?}"))?;
            if entry.file_type().is_file() {
                let mut target = to.as_ref().to_owned();
                target.extend(entry.path().strip_prefix(from)?);
                fs::copy(entry.path(), self.make_room_for(target)?)?;
            }
        }
        Ok(())
    }

    /// Makes the folders above a file, and returns its whole path.
    fn make_room_for(&self, file: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.path.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        Ok(path)
    }
}
