//! Serves the app's requests for its files and games, one after another.

mod accounts;
mod journals;
mod survey;

use std::collections::{BTreeMap, BTreeSet};

use fourfall_app::{
    Backup, Change, File, GameId, GameReply, GameRequest, Record, Reply, Stored, expendable,
};
use fourfall_engine::{Playback, Replay};
use futures_channel::mpsc::UnboundedReceiver;

use super::store::{Refusal, Store, Write};
use super::{IsSaved, transfer};
use crate::opening;
use crate::replies::Replies;

const REPLAYS: &str = "replays/";
/// A browser may be slow to count the room that was made, so one write never costs more games.
const MOST_GIVEN_UP: usize = 10;

pub(super) enum Job {
    Store(File, Vec<Change>),
    Game(GameRequest),
    Accounts(fourfall_app::AccountChange),
    Survey,
}

pub(super) struct Keeper {
    store: Store,
    replies: Replies,
    is_saved: IsSaved,
    /// This tab's name, which no other has.
    tab: String,
    /// The finished games that the app knows of. One that cannot be read has no record.
    finished: BTreeMap<GameId, Option<Record>>,
    /// The unfinished games that it offers.
    offered: BTreeSet<GameId>,
    /// The games whose journals this tab writes, and how many entries each has.
    playing: BTreeMap<GameId, u32>,
    /// Those that another tab took from it.
    lost: BTreeSet<GameId>,
    has_asked_to_persist: bool,
}

fn replay_name(id: &str) -> String {
    format!("{REPLAYS}{id}")
}

impl Keeper {
    pub(super) async fn open(replies: Replies, is_saved: IsSaved) -> Self {
        let keeper = Self {
            store: Store::open().await,
            replies,
            is_saved,
            tab: format!("{:016x}", super::random()),
            finished: BTreeMap::new(),
            offered: BTreeSet::new(),
            playing: BTreeMap::new(),
            lost: BTreeSet::new(),
            has_asked_to_persist: false,
        };
        if keeper.store.is_blocked() {
            keeper.say(
                "This browser's storage is blocked, so nothing outlasts the page. You can still \
                 play, and export a backup in Settings.",
            );
        }
        keeper
    }

    pub(super) async fn stored(&self, file: File) -> Stored {
        match self.store.get(file.name()).await {
            Ok(Some(bytes)) => Stored::Text(String::from_utf8_lossy(&bytes).into_owned()),
            Ok(None) => Stored::Missing,
            Err(refusal) => Stored::Unreadable(format!("It cannot be read: {refusal}")),
        }
    }

    pub(super) async fn serve(mut self, mut jobs: UnboundedReceiver<Job>) {
        loop {
            let waiting = jobs.try_recv();
            self.is_saved.set(waiting.is_err() && !self.store.remembers(""));
            let job = if waiting.is_ok() { waiting.ok() } else { jobs.recv().await.ok() };
            let outcome = match job {
                Some(Job::Store(file, changes)) => self.change(file, &changes).await,
                Some(Job::Game(request)) => self.game(request).await,
                Some(Job::Accounts(change)) => self.change_accounts(&change).await,
                Some(Job::Survey) => self.survey().await,
                None => return,
            };
            if let Err(refusal) = outcome {
                self.say(&format!("That did not work, as {refusal}."));
            }
        }
    }

    fn reply(&self, reply: GameReply) {
        self.replies.send(Reply::Game(reply));
    }

    fn say(&self, news: &str) {
        self.reply(GameReply::Say(news.into()));
    }

    async fn change(&mut self, file: File, changes: &[Change]) -> Result<(), Refusal> {
        let replies = self.replies.clone();
        let changed = |old: Option<Vec<u8>>| {
            let text =
                file.rewrite(old.as_deref().map(String::from_utf8_lossy).as_deref(), changes);
            text.map_err(|why| replies.send(Reply::CannotStore(file, why))).ok().map(Vec::from)
        };
        if let Some(refusal) = self.update(file.name(), changed).await? {
            self.replies.send(Reply::CannotStore(file, refusal.to_string()));
        }
        Ok(())
    }

    /// Changes a value, giving up old games for the room if need be. What is refused stays in
    /// memory, and the refusal is returned unless the player was told at launch that nothing is kept.
    async fn update(
        &mut self,
        name: &str,
        changed: impl Fn(Option<Vec<u8>>) -> Option<Vec<u8>>,
    ) -> Result<Option<Refusal>, Refusal> {
        let mut outcome = self.store.update(name, &changed).await;
        if outcome == Err(Refusal::Full) && self.make_room().await {
            outcome = self.store.update(name, &changed).await;
        }
        if outcome.is_err() {
            let new = changed(self.store.get(name).await?);
            self.store.remember(Vec::from_iter(new.map(|new| Write::Put(name.into(), new))));
        }
        Ok(outcome.err().filter(|_| !self.store.is_blocked()))
    }

    /// Writes, giving up old games for the room if need be. What is refused stays in memory.
    async fn save(&mut self, writes: Vec<Write>) -> Result<(), Refusal> {
        let mut outcome = self.store.write(&writes).await;
        if outcome == Err(Refusal::Full) && self.make_room().await {
            outcome = self.store.write(&writes).await;
        }
        outcome.inspect_err(|_| self.store.remember(writes))
    }

    async fn delete(&mut self, writes: Vec<Write>) -> Result<(), Refusal> {
        if self.store.is_blocked() {
            self.store.remember(writes);
            return Ok(());
        }
        self.store.write(&writes).await
    }

    async fn make_room(&mut self) -> bool {
        let mut ids = expendable(self.finished.values().flatten().cloned().collect());
        ids.truncate(MOST_GIVEN_UP);
        let writes: Vec<_> = ids.iter().map(|id| Write::Delete(replay_name(id))).collect();
        if ids.is_empty() || self.store.write(&writes).await.is_err() {
            return false;
        }
        self.finished.retain(|id, _| !ids.contains(id));
        self.say(&format!(
            "This browser's storage is full, so the oldest games went ({}). Your bests stay.",
            ids.len()
        ));
        self.reply(GameReply::Gone(ids));
        true
    }

    async fn game(&mut self, request: GameRequest) -> Result<(), Refusal> {
        match request {
            GameRequest::Begin(id, bytes) => self.begin(id, bytes).await,
            GameRequest::Append(id, bytes) => self.append(id, bytes).await?,
            GameRequest::Release(id) => self.release(id),
            GameRequest::Discard(id) => self.discard(&id).await?,
            GameRequest::Claim(id) => self.claim(id).await?,
            GameRequest::Keep(id, bytes) => self.finish(id, bytes).await,
            GameRequest::Watch(id) => self.reply(match self.playback(&id).await? {
                Some(playback) => GameReply::Opened(Box::new(playback)),
                None => GameReply::Say("That replay is no longer there".into()),
            }),
            GameRequest::Read(id) => {
                let bytes = self.store.get(&replay_name(&id)).await?;
                self.reply(GameReply::Read(id, bytes));
            }
            GameRequest::Measure(id) => {
                if let Some(playback) = self.playback(&id).await? {
                    self.reply(GameReply::Measured(id, playback.marks().to_vec()));
                }
            }
            GameRequest::Export(id, bytes) => {
                match bytes.or(self.store.get(&replay_name(&id)).await?) {
                    Some(bytes) => transfer::download(&format!("{id}.ffr"), &bytes),
                    None => self.say("That replay is no longer there"),
                }
            }
            GameRequest::Delete(id) => {
                self.delete(vec![Write::Delete(replay_name(&id))]).await?;
                self.finished.remove(&id);
            }
            GameRequest::BackUp(name) => match self.gather().await?.to_bytes() {
                Ok(bytes) => transfer::download(&format!("{name}.{}", Backup::EXTENSION), &bytes),
                Err(why) => self.say(&format!("Cannot make a backup: {why}")),
            },
            GameRequest::Import(backup) => self.import(&backup).await?,
            GameRequest::Open(_) | GameRequest::Choose => {}
        }
        Ok(())
    }

    async fn playback(&self, id: &str) -> Result<Option<Playback>, Refusal> {
        let bytes = self.store.get(&replay_name(id)).await?;
        Ok(bytes.and_then(|bytes| opening::playback(&bytes).ok()))
    }

    /// Saves a replay, and in the same write deletes its journal.
    async fn keep(&mut self, id: GameId, bytes: Vec<u8>) -> Result<(), Refusal> {
        let record = Replay::from_bytes(&bytes).ok().map(|replay| Record::of(id.clone(), &replay));
        let mut writes = journals::deletion(&id);
        writes.push(Write::Put(replay_name(&id), bytes));
        let outcome = self.save(writes).await;
        self.finished.insert(id, record);
        outcome
    }

    /// Firefox asks the player, so this waits until there is a game worth the question.
    fn ask_to_persist(&mut self) {
        let window = super::window();
        if !std::mem::replace(&mut self.has_asked_to_persist, true) && window.is_secure_context() {
            _ = window.navigator().storage().persist();
        }
    }

    async fn gather(&self) -> Result<Backup, Refusal> {
        let mut backup = Backup::default();
        for file in [File::Settings, File::Choices] {
            if let Some(bytes) = self.store.get(file.name()).await? {
                backup.add_file(file, bytes);
            }
        }
        if let Some(bytes) = self.store.get(fourfall_protocol::Accounts::FILE).await? {
            backup.add_accounts(bytes);
        }
        for (id, bytes) in self.store.list(REPLAYS, true).await? {
            backup.add_replay(&id, bytes);
        }
        for (id, bytes) in self.journals().await? {
            backup.add_journal(&id, bytes);
        }
        Ok(backup)
    }

    /// An import gives up no game for its room.
    async fn import(&mut self, backup: &Backup) -> Result<(), Refusal> {
        let mut here = self.journals().await?;
        here.extend(self.store.list(REPLAYS, true).await?);
        let import = backup.import(|id| here.get(id).cloned());
        let mut writes = Vec::new();
        for game in &import.games {
            match game.is_finished {
                true => writes.push(Write::Put(replay_name(&game.record.id), game.bytes.into())),
                false => writes.extend(self.fresh_journal(&game.record.id, game.bytes.into())),
            }
        }
        match self.store.is_blocked() {
            true => self.store.remember(writes),
            false => self.store.write(&writes).await?,
        }
        self.ask_to_persist();
        self.say(&import.summary());
        self.survey().await
    }
}
