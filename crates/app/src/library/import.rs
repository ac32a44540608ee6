//! Importing a backup's games.

use std::collections::BTreeSet;

use fourfall_engine::Replay;

use super::backup::Backup;
use super::error::Result;
use super::files::{FileKind, GameFile, distinct_id};
use super::import_summary::ImportSummary;
use super::new_games::{NewGames, readable_game};
use super::notice::Notice;
use super::state::Library;
use super::store::Store;
use super::survey::Survey;
use crate::records::{GameId, Record};

struct Imported<'a> {
    /// Under the ids that they have here.
    files: Vec<GameFile<'a>>,
    /// The unfinished games that have given way to a later state of themselves.
    replaced: Vec<GameId>,
    summary: ImportSummary,
}

/// An unfinished game that is here, and that nobody is playing.
struct WaitingGame<Lock> {
    id: GameId,
    game: Replay,
    _lock: Option<Lock>,
}

impl<S: Store> Library<S> {
    /// Adds a backup's games, and tells the app.
    pub(super) async fn import(&self, backup: &Backup) -> Result<()> {
        let Imported { files, replaced, summary } = self.add_games(backup).await?;
        self.state().offered.retain(|id| !replaced.contains(id));
        let mut survey = Survey { gone: replaced, ..Survey::default() };
        let mut journal_ids = BTreeSet::new();
        for file in files {
            if file.kind == FileKind::Journal {
                journal_ids.insert(file.id);
            } else if let Some(game) = readable_game(&file) {
                let record = Record::of(file.id.clone(), &game);
                self.state().finished.insert(file.id, record.clone());
                survey.finished.push(record);
            }
        }
        self.survey_journals(journal_ids, &mut survey).await;
        self.send_survey(survey);
        self.notify(Notice::Imported(summary));
        Ok(())
    }

    /// Adds a backup's games, where no app is running.
    pub async fn import_games(&self, backup: &Backup) -> Result<ImportSummary> {
        Ok(self.add_games(backup).await?.summary)
    }

    /// An import gives up no game to make room. It replaces only an unfinished game that has gone
    /// further in the backup.
    async fn add_games<'a>(&self, backup: &'a Backup) -> Result<Imported<'a>> {
        let replay_ids = self.list(FileKind::Replay).await?;
        let journal_ids = self.list(FileKind::Journal).await?;
        // Some file systems ignore case.
        let mut used_ids = replay_ids.union(&journal_ids).map(|id| id.to_lowercase()).collect();

        let mut new = NewGames::of(backup);
        self.read_replays(replay_ids, |_, bytes| new.leave_out_replay(&bytes.unwrap_or_default()))
            .await?;
        let mut waiting = self.compare_journals(journal_ids, &mut new).await;
        let (mut files, mut summary) = new.finish();
        summary.has_faulty_settings = backup.has_faulty_settings();

        let mut earlier_states = Vec::new();
        for file in &mut files {
            let earlier = take_earlier_states(&mut waiting, file);
            file.id = match earlier.first() {
                Some(earlier) => earlier.id.clone(),
                None => take_free_id(&mut used_ids, file),
            };
            earlier_states.extend(earlier);
        }
        drop(waiting);
        let replaced: Vec<_> = earlier_states.iter().map(|earlier| earlier.id.clone()).collect();
        self.store_imported(&files, &replaced).await?;
        self.add_matches(backup, &mut summary).await?;
        Ok(Imported { files, replaced, summary })
    }

    /// Leaves out of `new` what these journals hold, and locks those that are not in play.
    async fn compare_journals(
        &self,
        ids: BTreeSet<GameId>,
        new: &mut NewGames<'_>,
    ) -> Vec<WaitingGame<S::Lock>> {
        let mut waiting = Vec::new();
        for id in ids {
            let is_playing = self.state().playing.contains_key(&id);
            if !is_playing && let Ok(Some(journal)) = self.lock_journal(&id).await {
                if let Some(game) = FileKind::Journal.game_in(&journal.bytes) {
                    new.leave_out_journals_within(&game);
                    waiting.push(WaitingGame { id, game, _lock: journal.lock });
                }
            } else if let Ok(Some(bytes)) = self.read(FileKind::Journal, &id).await
                && let Some(game) = FileKind::Journal.game_in(&bytes)
            {
                new.leave_out_journals_within(&game);
            }
        }
        waiting
    }

    async fn store_imported(&self, files: &[GameFile<'_>], replaced: &[GameId]) -> Result<()> {
        if !self.store.is_blocked() {
            self.store.add_games(files).await?;
        }
        for id in replaced {
            self.drop_from_memory(FileKind::Journal, id);
        }
        if self.store.is_blocked() {
            for file in files {
                self.hold_in_memory(file.kind, &file.id, file.bytes.into());
            }
        }
        let is_written_over =
            |id: &GameId| files.iter().any(|file| file.kind == FileKind::Journal && file.id == *id);
        let needless: Vec<_> = replaced.iter().filter(|id| !is_written_over(id)).cloned().collect();
        self.store.delete(FileKind::Journal, &needless).await
    }
}

/// Takes out of `waiting` the games that this file continues.
fn take_earlier_states<Lock>(
    waiting: &mut Vec<WaitingGame<Lock>>,
    file: &GameFile<'_>,
) -> Vec<WaitingGame<Lock>> {
    let Some(game) = readable_game(file) else { return Vec::new() };
    waiting.extract_if(.., |earlier| game.continues(&earlier.game)).collect()
}

/// A file keeps its own id unless another game has that. `used_ids` are in lower case.
fn take_free_id(used_ids: &mut BTreeSet<GameId>, file: &GameFile<'_>) -> GameId {
    let mut id = file.id.clone();
    while !used_ids.insert(id.to_lowercase()) {
        id = distinct_id(&id, file.bytes);
    }
    id
}
