use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use fourfall_protocol::Accounts;

/// Changes the file in `folder` as it is now, all or nothing, so that the game and `fourfall submit`
/// lose nothing of each other's. A file that cannot be read is left alone.
pub fn update_accounts<T>(folder: &Path, change: impl FnOnce(&mut Accounts) -> T) -> io::Result<T> {
    fs::create_dir_all(folder)?;
    let turn = File::create(folder.join(".online.lock"))?;
    turn.lock()?;

    let path = folder.join(Accounts::FILE);
    let old = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Accounts::default(),
        text => Accounts::from_text(&text?).map_err(io::Error::other)?,
    };
    let mut new = old.clone();
    let result = change(&mut new);
    if new != old {
        // A temporary file is its owner's alone, which suits tokens.
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(new.to_text().as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        if cfg!(unix) {
            File::open(folder)?.sync_all()?;
        }
    }
    Ok(result)
}
