//! Games in play: writing their journals, and passing them between copies of the game.

use super::error::{Result, StorageError};
use super::files::FileKind;
use super::notice::{FileProblem, Notice};
use super::requests::GameReply;
use super::state::{Library, OpenJournal};
use super::store::{LockedJournal, Store};
use crate::records::{GameId, SavedGame};

impl<S: Store> Library<S> {
    pub(super) async fn begin(&self, id: GameId, bytes: Vec<u8>) {
        self.state().offered.remove(&id);
        match self.write_making_room(async || self.store.begin_journal(&id, &bytes).await).await {
            Ok(lock) => {
                self.drop_from_memory(FileKind::Journal, &id);
                self.state().playing.insert(id, OpenJournal::Writing(lock, bytes));
            }
            Err(cause) => {
                let lock = self.lock_in_play(&id);
                self.hold_in_memory(FileKind::Journal, &id, bytes);
                self.state().playing.insert(id, OpenJournal::NotWriting(lock));
                self.report_not_saved(cause);
            }
        }
    }

    pub(super) async fn append(&self, id: GameId, bytes: &[u8]) {
        let Some(lock) = self.append_in_memory(&id, bytes) else { return };
        // Write before any check, since a closing page has time for only one step.
        let write = async || self.store.append_journal(&lock, bytes).await;
        let is_stored =
            self.write_making_room(write).await.is_ok() && self.store.is_in_place(&lock).await;
        if !is_stored {
            self.stop_writing(&id);
        }
        if self.store.yield_if_taken(&lock).await == Ok(true) {
            self.refresh().await;
        } else if !is_stored {
            self.rewrite_journal(&id).await;
        }
    }

    /// Returns the journal's lock, if the store should have these bytes too.
    fn append_in_memory(&self, id: &GameId, bytes: &[u8]) -> Option<S::Lock> {
        let state = &mut *self.state();
        match state.playing.get_mut(id)? {
            OpenJournal::Writing(lock, journal) => {
                // Grow by a sixteenth, since doubling would waste much of a long game's memory.
                if journal.capacity() - journal.len() < bytes.len() {
                    journal.reserve_exact(journal.len() / 16 + bytes.len());
                }
                journal.extend(bytes);
                Some(lock.clone())
            }
            OpenJournal::NotWriting(_) => {
                state.unsaved_games.get_mut(&(FileKind::Journal, id.clone()))?.extend(bytes);
                None
            }
        }
    }

    /// For a host that has found, after an append, that the journal did not reach the disk.
    pub fn journal_failed(&self, id: &GameId, cause: StorageError) {
        self.stop_writing(id);
        self.report_not_saved(cause);
        self.report_unsaved();
    }

    pub(super) async fn release(&self, id: GameId) {
        if self.stop_writing_if_lost(&id).await {
            self.rewrite_journal(&id).await;
        }
        let mut state = self.state();
        state.playing.remove(&id);
        state.offered.insert(id);
    }

    /// Deletes a journal only if this copy still holds it.
    pub(super) async fn discard(&self, id: GameId) -> Result<()> {
        let Some(journal) = self.state().playing.remove(&id) else { return Ok(()) };
        self.drop_from_memory(FileKind::Journal, &id);
        let lock = journal.lock();
        if let Some(lock) = &lock
            && self.store.yield_if_taken(lock).await?
        {
            return Ok(());
        }
        self.store.delete(FileKind::Journal, &[id]).await
    }

    pub(super) async fn claim(&self, id: GameId) {
        self.state().offered.remove(&id);
        self.state().taken.remove(&id);
        let journal = match self.lock_journal(&id).await {
            Ok(Some(journal)) => journal,
            Ok(None) => return self.notify(Notice::GameUnavailable(S::KIND)),
            Err(cause) => return self.report_unusable(FileKind::Journal, &id, cause).await,
        };
        let game = match SavedGame::read(&journal.bytes) {
            Ok(game) => game,
            Err(error) => {
                let (problem, salvaged) = self.salvage(&id, &journal.bytes, error).await;
                self.notify(Notice::Problems(vec![problem]));
                let Some(game) = salvaged else { return };
                game
            }
        };
        self.state().playing.insert(id.clone(), OpenJournal::NotWriting(journal.lock));
        self.reply(GameReply::Claimed(id, game));
    }

    /// Sets a damaged journal aside, and puts what can be read of it in its place.
    pub(super) async fn salvage(
        &self,
        id: &str,
        bytes: &[u8],
        error: fourfall_engine::Error,
    ) -> (FileProblem, Option<SavedGame>) {
        let problem = self.handle_unusable(FileKind::Journal, id, error.into()).await;
        let FileProblem::SetAside { name, .. } = &problem else { return (problem, None) };
        let is_worth_keeping = |it: &SavedGame| it.record(id.into()).is_worth_continuing();
        let Some(mut game) = SavedGame::salvage(bytes).filter(is_worth_keeping) else {
            return (problem, None);
        };
        let journal = game.start_journal();
        if self.store.begin_journal(id, &journal).await.is_err() {
            self.hold_in_memory(FileKind::Journal, id, journal);
        }
        (FileProblem::Salvaged { name: name.clone() }, Some(game))
    }

    /// Locks a journal and reads it. One that is only in memory has no lock.
    pub(super) async fn lock_journal(
        &self,
        id: &str,
    ) -> Result<Option<LockedJournal<Option<S::Lock>>>> {
        if let Some(bytes) = self.read_from_memory(FileKind::Journal, id) {
            return Ok(Some(LockedJournal { lock: None, bytes, modified: None }));
        }
        let Some(stored) = self.store.lock_journal(id).await? else { return Ok(None) };
        let LockedJournal { lock, bytes, modified } = stored;
        Ok(Some(LockedJournal { lock: Some(lock), bytes, modified }))
    }

    /// Stops playing the games that another copy has taken over, and returns their ids.
    pub(super) async fn yield_taken_games(&self) -> Vec<GameId> {
        let mut taken = Vec::new();
        for id in self.ids_in_play() {
            let Some(lock) = self.lock_in_play(&id) else { continue };
            if self.store.yield_if_taken(&lock).await == Ok(true) {
                self.give_up_id(FileKind::Journal, &id);
                taken.push(id);
            }
        }
        taken
    }
}
