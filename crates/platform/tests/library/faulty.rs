//! A real store whose writes can be made to fail.

use std::cell::RefCell;
use std::path::PathBuf;

use fourfall_app::GameId;
use fourfall_app::library::{
    BrowserRefusal, FileKind, GameFile, LockedJournal, StorageError, Store, StoreKind, TextFile,
};

type Result<T> = std::result::Result<T, StorageError>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fault {
    /// A browser's quota is full until a file is deleted.
    QuotaUntilDelete,
    /// A browser's quota is full whatever is deleted.
    Quota,
    /// A browser undoes each write for some other reason, until a replay is deleted.
    AbortUntilDelete,
    FullDisk,
}

pub(crate) struct FaultyStore<S> {
    real: S,
    pub(crate) fault: RefCell<Option<Fault>>,
    /// The name and bytes of each export, which goes no further.
    pub(crate) exports: RefCell<Vec<(String, Vec<u8>)>>,
}

impl<S> FaultyStore<S> {
    pub(crate) fn new(real: S) -> Self {
        Self { real, fault: RefCell::default(), exports: RefCell::default() }
    }

    fn check_room(&self) -> Result<()> {
        match *self.fault.borrow() {
            Some(Fault::Quota | Fault::QuotaUntilDelete) => Err(BrowserRefusal::Full.into()),
            Some(Fault::AbortUntilDelete) => Err(BrowserRefusal::Failed.into()),
            Some(Fault::FullDisk) => Err(StorageError::System("no space left".into())),
            None => Ok(()),
        }
    }
}

impl<S: Store> Store for FaultyStore<S> {
    type Lock = S::Lock;

    const KIND: StoreKind = S::KIND;

    fn unix_ms(&self) -> u64 {
        self.real.unix_ms()
    }

    fn is_blocked(&self) -> bool {
        self.real.is_blocked()
    }

    async fn list(&self, kind: FileKind) -> Result<Vec<GameId>> {
        self.real.list(kind).await
    }

    async fn read(&self, kind: FileKind, id: &str) -> Result<Option<Vec<u8>>> {
        self.real.read(kind, id).await
    }

    async fn read_replays(
        &self,
        ids: &[GameId],
        visit: impl FnMut(&str, Result<Vec<u8>>),
    ) -> Result<()> {
        self.real.read_replays(ids, visit).await
    }

    async fn delete(&self, kind: FileKind, ids: &[GameId]) -> Result<()> {
        if matches!(*self.fault.borrow(), Some(Fault::QuotaUntilDelete | Fault::AbortUntilDelete)) {
            self.fault.replace(None);
        }
        self.real.delete(kind, ids).await
    }

    async fn set_aside(&self, kind: FileKind, id: &str, name: &str) -> Result<()> {
        self.check_room()?;
        self.real.set_aside(kind, id, name).await
    }

    async fn save_replay(&self, id: &str, bytes: &[u8]) -> Result<()> {
        self.check_room()?;
        self.real.save_replay(id, bytes).await
    }

    async fn add_games(&self, games: &[GameFile<'_>]) -> Result<()> {
        self.check_room()?;
        self.real.add_games(games).await
    }

    async fn lock_journal(&self, id: &str) -> Result<Option<LockedJournal<S::Lock>>> {
        self.real.lock_journal(id).await
    }

    async fn begin_journal(&self, id: &str, bytes: &[u8]) -> Result<S::Lock> {
        self.check_room()?;
        self.real.begin_journal(id, bytes).await
    }

    async fn append_journal(&self, lock: &S::Lock, bytes: &[u8]) -> Result<()> {
        self.check_room()?;
        self.real.append_journal(lock, bytes).await
    }

    async fn is_in_place(&self, lock: &S::Lock) -> bool {
        self.real.is_in_place(lock).await
    }

    async fn yield_if_taken(&self, lock: &S::Lock) -> Result<bool> {
        self.real.yield_if_taken(lock).await
    }

    async fn read_text(&self, file: TextFile) -> Result<Option<String>> {
        self.real.read_text(file).await
    }

    async fn update_text(
        &self,
        file: TextFile,
        edit: impl FnOnce(Option<&str>) -> Result<Option<String>>,
    ) -> Result<()> {
        self.check_room()?;
        self.real.update_text(file, edit).await
    }

    fn export(&self, name: &str, suffix: &str, bytes: &[u8]) -> Result<Option<PathBuf>> {
        self.exports.borrow_mut().push((format!("{name}{suffix}"), bytes.into()));
        Ok(None)
    }
}
