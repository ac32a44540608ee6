//! Journals, which two tabs may both want. Locks need HTTPS, so a journal has an owner instead: the
//! tab that last began it. Each tab writes entries under its own name without looking first, as a
//! closing page has time for no more, and only the owner's count.

use std::collections::BTreeMap;

use fourfall_app::{GameId, GameReply};
use fourfall_engine::Recording;

use super::{Keeper, Refusal, Write};

const OWNERS: &str = "owners/";

fn owner_name(id: &str) -> String {
    format!("{OWNERS}{id}")
}

fn entries_of(id: &str, tab: &str) -> String {
    format!("unfinished/{id}/{tab}/")
}

pub(super) fn deletion(id: &str) -> Vec<Write> {
    vec![Write::Delete(owner_name(id)), Write::DeleteAll(format!("unfinished/{id}/"))]
}

impl Keeper {
    fn entry(&self, id: &str, number: u32, bytes: Vec<u8>) -> Write {
        Write::Put(format!("{}{number:08}", entries_of(id, &self.tab)), bytes)
    }

    pub(super) fn fresh_journal(&self, id: &str, bytes: Vec<u8>) -> Vec<Write> {
        let owner = Write::Put(owner_name(id), self.tab.clone().into());
        [deletion(id), vec![owner, self.entry(id, 0, bytes)]].concat()
    }

    pub(super) async fn owns(&self, id: &str) -> Result<bool, Refusal> {
        Ok(self.store.get(&owner_name(id)).await?.is_some_and(|owner| owner == self.tab.as_bytes()))
    }

    async fn journal(&self, id: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let Some(owner) = self.store.get(&owner_name(id)).await? else { return Ok(None) };
        let entries =
            self.store.list(&entries_of(id, &String::from_utf8_lossy(&owner)), true).await?;
        Ok(Some(entries.into_values().flatten().collect()))
    }

    pub(super) async fn journals(&self) -> Result<BTreeMap<GameId, Vec<u8>>, Refusal> {
        let mut journals = BTreeMap::new();
        for id in self.store.list(OWNERS, false).await?.into_keys() {
            journals.extend(self.journal(&id).await?.map(|bytes| (id, bytes)));
        }
        Ok(journals)
    }

    /// Tells the app of a refusal, unless it was told at launch that nothing is kept.
    fn note(&self, id: GameId, outcome: Result<(), Refusal>) {
        if let Some(refusal) = outcome.err().filter(|_| !self.store.is_blocked()) {
            self.reply(GameReply::NotSaved(id, refusal.to_string()));
        }
    }

    pub(super) async fn begin(&mut self, id: GameId, bytes: Vec<u8>) {
        self.offered.remove(&id);
        self.playing.insert(id.clone(), 1);
        let outcome = self.save(self.fresh_journal(&id, bytes)).await;
        self.note(id, outcome);
    }

    pub(super) async fn append(&mut self, id: GameId, bytes: Vec<u8>) -> Result<(), Refusal> {
        let Some(&count) = self.playing.get(&id) else { return Ok(()) };
        self.playing.insert(id.clone(), count + 1);
        let writes = vec![self.entry(&id, count, bytes)];
        // What is stored must have no gap, so after one refusal the rest stays in memory too.
        if self.store.remembers(&entries_of(&id, &self.tab)) {
            self.store.remember(writes);
            return Ok(());
        }
        let outcome = self.save(writes).await;
        self.note(id.clone(), outcome);
        if !self.owns(&id).await? {
            self.survey().await?;
        }
        Ok(())
    }

    /// Lets go of a game that another tab has taken up.
    pub(super) async fn lose(&mut self, id: &str) -> Result<(), Refusal> {
        self.playing.remove(id);
        self.delete(vec![Write::DeleteAll(entries_of(id, &self.tab))]).await
    }

    pub(super) fn release(&mut self, id: GameId) {
        self.playing.remove(&id);
        self.offered.insert(id);
    }

    pub(super) async fn discard(&mut self, id: &str) -> Result<(), Refusal> {
        let is_ours = self.playing.remove(id).is_some() && self.owns(id).await?;
        if is_ours { self.delete(deletion(id)).await } else { Ok(()) }
    }

    pub(super) async fn finish(&mut self, mut id: GameId, bytes: Vec<u8>) {
        // A game that has also gone on elsewhere has two ends, and each is kept.
        if self.playing.remove(&id).is_none() && self.lost.contains(&id) {
            id = format!("{id}-{}", self.tab);
        }
        if let Err(refusal) = self.keep(id, bytes).await {
            self.say(&format!("This game is kept only until the page closes, as {refusal}."));
        }
        self.ask_to_persist();
    }

    pub(super) async fn claim(&mut self, id: GameId) -> Result<(), Refusal> {
        self.offered.remove(&id);
        self.lost.remove(&id);
        let claimed = self.journal(&id).await?.and_then(|bytes| {
            Some(GameReply::Claimed(id, Box::new(Recording::from_journal(&bytes).ok()?)))
        });
        self.reply(claimed.unwrap_or(GameReply::Say("That game has ended in another tab".into())));
        Ok(())
    }
}
