//! Finding what is kept, at launch and whenever another tab may have changed it.

use fourfall_app::{GameId, GameReply, Record};
use fourfall_engine::{Recording, Replay};
use web_sys::js_sys::Date;

use super::{Keeper, REPLAYS, Refusal, journals, replay_name};

/// A game left in its first second is deleted once no tab can still be playing it.
const DAY_MS: u64 = 24 * 60 * 60 * 1_000;

impl Keeper {
    pub(super) async fn survey(&mut self) -> Result<(), Refusal> {
        let mut gone = Vec::from_iter(std::mem::take(&mut self.offered));
        for id in Vec::from_iter(self.playing.keys().cloned()) {
            if !self.owns(&id).await? {
                self.lose(&id).await?;
                self.lost.insert(id.clone());
                gone.push(id);
            }
        }
        let mut finished = Vec::new();
        let unfinished = self.survey_journals(&mut finished).await?;
        self.survey_replays(&mut finished, &mut gone).await?;
        self.reply(GameReply::Gone(gone));
        self.reply(GameReply::Found { finished, unfinished });
        Ok(())
    }

    /// A game that ended before its replay was written gets that now.
    async fn survey_journals(
        &mut self,
        finished: &mut Vec<Record>,
    ) -> Result<Vec<Record>, Refusal> {
        let mut unfinished = Vec::new();
        for (id, bytes) in self.journals().await? {
            let Ok(recording) = Recording::from_journal(&bytes) else { continue };
            let replay = recording.replay();
            let record = Record::of(id.clone(), &replay);
            if self.playing.contains_key(&id) {
                continue;
            } else if record.outcome.ending.is_some() {
                _ = self.keep(id, replay.to_bytes()).await;
                finished.push(record);
            } else if record.is_worth_continuing() {
                self.offered.insert(id);
                unfinished.push(record);
            } else if record.unix_ms + DAY_MS < Date::now() as u64 {
                self.delete(journals::deletion(&id)).await?;
            }
        }
        unfinished.sort_by_key(|game| game.unix_ms);
        Ok(unfinished)
    }

    async fn survey_replays(
        &mut self,
        finished: &mut Vec<Record>,
        gone: &mut Vec<GameId>,
    ) -> Result<(), Refusal> {
        // At launch one read brings them all, and later only the few that are new are read.
        let stored = self.store.list(REPLAYS, self.finished.is_empty()).await?;
        gone.extend(
            self.finished.extract_if(.., |id, _| !stored.contains_key(id)).map(|(id, _)| id),
        );
        let mut unreadable = 0;
        for (id, mut bytes) in stored {
            if self.finished.contains_key(&id) {
                continue;
            } else if bytes.is_empty() {
                bytes = self.store.get(&replay_name(&id)).await?.unwrap_or_default();
            }
            let record =
                Replay::from_bytes(&bytes).ok().map(|replay| Record::of(id.clone(), &replay));
            unreadable += usize::from(record.is_none());
            finished.extend(record.clone());
            self.finished.insert(id, record);
        }
        if unreadable > 0 {
            self.say(&format!("Some games cannot be read ({unreadable}), and were left alone"));
        }
        Ok(())
    }
}
