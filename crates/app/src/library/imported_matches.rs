//! Another game's matches. They are kept apart from our own games, so nothing ranks or posts them.

use std::cmp::Reverse;
use std::sync::Arc;

use fourfall_import::{ImportedMatch, Summary};

use super::backup::Backup;
use super::error::Result;
use super::files::{FileKind, GameFile};
use super::import_summary::ImportSummary;
use super::notice::{FileProblem, Notice};
use super::requests::GameReply;
use super::state::Library;
use super::store::Store;
use crate::records::GameId;

impl<S: Store> Library<S> {
    /// Returns whether it is new, or takes the place of a copy that played less exactly. No game is
    /// given up for it, since the player still has its file.
    pub async fn keep_match(&self, imported: &ImportedMatch) -> Result<bool> {
        let id = imported.id();
        if let Ok(Some(kept)) = self.read_match(&id).await
            && (kept == *imported || kept.exact_sides() >= imported.exact_sides())
        {
            return Ok(false);
        }
        self.state().matches.remove(&id);
        let bytes = imported.to_bytes();
        if self.store.is_blocked() {
            self.hold_in_memory(FileKind::Import, &id, bytes);
        } else {
            self.store.add_games(&[GameFile { kind: FileKind::Import, id, bytes: &bytes }]).await?;
        }
        Ok(true)
    }

    async fn read_match(&self, id: &str) -> Result<Option<ImportedMatch>> {
        match self.read(FileKind::Import, id).await? {
            Some(bytes) => Ok(Some(ImportedMatch::from_bytes(&bytes)?)),
            None => Ok(None),
        }
    }

    /// Reads the matches that are new since the last time, and tells the app of them all.
    pub(super) async fn send_matches(&self) {
        let ids = match self.list(FileKind::Import).await {
            Ok(ids) => ids,
            Err(cause) => {
                return self.notify(Notice::Problems(vec![FileProblem::Unreachable(cause)]));
            }
        };
        self.state().matches.retain(|id, _| ids.contains(id));
        for id in ids {
            if self.state().matches.contains_key(&id) {
                continue;
            }
            match self.read_match(&id).await {
                // It is opened by its file's name, whatever that has been changed to.
                Ok(Some(imported)) => {
                    let summary = Summary { id: id.clone(), ..imported.summary() };
                    self.state().matches.insert(id, summary);
                }
                Ok(None) => {}
                Err(cause) => self.report_unusable(FileKind::Import, &id, cause).await,
            }
        }
        let mut matches: Vec<_> = self.state().matches.values().cloned().collect();
        tiny_sort::stable::sort_by_key(&mut matches, |summary| Reverse(summary.unix_ms));
        self.reply(GameReply::Matches(matches));
    }

    pub(super) async fn watch_match(&self, id: &str) {
        match self.read_match(id).await {
            Ok(Some(imported)) => self.reply(GameReply::OpenedMatch(Arc::new(imported))),
            Ok(None) => self.notify(Notice::MatchMissing),
            Err(cause) => self.report_unusable(FileKind::Import, id, cause).await,
        }
    }

    pub(super) async fn delete_match(&self, id: GameId) -> Result<()> {
        self.drop_from_memory(FileKind::Import, &id);
        self.store.delete(FileKind::Import, &[id]).await
    }

    /// Keeps a backup's matches, and counts them into `summary`.
    pub(super) async fn add_matches(
        &self,
        backup: &Backup,
        summary: &mut ImportSummary,
    ) -> Result<()> {
        for file in backup.files_of(&[FileKind::Import]) {
            match ImportedMatch::from_bytes(file.bytes) {
                Ok(imported) if self.keep_match(&imported).await? => summary.imported += 1,
                Ok(_) => summary.already_here += 1,
                Err(_) => summary.unreadable += 1,
            }
        }
        Ok(())
    }
}
