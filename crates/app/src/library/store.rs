//! The interface that the data folder and the browser's storage both serve.

use std::path::PathBuf;
use std::time::SystemTime;

use super::error::Result;
use super::files::{FileKind, GameFile, TextFile};
use crate::records::GameId;

/// Chooses words such as "copy" or "tab". No rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreKind {
    Folder,
    Browser,
}

pub struct LockedJournal<Lock> {
    pub lock: Lock,
    pub bytes: Vec<u8>,
    /// When it was last written, if the store knows.
    pub modified: Option<SystemTime>,
}

/// Reads and writes a player's files, and decides nothing. Several copies of the game may use the
/// same storage at once.
pub trait Store {
    /// This copy's hold on a journal, which ends when its last clone is dropped.
    type Lock: Clone;

    const KIND: StoreKind;

    /// The time, in milliseconds since 1970.
    fn unix_ms(&self) -> u64;

    /// Whether there is no storage at all. Reads then find nothing, and writes fail.
    fn is_blocked(&self) -> bool;

    fn list(&self, kind: FileKind) -> impl Future<Output = Result<Vec<GameId>>>;

    /// A file that is past its format's limit may be cut just after the limit.
    fn read(&self, kind: FileKind, id: &str) -> impl Future<Output = Result<Option<Vec<u8>>>>;

    /// Calls `visit` for each of these replays that exists. A store may read them in bulk.
    fn read_replays(
        &self,
        ids: &[GameId],
        mut visit: impl FnMut(&str, Result<Vec<u8>>),
    ) -> impl Future<Output = Result<()>> {
        async move {
            for id in ids {
                if let Some(bytes) = self.read(FileKind::Replay, id).await.transpose() {
                    visit(id, bytes);
                }
            }
            Ok(())
        }
    }

    /// Deleting a file that does not exist is no error.
    fn delete(&self, kind: FileKind, ids: &[GameId]) -> impl Future<Output = Result<()>>;

    /// Makes a file a [`FileKind::Damaged`] one with this name.
    fn set_aside(&self, kind: FileKind, id: &str, name: &str) -> impl Future<Output = Result<()>>;

    /// Saves a replay, and deletes the game's journal only once that is safe.
    fn save_replay(&self, id: &str, bytes: &[u8]) -> impl Future<Output = Result<()>>;

    /// Adds many games quickly. They need not survive a power cut, since their backup does.
    fn add_games(&self, games: &[GameFile<'_>]) -> impl Future<Output = Result<()>>;

    /// `None` if the journal does not exist, or if another copy is known to hold it. A store that
    /// cannot lock lets a journal be taken over instead: see [`yield_if_taken`](Self::yield_if_taken).
    fn lock_journal(
        &self,
        id: &str,
    ) -> impl Future<Output = Result<Option<LockedJournal<Self::Lock>>>>;

    /// Creates or replaces a journal, and holds it.
    fn begin_journal(&self, id: &str, bytes: &[u8]) -> impl Future<Output = Result<Self::Lock>>;

    /// Adds all of the bytes or none, to a journal that this copy has begun.
    fn append_journal(&self, lock: &Self::Lock, bytes: &[u8]) -> impl Future<Output = Result<()>>;

    /// Whether a journal that this copy holds is still where a launch would find it. It is not
    /// once the data folder has been deleted, or a browser's storage cleared.
    fn is_in_place(&self, lock: &Self::Lock) -> impl Future<Output = bool>;

    /// Whether another copy has taken over a journal that this one began. If it has, whatever this
    /// copy has appended since is removed.
    fn yield_if_taken(&self, lock: &Self::Lock) -> impl Future<Output = Result<bool>>;

    fn read_text(&self, file: TextFile) -> impl Future<Output = Result<Option<String>>>;

    /// Replaces a file's text with no other copy's change in between. `edit` is given the text, if
    /// there is a file, and returns `None` to leave it as it is.
    fn update_text(
        &self,
        file: TextFile,
        edit: impl FnOnce(Option<&str>) -> Result<Option<String>>,
    ) -> impl Future<Output = Result<()>>;

    /// Puts a file where the player can find it, and returns its path if that is known. A backup
    /// holds tokens, so it is kept from other users where that is possible.
    fn export(&self, name: &str, suffix: &str, bytes: &[u8]) -> Result<Option<PathBuf>>;
}
