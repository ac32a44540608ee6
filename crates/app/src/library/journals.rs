//! Games in play: writing their journals, and passing them between copies of the game.

use fourfall_engine::Recording;

use super::error::{Result, StorageError};
use super::files::FileKind;
use super::notice::Notice;
use super::requests::GameReply;
use super::state::{Library, OpenJournal};
use super::store::{LockedJournal, Store};
use crate::records::GameId;

impl<S: Store> Library<S> {
    pub(super) async fn begin(&self, id: GameId, bytes: Vec<u8>) {
        self.state().offered.remove(&id);
        match self.write_making_room(async || self.store.begin_journal(&id, &bytes).await).await {
            Ok(lock) => {
                self.drop_from_memory(FileKind::Journal, &id);
                self.state().playing.insert(id, OpenJournal::Writing(lock));
            }
            Err(cause) => {
                self.hold_in_memory(FileKind::Journal, &id, bytes);
                self.stop_writing(id, cause);
            }
        }
    }

    pub(super) async fn append(&self, id: GameId, bytes: &[u8]) {
        let journal = self.state().playing.get(&id).cloned();
        match journal {
            // Write before any check, since a closing page has time for only one step.
            Some(OpenJournal::Writing(lock)) => self.append_to_store(id, &lock, bytes).await,
            Some(OpenJournal::NotWriting(_)) => {
                let mut state = self.state();
                if let Some(unsaved) = state.unsaved_games.get_mut(&(FileKind::Journal, id)) {
                    unsaved.extend(bytes);
                }
            }
            None => {}
        }
    }

    async fn append_to_store(&self, id: GameId, lock: &S::Lock, bytes: &[u8]) {
        let write = async || self.store.append_journal(lock, bytes).await;
        if let Err(cause) = self.write_making_room(write).await {
            if let Ok(Some(mut journal)) = self.store.read(FileKind::Journal, &id).await {
                journal.extend(bytes);
                self.hold_in_memory(FileKind::Journal, &id, journal);
            }
            self.stop_writing(id, cause);
        }
        if self.store.yield_if_taken(lock).await == Ok(true) {
            self.refresh().await;
        }
    }

    fn stop_writing(&self, id: GameId, cause: StorageError) {
        {
            let playing = &mut self.state().playing;
            let lock = playing.remove(&id).and_then(OpenJournal::into_lock);
            playing.insert(id.clone(), OpenJournal::NotWriting(lock));
        }
        // If storage is blocked, the player was told at launch that nothing is kept.
        if !self.store.is_blocked() {
            self.reply(GameReply::NotSaved(id, cause));
        }
    }

    pub(super) fn release(&self, id: GameId) {
        let mut state = self.state();
        state.playing.remove(&id);
        state.offered.insert(id);
    }

    /// Deletes a journal only if this copy still holds it.
    pub(super) async fn discard(&self, id: GameId) -> Result<()> {
        let Some(journal) = self.state().playing.remove(&id) else { return Ok(()) };
        self.drop_from_memory(FileKind::Journal, &id);
        let lock = journal.into_lock();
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
        match Recording::from_journal(&journal.bytes) {
            Ok(recording) => {
                self.state().playing.insert(id.clone(), OpenJournal::NotWriting(journal.lock));
                self.reply(GameReply::Claimed(id, Box::new(recording)));
            }
            Err(error) => self.report_unusable(FileKind::Journal, &id, error.into()).await,
        }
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
        let playing = self.state().playing.clone();
        let mut taken = Vec::new();
        for (id, journal) in playing {
            let Some(lock) = journal.into_lock() else { continue };
            if self.store.yield_if_taken(&lock).await == Ok(true) {
                self.drop_from_memory(FileKind::Journal, &id);
                self.state().playing.remove(&id);
                self.state().taken.insert(id.clone());
                taken.push(id);
            }
        }
        taken
    }
}
