//! The data folder as the library's store.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use fourfall_app::GameId;
use fourfall_app::library::{
    Backup, FileKind, GameFile, LockedJournal, StorageError, Store, StoreKind, TextFile,
};
use fourfall_engine::{Recording, Replay};

use super::disk::{self, Readers};
use super::environment::Folders;
use super::text_files;

type Result<T> = std::result::Result<T, StorageError>;

/// Its methods block, and their futures are ready at once.
pub struct FolderStore {
    folders: Folders,
    /// The journals that have been appended to since [`take_unsynced`](Self::take_unsynced).
    unsynced: Mutex<Vec<(GameId, File)>>,
}

/// A journal that is open, with the system's lock on it.
pub struct JournalLock {
    id: GameId,
    file: File,
}

impl Drop for JournalLock {
    fn drop(&mut self) {
        // Closing is not enough, since a pending sync may still have the file open.
        let _ = self.file.unlock();
    }
}

impl FolderStore {
    pub fn new(folders: Folders) -> Self {
        Self { folders, unsynced: Mutex::default() }
    }

    pub(super) fn folders(&self) -> &Folders {
        &self.folders
    }

    /// Deletes the temporary files that a killed copy of the game left.
    pub(super) fn remove_abandoned_drafts(&self) {
        let Folders { settings, data, .. } = &self.folders;
        let games = [FileKind::Replay, FileKind::Journal, FileKind::Import, FileKind::Analysis]
            .map(|kind| data.join(kind.folder()));
        for folder in games.iter().chain([settings, data]) {
            disk::remove_abandoned_drafts(folder, disk::DRAFT_PREFIX);
        }
        // No other program has files in these, wherever the player has put the data folder.
        for folder in &games {
            disk::remove_abandoned_drafts(folder, disk::FIRST_DRAFT_PREFIX);
        }
    }

    /// An append does not sync, so that the caller can do that on another thread.
    pub(super) fn take_unsynced(&self) -> Vec<(GameId, File)> {
        std::mem::take(&mut self.unsynced())
    }

    fn unsynced(&self) -> MutexGuard<'_, Vec<(GameId, File)>> {
        self.unsynced.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn open(&self, kind: FileKind, id: &str) -> io::Result<Option<File>> {
        disk::if_exists(File::open(self.folders.path_of(kind, id)))
    }

    fn remove(&self, kind: FileKind, id: &str) -> Result<()> {
        disk::if_exists(fs::remove_file(self.folders.path_of(kind, id)))?;
        Ok(())
    }
}

impl Store for FolderStore {
    type Lock = Arc<JournalLock>;

    const KIND: StoreKind = StoreKind::Folder;

    fn unix_ms(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    fn is_blocked(&self) -> bool {
        false
    }

    async fn list(&self, kind: FileKind) -> Result<Vec<GameId>> {
        let entries = disk::if_exists(fs::read_dir(self.folders.data.join(kind.folder())))
            .map_err(|error| StorageError::UnreadableFolder(kind, error.to_string()))?;
        let Some(entries) = entries else { return Ok(Vec::new()) };
        let mut ids = Vec::new();
        for entry in entries.flatten() {
            if let Some(name) = entry.file_name().to_str()
                && let Some(id) = name.strip_suffix(kind.suffix())
                && !id.is_empty()
            {
                ids.push(id.into());
            }
        }
        Ok(ids)
    }

    async fn read(&self, kind: FileKind, id: &str) -> Result<Option<Vec<u8>>> {
        let limit = match kind {
            FileKind::Replay | FileKind::Analysis => Replay::MOST_BYTES,
            FileKind::Import => fourfall_import::ImportedMatch::MOST_BYTES,
            FileKind::Journal | FileKind::Damaged => Recording::MOST_JOURNAL_BYTES,
        };
        let Some(file) = self.open(kind, id)? else { return Ok(None) };
        Ok(Some(disk::read_capped(&file, limit)?))
    }

    async fn delete(&self, kind: FileKind, ids: &[GameId]) -> Result<()> {
        for id in ids {
            self.remove(kind, id)?;
        }
        Ok(())
    }

    async fn set_aside(&self, kind: FileKind, id: &str, name: &str) -> Result<()> {
        fs::create_dir_all(self.folders.data.join(FileKind::Damaged.folder()))?;
        Ok(fs::rename(
            self.folders.path_of(kind, id),
            self.folders.path_of(FileKind::Damaged, name),
        )?)
    }

    async fn save_replay(&self, id: &str, bytes: &[u8]) -> Result<()> {
        disk::write(&self.folders.path_of(FileKind::Replay, id), bytes, Readers::Usual)?;
        self.remove(FileKind::Journal, id)
    }

    async fn add_games(&self, games: &[GameFile<'_>]) -> Result<()> {
        for game in games {
            let path = self.folders.path_of(game.kind, &game.id);
            disk::rename(disk::draft(&path, game.bytes, Readers::Usual)?, &path)?;
        }
        Ok(())
    }

    async fn lock_journal(&self, id: &str) -> Result<Option<LockedJournal<Self::Lock>>> {
        let Some(file) = self.open(FileKind::Journal, id)? else { return Ok(None) };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
        let lock = Arc::new(JournalLock { id: id.into(), file });
        let bytes = disk::read_capped(&lock.file, Recording::MOST_JOURNAL_BYTES)?;
        let modified = lock.file.metadata()?.modified().ok();
        Ok(Some(LockedJournal { lock, bytes, modified }))
    }

    async fn begin_journal(&self, id: &str, bytes: &[u8]) -> Result<Self::Lock> {
        let path = self.folders.path_of(FileKind::Journal, id);
        // A draft is locked before it has its name, so no other copy sees the journal unlocked.
        let draft = disk::draft(&path, bytes, Readers::Usual)?;
        Ok(Arc::new(JournalLock { id: id.into(), file: disk::commit(draft, &path)? }))
    }

    async fn append_journal(&self, lock: &Self::Lock, bytes: &[u8]) -> Result<()> {
        let mut file = lock.file.try_clone()?;
        let length = file.metadata()?.len();
        if let Err(error) = file.write_all(bytes) {
            // If this fails too, the partial entry is ignored like one that a crash left.
            let _ = file.set_len(length);
            return Err(error.into());
        }
        self.unsynced().push((lock.id.clone(), file));
        Ok(())
    }

    async fn is_in_place(&self, lock: &Self::Lock) -> bool {
        // Not by the file's id, which not every system keeps across the rename of a draft.
        let stamp = |metadata: fs::Metadata| (metadata.len(), metadata.modified().ok());
        let held = lock.file.metadata().map(stamp);
        let named = fs::metadata(self.folders.path_of(FileKind::Journal, &lock.id)).map(stamp);
        matches!((held, named), (Ok(held), Ok(named)) if held == named)
    }

    async fn yield_if_taken(&self, _: &Self::Lock) -> Result<bool> {
        Ok(false)
    }

    async fn read_text(&self, file: TextFile) -> Result<Option<String>> {
        match file {
            TextFile::Settings(_) => text_files::read_settings(&self.folders.settings, file.name()),
            TextFile::Accounts => text_files::read_accounts(&self.folders.data),
        }
    }

    async fn update_text(
        &self,
        file: TextFile,
        edit: impl FnOnce(Option<&str>) -> Result<Option<String>>,
    ) -> Result<()> {
        match file {
            TextFile::Settings(_) => {
                text_files::update_settings(&self.folders.settings, file.name(), edit)
            }
            TextFile::Accounts => text_files::update_accounts(&self.folders.data, edit),
        }
    }

    /// Adds a number to the name rather than replace a different file.
    fn export(&self, name: &str, suffix: &str, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let mut path = self.folders.exports.join(format!("{name}{suffix}"));
        let mut copy = 1;
        while path.exists() && !disk::holds(&path, bytes) {
            copy += 1;
            path = self.folders.exports.join(format!("{name}-{copy}{suffix}"));
        }
        let readers = if suffix == Backup::SUFFIX { Readers::OwnerOnly } else { Readers::Usual };
        disk::export(&path, bytes, readers)?;
        Ok(Some(path))
    }
}
