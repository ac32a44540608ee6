//! Backups of the settings and the shelf.

use std::fs::{self, File as DiskFile};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use fourfall_app::{Backup, File, Import, Stored};

use super::{Shelf, accounts, disk, files, folders};
use crate::opening::{self, Trouble};

const FILES: [File; 2] = [File::Settings, File::Choices];

/// The bytes of a replay or a backup, within its limit.
pub(super) fn read_either(path: &Path) -> Result<Vec<u8>, Trouble> {
    let (mut file, mut start) = (DiskFile::open(path)?, Vec::new());
    (&file).take(opening::SIGNATURE as u64).read_to_end(&mut start)?;
    let most = opening::bytes_to_read(&start, file.metadata()?.len())?;
    file.rewind()?;
    Ok(disk::read_capped(&file, most - 1)?)
}

/// Writes all of the player's data to a file, and says how many games that is. Only an older backup
/// is replaced.
pub fn export_backup(path: &Path) -> Result<usize, Trouble> {
    let there = DiskFile::open(path).and_then(|file| disk::read_capped(&file, opening::SIGNATURE));
    if there.is_ok_and(|start| !start.is_empty() && !Backup::begins(&start)) {
        return Err(
            io::Error::other("a file that is no backup has that name; choose another").into()
        );
    }
    let backup = gather(&folders::shelf())?;
    disk::commit(disk::draft(path, &backup.to_bytes()?)?, path)?;
    Ok(backup.game_count())
}

/// Adds a backup's games to the player's, and perhaps takes its settings. Says what came of it.
pub fn import_backup(path: &Path, takes_settings: bool) -> Result<String, Trouble> {
    let backup = Backup::from_bytes(&read_either(path)?)?;
    let mut summary = take_games(&folders::shelf(), &backup)?.summary();
    for file in FILES.into_iter().filter(|_| takes_settings) {
        let folder = folders::settings();
        let changes = backup.changes(file, &files::stored(&folder, file));
        files::rewrite(&folder, file, &changes)?;
        if file == File::Settings && !changes.is_empty() {
            summary += &format!("; {} of your settings changed", changes.len());
        }
    }
    backup.accounts().filter(|_| takes_settings).as_ref().map(accounts::change).transpose()?;
    Ok(summary)
}

pub(super) fn gather(shelf: &Shelf) -> io::Result<Backup> {
    let mut backup = shelf.backup()?;
    accounts::bytes().into_iter().for_each(|bytes| backup.add_accounts(bytes));
    for file in FILES {
        match files::stored(&folders::settings(), file) {
            Stored::Text(text) => backup.add_file(file, text.into_bytes()),
            Stored::Missing => {}
            Stored::Unreadable(why) => {
                return Err(io::Error::other(format!("{}: {why}", file.name())));
            }
        }
    }
    Ok(backup)
}

pub(super) fn take_games<'a>(shelf: &Shelf, backup: &'a Backup) -> io::Result<Import<'a>> {
    let here = |id: &str| fs::read(shelf.replay_path(id)).or(fs::read(shelf.journal_path(id))).ok();
    let import = backup.import(here);
    for game in &import.games {
        let place = if game.is_finished { Shelf::replay_path } else { Shelf::journal_path };
        // The backup is still there after a power cut, so thousands of games need no sync each.
        let path = place(shelf, &game.record.id);
        disk::draft(&path, game.bytes)?.persist(path)?;
    }
    Ok(import)
}

/// The backup that was last saved where exports go, which is also where a browser puts them.
pub(super) fn newest(shelf: &Shelf) -> Option<PathBuf> {
    let paths = fs::read_dir(&shelf.exports).ok()?.flatten().map(|entry| entry.path());
    paths
        .filter(|path| path.extension().is_some_and(|found| found == Backup::EXTENSION))
        .max_by_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok())
}
