//! Games that are only in memory, and the later tries to write them.

use super::error::Result;
use super::files::{FileKind, distinct_id};
use super::notice::Notice;
use super::requests::GameReply;
use super::state::{Library, OpenJournal};
use super::store::Store;
use crate::records::GameId;

impl<S: Store> Library<S> {
    pub(super) fn ids_in_play(&self) -> Vec<GameId> {
        self.state().playing.keys().cloned().collect()
    }

    pub(super) fn lock_in_play(&self, id: &str) -> Option<S::Lock> {
        self.state().playing.get(id)?.lock()
    }

    /// From now on, this game's journal grows only in memory.
    pub(super) fn stop_writing(&self, id: &GameId) {
        let state = &mut *self.state();
        let Some(journal) = state.playing.get_mut(id) else { return };
        let stopped = OpenJournal::NotWriting(journal.lock());
        if let OpenJournal::Writing(_, bytes) = std::mem::replace(journal, stopped) {
            state.unsaved_games.insert((FileKind::Journal, id.clone()), bytes);
        }
    }

    /// Returns whether the stored journal of this game in play has been lost.
    pub(super) async fn stop_writing_if_lost(&self, id: &GameId) -> bool {
        let Some(lock) = self.lock_in_play(id) else { return false };
        let is_lost = !self.store.is_in_place(&lock).await;
        if is_lost {
            self.stop_writing(id);
        }
        is_lost
    }

    /// The first try after an append has failed. The player is told only if this fails too.
    pub(super) async fn rewrite_journal(&self, id: &GameId) {
        if let Err(cause) = self.save_from_memory(FileKind::Journal, id).await {
            self.report_not_saved(cause);
        }
    }

    /// It gives up no old game, since it is tried again and again and would cost them all.
    pub(super) async fn save_again(&self) {
        if self.store.is_blocked() {
            return;
        }
        let had_unsaved = !self.state().unsaved_games.is_empty();
        for id in self.ids_in_play() {
            self.stop_writing_if_lost(&id).await;
        }
        let unsaved: Vec<_> = self.state().unsaved_games.keys().cloned().collect();
        for (kind, id) in unsaved {
            // The player was told of the first failure.
            let _ = self.save_from_memory(kind, &id).await;
        }
        if had_unsaved && self.state().unsaved_games.is_empty() {
            self.notify(Notice::SavedAtLast);
        }
    }

    async fn save_from_memory(&self, kind: FileKind, id: &GameId) -> Result<()> {
        let Some(bytes) = self.read_from_memory(kind, id) else { return Ok(()) };
        if !self.has_gone_on_elsewhere(kind, id, &bytes).await? {
            return self.write_from_memory(kind, id, bytes).await;
        }
        self.give_up_id(kind, id);
        self.reply(GameReply::Gone(vec![id.clone()]));
        let outcome = self.write_from_memory(kind, &distinct_id(id, &bytes), bytes).await;
        self.refresh().await;
        outcome
    }

    async fn write_from_memory(&self, kind: FileKind, id: &GameId, bytes: Vec<u8>) -> Result<()> {
        if kind == FileKind::Journal {
            let lock = self.store.begin_journal(id, &bytes).await?;
            if let Some(journal) = self.state().playing.get_mut(id) {
                *journal = OpenJournal::Writing(lock, bytes);
            }
        } else {
            self.store.save_replay(id, &bytes).await?;
        }
        self.drop_from_memory(kind, id);
        Ok(())
    }

    /// Whether another copy has continued the stored part of this game, which these bytes must
    /// then not replace.
    async fn has_gone_on_elsewhere(
        &self,
        kind: FileKind,
        id: &GameId,
        bytes: &[u8],
    ) -> Result<bool> {
        if let Ok(Some(replay)) = self.store.read(FileKind::Replay, id).await {
            return Ok(replay != bytes);
        }
        let Some(stored) = self.store.lock_journal(id).await? else {
            // There is no journal, or somebody holds it.
            let is_ours = match self.lock_in_play(id) {
                Some(lock) => self.store.is_in_place(&lock).await,
                None => false,
            };
            return Ok(!is_ours && self.store.list(FileKind::Journal).await?.contains(id));
        };
        let games = kind.game_in(bytes).zip(FileKind::Journal.game_in(&stored.bytes));
        Ok(!games.is_some_and(|(own, stored)| own.continues(&stored)))
    }

    /// Leaves a game's id to another copy. What is unsaved of it here becomes a game of its own.
    pub(super) fn give_up_id(&self, kind: FileKind, id: &GameId) {
        let mut state = self.state();
        state.playing.remove(id);
        state.finished.remove(id);
        state.taken.insert(id.clone());
        if let Some(bytes) = state.unsaved_games.remove(&(kind, id.clone())) {
            state.unsaved_games.insert((kind, distinct_id(id, &bytes)), bytes);
        }
    }
}
