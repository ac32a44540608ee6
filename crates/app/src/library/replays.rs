//! Finished games: saving, reading and deleting their replays.

use fourfall_engine::{Playback, Replay};

use super::error::{Result, StorageError};
use super::files::{FileKind, distinct_id};
use super::notice::Notice;
use super::opening::playback;
use super::requests::GameReply;
use super::state::Library;
use super::store::Store;
use crate::records::{GameId, Record};

impl<S: Store> Library<S> {
    pub(super) async fn keep(&self, mut id: GameId, bytes: Vec<u8>) {
        let journal = self.state().playing.remove(&id);
        // A game that has also gone on in another copy has two endings, and both are kept.
        if journal.is_none() && self.state().taken.contains(&id) {
            id = distinct_id(&id, &bytes);
        }
        let outcome = self.save_replay(&id, bytes).await;
        // Its lock kept other copies off the journal until that was deleted.
        drop(journal);
        if let Err(cause) = outcome {
            self.report_not_saved(cause);
        }
    }

    /// Replaces a game's journal with its replay. If that fails, the replay stays in memory, and
    /// whatever is stored of the journal stays for the next launch.
    pub(super) async fn save_replay(&self, id: &str, bytes: Vec<u8>) -> Result<()> {
        let record = Replay::from_bytes(&bytes).ok().map(|replay| Record::of(id.into(), &replay));
        let write = async || self.store.save_replay(id, &bytes).await;
        let outcome = self.write_making_room(write).await;
        self.drop_from_memory(FileKind::Journal, id);
        match outcome {
            Ok(()) => self.drop_from_memory(FileKind::Replay, id),
            Err(_) => self.hold_in_memory(FileKind::Replay, id, bytes),
        }
        if let Some(record) = record {
            self.state().finished.insert(id.into(), record);
        }
        outcome
    }

    async fn read_playback(&self, id: &str) -> Result<Option<Playback>> {
        match self.read(FileKind::Replay, id).await? {
            Some(bytes) => Ok(Some(playback(&bytes)?)),
            None => Ok(None),
        }
    }

    pub(super) async fn watch(&self, id: &str) {
        match self.read_playback(id).await {
            Ok(Some(playback)) => self.reply(GameReply::Opened(Box::new(playback))),
            Ok(None) => self.notify(Notice::ReplayMissing),
            Err(cause) => self.report_unusable(FileKind::Replay, id, cause).await,
        }
    }

    /// The player did not ask for this, so a failure is not reported.
    pub(super) async fn measure(&self, id: GameId) {
        if let Ok(Some(playback)) = self.read_playback(&id).await {
            self.reply(GameReply::Measured(id, playback.marks().to_vec()));
        }
    }

    pub(super) async fn send_replay(&self, id: GameId) {
        match self.read(FileKind::Replay, &id).await {
            Ok(bytes) => self.reply(GameReply::Read(id, bytes)),
            // The replay is probably still there, so it stays in the queue to be posted.
            Err(cause @ StorageError::Browser(_)) => {
                self.report_unusable(FileKind::Replay, &id, cause).await;
            }
            // One unreadable file must not block the games that are queued behind it.
            Err(_) => self.reply(GameReply::Read(id, None)),
        }
    }

    pub(super) async fn delete_replay(&self, id: GameId) -> Result<()> {
        self.drop_from_memory(FileKind::Replay, &id);
        self.store.delete(FileKind::Replay, std::slice::from_ref(&id)).await?;
        self.state().finished.remove(&id);
        Ok(())
    }
}
