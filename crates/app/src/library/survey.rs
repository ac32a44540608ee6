//! Finding what is kept, at launch and whenever another copy of the game may have changed it.

use std::collections::BTreeSet;

use fourfall_engine::Replay;

use super::error::{Result, StorageError};
use super::files::FileKind;
use super::notice::{FileProblem, Notice};
use super::requests::GameReply;
use super::state::Library;
use super::store::Store;
use crate::records::{GameId, Record, SavedGame};

/// A game that was left in its first second is deleted at this age, when no copy can still be
/// playing it.
const ABANDONED_AFTER_MS: u64 = 24 * 60 * 60 * 1_000;

#[derive(Debug, Default)]
pub struct Survey {
    /// The finished games that are new since the last survey, oldest first.
    pub finished: Vec<Record>,
    /// Every game that can be continued, the one that was played last at the end.
    pub unfinished: Vec<Record>,
    /// The games to forget. Those that can still be continued are also in `unfinished`.
    pub gone: Vec<GameId>,
    pub problems: Vec<FileProblem>,
}

impl<S: Store> Library<S> {
    /// Surveys the store, and tells the app.
    pub async fn refresh(&self) {
        self.send_survey(self.survey().await);
    }

    pub(super) fn send_survey(&self, survey: Survey) {
        let Survey { finished, unfinished, gone, problems } = survey;
        if !gone.is_empty() {
            self.reply(GameReply::Gone(gone));
        }
        self.reply(GameReply::Found { finished, unfinished });
        if !problems.is_empty() {
            self.notify(Notice::Problems(problems));
        }
        self.report_unsaved();
    }

    /// Reads every game that is new. Also saves the replay of any game that ended without one, and
    /// sets damaged files aside.
    pub async fn survey(&self) -> Survey {
        let mut survey = Survey { gone: self.yield_taken_games().await, ..Survey::default() };
        match self.list(FileKind::Journal).await {
            Ok(ids) => {
                survey.gone.extend(std::mem::take(&mut self.state().offered));
                self.survey_journals(ids, &mut survey).await;
            }
            Err(cause) => survey.problems.push(FileProblem::Unreachable(cause)),
        }
        if let Err(cause) = self.survey_replays(&mut survey).await {
            survey.problems.push(FileProblem::Unreachable(cause));
        }
        // Another thread may have claimed a game in the meantime.
        survey.gone.retain(|id| !self.state().playing.contains_key(id));
        survey.finished.sort_by(|a, b| (a.unix_ms, &a.id).cmp(&(b.unix_ms, &b.id)));
        survey.problems.dedup();
        survey
    }

    pub(super) async fn survey_journals(&self, ids: BTreeSet<GameId>, survey: &mut Survey) {
        let mut unfinished = Vec::new();
        for id in ids {
            if self.state().playing.contains_key(&id) {
                continue;
            }
            let journal = match self.lock_journal(&id).await {
                Ok(Some(journal)) => journal,
                Ok(None) => continue,
                Err(cause) => {
                    self.add_problem(FileKind::Journal, &id, cause, survey).await;
                    continue;
                }
            };
            match self.survey_journal(&id, &journal.bytes, survey).await {
                Ok(Some(record)) => unfinished.push((journal.modified, record)),
                Ok(None) => {}
                Err(cause) => self.add_problem(FileKind::Journal, &id, cause, survey).await,
            }
        }
        tiny_sort::stable::sort_by_key(&mut unfinished, |(modified, record)| {
            (*modified, record.unix_ms)
        });
        for (_, record) in unfinished {
            self.state().offered.insert(record.id.clone());
            survey.unfinished.push(record);
        }
    }

    /// Returns the game's record if it can be continued. The caller holds the journal's lock.
    async fn survey_journal(
        &self,
        id: &str,
        bytes: &[u8],
        survey: &mut Survey,
    ) -> Result<Option<Record>> {
        let game = match SavedGame::read(bytes) {
            Ok(game) => game,
            Err(error) => {
                let (problem, salvaged) = self.salvage(id, bytes, error).await;
                self.add_problem_once(problem, survey);
                let Some(game) = salvaged else { return Ok(None) };
                game
            }
        };
        let (record, replay) = (game.record(id.into()), game.replay());
        if self.has_replay_continuing(id, &replay).await {
            // It is all that is stored of the game until the replay has been written.
            if !self.is_unsaved(FileKind::Replay, id) {
                self.store.delete(FileKind::Journal, &[record.id]).await?;
            }
        } else if replay.is_over() {
            survey.finished.push(Record::of(id.into(), &replay));
            match self.save_replay(id, replay.to_bytes()).await {
                // The player has been told that the storage is full or blocked.
                Ok(()) | Err(StorageError::Browser(_)) => {}
                Err(cause) => return Err(cause),
            }
        } else if record.is_worth_continuing() {
            return Ok(Some(record));
        } else if record.unix_ms.saturating_add(ABANDONED_AFTER_MS) < self.store.unix_ms() {
            self.drop_from_memory(FileKind::Journal, id);
            self.store.delete(FileKind::Journal, &[record.id]).await?;
        }
        Ok(None)
    }

    async fn has_replay_continuing(&self, id: &str, game: &Replay) -> bool {
        let Ok(Some(bytes)) = self.read(FileKind::Replay, id).await else { return false };
        Replay::from_bytes(&bytes).is_ok_and(|replay| replay.continues(game))
    }

    async fn survey_replays(&self, survey: &mut Survey) -> Result<()> {
        // Take this before the listing, so that a game saved in between does not count as gone.
        let known: BTreeSet<GameId> = self.state().finished.keys().cloned().collect();
        let listed = self.list(FileKind::Replay).await?;
        for id in known.difference(&listed) {
            self.state().finished.remove(id);
            survey.gone.push(id.clone());
        }

        let mut unusable = Vec::new();
        self.read_replays(listed.difference(&known).cloned(), |id, bytes| {
            match bytes.and_then(|bytes| Ok(Replay::from_bytes(&bytes)?)) {
                Ok(replay) => {
                    let record = Record::of(id.into(), &replay);
                    self.state().finished.insert(id.into(), record.clone());
                    survey.finished.push(record);
                }
                Err(cause) => unusable.push((id.to_owned(), cause)),
            }
        })
        .await?;
        for (id, cause) in unusable {
            self.add_problem(FileKind::Replay, &id, cause, survey).await;
        }
        Ok(())
    }

    async fn add_problem(&self, kind: FileKind, id: &str, cause: StorageError, into: &mut Survey) {
        self.add_problem_once(self.handle_unusable(kind, id, cause).await, into);
    }

    /// A file that is left alone is reported by only one survey.
    fn add_problem_once(&self, problem: FileProblem, into: &mut Survey) {
        if let FileProblem::LeftAlone { name, .. } = &problem
            && !self.state().reported.insert(name.clone())
        {
            return;
        }
        into.problems.push(problem);
    }
}
