//! Exports, backups and imports.

use std::collections::{BTreeMap, BTreeSet};

use super::backup::{Backup, Import, ImportSummary};
use super::error::{Result, StorageError};
use super::files::{FileKind, TextFile};
use super::notice::Notice;
use super::state::Library;
use super::store::Store;
use super::survey::Survey;
use crate::records::GameId;

impl<S: Store> Library<S> {
    pub(super) async fn export_replay(&self, id: &str, mut bytes: Option<Vec<u8>>) -> Result<()> {
        if bytes.is_none() {
            bytes = self.read(FileKind::Replay, id).await?;
        }
        match bytes {
            Some(bytes) => self.export(id, FileKind::Replay.suffix(), &bytes)?,
            None => self.notify(Notice::ReplayMissing),
        }
        Ok(())
    }

    pub(super) async fn export_backup(&self, name: &str) -> Result<()> {
        match self.backup().await?.to_bytes() {
            Ok(bytes) => self.export(name, Backup::SUFFIX, &bytes)?,
            Err(cause) => self.notify(Notice::CannotBackUp(cause)),
        }
        Ok(())
    }

    fn export(&self, name: &str, suffix: &str, bytes: &[u8]) -> Result<()> {
        if let Some(path) = self.store.export(name, suffix, bytes)? {
            self.notify(Notice::Exported(path));
        }
        Ok(())
    }

    /// Every file as it is, with what is only in memory. It fails rather than leave out a game, the
    /// settings or the accounts.
    pub async fn backup(&self) -> Result<Backup> {
        let mut backup = Backup::default();
        for (id, bytes) in self.collect_replays(self.list(FileKind::Replay).await?).await? {
            backup.add_file(FileKind::Replay, &id, bytes);
        }
        for id in self.list(FileKind::Journal).await? {
            if let Some(bytes) = self.read(FileKind::Journal, &id).await? {
                backup.add_file(FileKind::Journal, &id, bytes);
            }
        }
        for file in TextFile::ALL {
            match self.read_text(file).await {
                Ok(Some(text)) => backup.add_text(file, text),
                Ok(None) => {}
                Err(cause @ StorageError::Browser(_)) => return Err(cause),
                Err(cause) => return Err(StorageError::UnreadableFile(file, Box::new(cause))),
            }
        }
        // A backup is the only way to get a damaged file out of a browser. Such a file never
        // makes the backup fail.
        for name in self.list(FileKind::Damaged).await.unwrap_or_default() {
            if let Ok(Some(bytes)) = self.read(FileKind::Damaged, &name).await {
                backup.add_file_if_room(FileKind::Damaged, &name, bytes);
            }
        }
        Ok(backup)
    }

    /// Adds a backup's games, and tells the app.
    pub(super) async fn import(&self, backup: &Backup) -> Result<()> {
        let import = self.add_games(backup).await?;
        let mut survey = Survey::default();
        let mut journal_ids = BTreeSet::new();
        for game in import.games {
            if game.file.kind == FileKind::Journal {
                journal_ids.insert(game.file.id);
            } else {
                self.state().finished.insert(game.file.id, game.record.clone());
                survey.finished.push(game.record);
            }
        }
        self.survey_journals(journal_ids, &mut survey).await;
        self.send_survey(survey);
        self.notify(Notice::Imported(import.summary));
        Ok(())
    }

    /// Adds a backup's games, where no app is running.
    pub async fn import_games(&self, backup: &Backup) -> Result<ImportSummary> {
        Ok(self.add_games(backup).await?.summary)
    }

    /// An import replaces no game, and gives up none to make room.
    async fn add_games<'a>(&self, backup: &'a Backup) -> Result<Import<'a>> {
        let mut existing = BTreeMap::new();
        for id in self.list(FileKind::Journal).await? {
            // On Windows a journal cannot be read while it is locked, but its id is still in use.
            let bytes = self.read(FileKind::Journal, &id).await.unwrap_or_default();
            existing.insert(id, bytes.unwrap_or_default());
        }
        existing.extend(self.collect_replays(backup.possible_ids()).await?);

        let import = backup.plan_import(&existing);
        let files: Vec<_> = import.games.iter().map(|game| game.file.clone()).collect();
        if self.store.is_blocked() {
            for file in files {
                self.hold_in_memory(file.kind, &file.id, file.bytes.into());
            }
        } else {
            self.store.add_games(&files).await?;
        }
        Ok(import)
    }

    /// Those of these replays that exist. It fails if one cannot be read.
    async fn collect_replays(&self, ids: BTreeSet<GameId>) -> Result<BTreeMap<GameId, Vec<u8>>> {
        let mut replays = Vec::new();
        self.read_replays(ids, |id, bytes| replays.push(bytes.map(|bytes| (id.to_owned(), bytes))))
            .await?;
        replays.into_iter().collect()
    }
}
