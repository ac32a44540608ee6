//! The player's files, for the commands that run without the app.

use std::fs::File;
use std::path::Path;

use fourfall_app::library::{
    self, Backup, FileKind, ImportSummary, Library, StorageError, Survey, edit_accounts,
};
use fourfall_app::{AccountChange, Change, FileContents, SettingsFile};
use fourfall_engine::{Playback, Replay, Sheet};
use fourfall_import::ImportedMatch;
use fourfall_protocol::Accounts;
use pollster::block_on;

use super::environment::{Folders, data_folder};
use super::store::FolderStore;
use super::{disk, picked_files, text_files};
use crate::accounts;

type Result<T> = std::result::Result<T, StorageError>;

/// A library whose replies go nowhere, since there is no app to take them.
fn quiet_library(folders: Folders) -> Library<FolderStore> {
    let store = FolderStore::new(folders);
    store.remove_abandoned_drafts();
    Library::new(store, |_| {})
}

/// Reads every game in the data folder, as a launch does.
pub fn survey(folders: &Folders) -> Survey {
    let library = quiet_library(folders.clone());
    let mut survey = block_on(library.survey());
    // A replay that could not be written has no path to show, and is among the problems.
    survey.finished.retain(|game| !library.is_unsaved(FileKind::Replay, &game.id));
    survey
}

/// Reads a replay from anywhere, and checks it by playing it.
pub fn open_replay(path: &Path) -> Result<Playback> {
    library::playback(&disk::read_capped(&File::open(path)?, Replay::MOST_BYTES)?)
}

/// Reads another game's match from anywhere.
pub fn open_match(path: &Path) -> Result<ImportedMatch> {
    library::imported_match(&picked_files::read(path)?)
}

/// Returns whether it is new. `own_name` is remembered as the player's name in matches.
pub fn keep_match(imported: &ImportedMatch, own_name: Option<&str>) -> Result<bool> {
    let library = quiet_library(Folders::of_player());
    if let Some(name) = own_name {
        block_on(library.change_settings(SettingsFile::Choices, &[Change::imported_name(name)]))?;
    }
    block_on(library.keep_match(imported))
}

/// Reads a rule sheet from anywhere.
pub fn open_sheet(path: &Path) -> Result<Sheet> {
    picked_files::read_sheet(path)?.parse().map_err(StorageError::Sheet)
}

/// The player's `settings.toml`.
pub fn read_settings() -> FileContents {
    block_on(quiet_library(Folders::of_player()).read_settings(SettingsFile::Settings))
}

/// Writes a whole picture anywhere, or leaves the file that was there.
pub fn export_picture(path: &Path, bytes: &[u8]) -> Result<()> {
    Ok(disk::export(path, bytes, disk::Readers::Usual)?)
}

/// Writes all of the player's data to a file, and returns how many games that is. It replaces an
/// older backup, and no other file.
pub fn export_backup(path: &Path) -> Result<usize> {
    if let Ok(existing) = File::open(path)
        && let Ok(start) = disk::read_capped(&existing, Backup::SIGNATURE_LENGTH)
        && !start.is_empty()
        && !Backup::has_signature(&start)
    {
        return Err(StorageError::NameTaken);
    }
    let backup = block_on(quiet_library(Folders::of_player()).backup())?;
    disk::export(path, backup.as_bytes(), disk::Readers::OwnerOnly)?;
    Ok(backup.game_count())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportScope {
    GamesOnly,
    /// Also the settings, the choices and the accounts.
    Everything,
}

#[derive(Debug)]
pub struct Imported {
    pub games: ImportSummary,
    pub settings_changed: usize,
}

pub fn import_backup(path: &Path, scope: ImportScope) -> Result<Imported> {
    let backup = Backup::from_bytes(picked_files::read(path)?)?;
    let library = quiet_library(Folders::of_player());
    let games = block_on(library.import_games(&backup))?;
    if scope == ImportScope::GamesOnly {
        return Ok(Imported { games, settings_changed: 0 });
    }
    let settings_changed = block_on(import_settings(&library, &backup, SettingsFile::Settings))?;
    block_on(import_settings(&library, &backup, SettingsFile::Choices))?;
    if let Some(accounts) = backup.accounts() {
        block_on(accounts::change(&library, &AccountChange::Adopt(accounts)))?;
    }
    Ok(Imported { games, settings_changed })
}

/// Returns how many entries of the file changed.
async fn import_settings(
    library: &Library<FolderStore>,
    backup: &Backup,
    file: SettingsFile,
) -> Result<usize> {
    let changes = backup.changes(file, &library.read_settings(file).await);
    library.change_settings(file, &changes).await?;
    Ok(changes.len())
}

/// Changes the accounts as they are now, so that the game and `fourfall submit` lose nothing of
/// each other's.
pub fn update_accounts<T>(change: impl FnOnce(&mut Accounts) -> T) -> Result<T> {
    let mut result = None;
    text_files::update_accounts(&data_folder(), |text| {
        edit_accounts(text, |accounts| result = Some(change(accounts)))
    })?;
    Ok(result.expect("an update that succeeded has made its change"))
}
