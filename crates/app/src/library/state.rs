//! The library itself: its store, what it remembers, and the rules that every read and write shares.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use fourfall_engine::Error as EngineError;
use fourfall_import::{ImportError, Summary};

use super::error::{BrowserRefusal, Result, StorageError};
use super::files::FileKind;
use super::notice::{FileProblem, Notice};
use super::requests::GameReply;
use super::store::Store;
use crate::records::{GameId, Record, expendable};

/// A browser may be slow to count the room that was made, so one write never costs more games.
const MOST_GIVEN_UP: usize = 10;

/// One copy of the game's view of a [`Store`]. Threads may share it, as long as the requests for
/// any one game are served in order.
pub struct Library<S: Store> {
    pub(super) store: S,
    send: Box<dyn Fn(GameReply) + Send + Sync>,
    state: Mutex<State<S::Lock>>,
}

pub(super) struct State<Lock> {
    /// The finished games that the app knows of.
    pub(super) finished: BTreeMap<GameId, Record>,
    /// The imported matches that have been listed.
    pub(super) matches: BTreeMap<GameId, Summary>,
    /// The unfinished games that the app offers to continue.
    pub(super) offered: BTreeSet<GameId>,
    /// The games that this copy has begun or claimed.
    pub(super) playing: BTreeMap<GameId, OpenJournal<Lock>>,
    /// The games that another copy took over while this one was playing them.
    pub(super) taken: BTreeSet<GameId>,
    /// Games that the store refused. Each hides the stored file of the same name.
    pub(super) unsaved_games: BTreeMap<(FileKind, GameId), Vec<u8>>,
    /// Their ids, as the app was last told.
    pub(super) reported_unsaved: Vec<GameId>,
    /// Text files that the store refused, by name.
    pub(super) unsaved_texts: BTreeMap<&'static str, String>,
    /// The names of the files that a survey has reported and left alone.
    pub(super) reported: BTreeSet<String>,
}

pub(super) enum OpenJournal<Lock> {
    /// With all of its bytes, so that it can be written afresh if its file is lost.
    Writing(Lock, Vec<u8>),
    /// It has only been claimed, or a write failed and any later entry would follow a gap. The
    /// lock, if there is one, still keeps other copies off what is stored.
    NotWriting(Option<Lock>),
}

impl<Lock: Clone> OpenJournal<Lock> {
    pub(super) fn lock(&self) -> Option<Lock> {
        match self {
            Self::Writing(lock, _) => Some(lock.clone()),
            Self::NotWriting(lock) => lock.clone(),
        }
    }
}

impl<S: Store> Library<S> {
    /// `send` takes every reply, on whichever thread is serving.
    pub fn new(store: S, send: impl Fn(GameReply) + Send + Sync + 'static) -> Self {
        let state = State {
            finished: BTreeMap::new(),
            matches: BTreeMap::new(),
            offered: BTreeSet::new(),
            playing: BTreeMap::new(),
            taken: BTreeSet::new(),
            unsaved_games: BTreeMap::new(),
            reported_unsaved: Vec::new(),
            unsaved_texts: BTreeMap::new(),
            reported: BTreeSet::new(),
        };
        let library = Self { store, send: Box::new(send), state: Mutex::new(state) };
        if library.store.is_blocked() {
            library.notify(Notice::StorageBlocked);
        }
        library
    }

    pub fn store(&self) -> &S {
        &self.store
    }

    /// Whether anything is only in memory, and would be lost on exit.
    pub fn has_unsaved(&self) -> bool {
        let state = self.state();
        !state.unsaved_games.is_empty() || !state.unsaved_texts.is_empty()
    }

    /// Whether this file is only in memory.
    pub fn is_unsaved(&self, kind: FileKind, id: &str) -> bool {
        self.state().unsaved_games.contains_key(&(kind, id.into()))
    }

    /// Never hold this across an `await`: other threads would wait for the disk.
    pub(super) fn state(&self) -> MutexGuard<'_, State<S::Lock>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn reply(&self, reply: GameReply) {
        (self.send)(reply);
    }

    pub(super) fn notify(&self, notice: Notice) {
        self.reply(GameReply::Notice(notice));
    }

    pub(super) fn hold_in_memory(&self, kind: FileKind, id: &str, bytes: Vec<u8>) {
        self.state().unsaved_games.insert((kind, id.into()), bytes);
    }

    pub(super) fn drop_from_memory(&self, kind: FileKind, id: &str) {
        self.state().unsaved_games.remove(&(kind, id.into()));
    }

    pub(super) fn read_from_memory(&self, kind: FileKind, id: &str) -> Option<Vec<u8>> {
        self.state().unsaved_games.get(&(kind, id.into())).cloned()
    }

    /// Tells the app which games are only in memory, if that has changed.
    pub(super) fn report_unsaved(&self) {
        let mut state = self.state();
        let ids: Vec<_> = state.unsaved_games.keys().map(|(_, id)| id.clone()).collect();
        if ids != state.reported_unsaved {
            state.reported_unsaved = ids.clone();
            // The state is still locked, so that two threads' reports cannot pass each other.
            self.reply(GameReply::Unsaved(ids));
        }
    }

    pub(super) fn report_not_saved(&self, cause: StorageError) {
        // If storage is blocked, the player was told at launch that nothing is kept.
        if !self.store.is_blocked() {
            self.reply(GameReply::NotSaved(cause));
        }
    }

    /// The ids of the files that are stored or in memory.
    pub(super) async fn list(&self, kind: FileKind) -> Result<BTreeSet<GameId>> {
        let mut ids = BTreeSet::from_iter(self.store.list(kind).await?);
        for (unsaved_kind, id) in self.state().unsaved_games.keys() {
            if *unsaved_kind == kind {
                ids.insert(id.clone());
            }
        }
        Ok(ids)
    }

    pub(super) async fn read(&self, kind: FileKind, id: &str) -> Result<Option<Vec<u8>>> {
        // On Windows, our own lock keeps us from opening a journal that is in play.
        if kind == FileKind::Journal
            && let Some(OpenJournal::Writing(_, bytes)) = self.state().playing.get(id)
        {
            return Ok(Some(bytes.clone()));
        }
        match self.read_from_memory(kind, id) {
            Some(bytes) => Ok(Some(bytes)),
            None => self.store.read(kind, id).await,
        }
    }

    /// Calls `visit` for each of these replays that is stored or in memory.
    pub(super) async fn read_replays(
        &self,
        ids: impl IntoIterator<Item = GameId>,
        mut visit: impl FnMut(&str, Result<Vec<u8>>),
    ) -> Result<()> {
        let mut stored_ids = Vec::new();
        for id in ids {
            match self.read_from_memory(FileKind::Replay, &id) {
                Some(bytes) => visit(&id, Ok(bytes)),
                None => stored_ids.push(id),
            }
        }
        self.store.read_replays(&stored_ids, visit).await
    }

    /// Makes a write. If a browser's quota is full, gives up the analyses and then old games, with
    /// another try after each. A full disk costs no game, since the player can free it in other ways.
    pub(super) async fn write_making_room<T>(
        &self,
        write: impl AsyncFn() -> Result<T>,
    ) -> Result<T> {
        let is_full = |outcome: &Result<T>| {
            matches!(outcome, Err(StorageError::Browser(BrowserRefusal::Full)))
        };
        let mut outcome = write().await;
        if is_full(&outcome) && self.give_up_analyses().await {
            outcome = write().await;
        }
        if is_full(&outcome) && self.give_up_old_games().await {
            outcome = write().await;
        }
        outcome
    }

    /// Returns whether any were deleted.
    async fn give_up_analyses(&self) -> bool {
        let ids = self.store.list(FileKind::Analysis).await.unwrap_or_default();
        !ids.is_empty() && self.store.delete(FileKind::Analysis, &ids).await.is_ok()
    }

    /// Returns whether any were deleted.
    async fn give_up_old_games(&self) -> bool {
        let mut stored: Vec<Record> = self.state().finished.values().cloned().collect();
        // A best that is only in memory must not make the stored best expendable.
        stored.retain(|record| !self.is_unsaved(FileKind::Replay, &record.id));
        let mut ids = expendable(stored);
        ids.truncate(MOST_GIVEN_UP);
        if ids.is_empty() || self.store.delete(FileKind::Replay, &ids).await.is_err() {
            return false;
        }
        self.state().finished.retain(|id, _| !ids.contains(id));
        self.notify(Notice::GamesGivenUp(ids.len()));
        self.reply(GameReply::Gone(ids));
        true
    }

    /// Sets a file aside if it is damaged, and otherwise leaves it alone.
    pub(super) async fn handle_unusable(
        &self,
        kind: FileKind,
        id: &str,
        cause: StorageError,
    ) -> FileProblem {
        let name = kind.file_name(id);
        match cause {
            StorageError::Browser(_) => FileProblem::Unreachable(cause),
            StorageError::Game(EngineError::Replay(_))
            | StorageError::Import(ImportError::Damaged) => match self.set_aside(kind, id).await {
                Ok(()) => FileProblem::SetAside { name, cause },
                Err(_) => FileProblem::LeftAlone { name, cause },
            },
            _ => FileProblem::LeftAlone { name, cause },
        }
    }

    /// Handles a file that the player asked for, and tells them.
    pub(super) async fn report_unusable(&self, kind: FileKind, id: &str, cause: StorageError) {
        let problem = self.handle_unusable(kind, id, cause).await;
        self.notify(Notice::Problems(vec![problem]));
    }

    /// Never replaces a file that was set aside earlier.
    async fn set_aside(&self, kind: FileKind, id: &str) -> Result<()> {
        let taken = self.store.list(FileKind::Damaged).await?;
        let mut name = kind.file_name(id);
        let mut copy = 1;
        // Some file systems ignore case.
        while taken.iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            copy += 1;
            name = format!("{}.{copy}", kind.file_name(id));
        }
        self.store.set_aside(kind, id, &name).await
    }
}
