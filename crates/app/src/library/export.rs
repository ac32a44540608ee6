//! Exporting a replay, a sheet, or a backup of everything.

use super::backup::{Backup, BackupWriter};
use super::error::{Result, StorageError};
use super::files::{FileKind, TextFile};
use super::notice::Notice;
use super::state::Library;
use super::store::Store;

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

    pub(super) fn export_sheet(&self, name: &str, text: &str) -> Result<()> {
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        self.export(&name.chars().map(safe).collect::<String>(), ".toml", text.as_bytes())
    }

    pub(super) async fn export_backup(&self, name: &str) -> Result<()> {
        self.export(name, Backup::SUFFIX, self.backup().await?.as_bytes())
    }

    pub(super) fn export(&self, name: &str, suffix: &str, bytes: &[u8]) -> Result<()> {
        if let Some(path) = self.store.export(name, suffix, bytes)? {
            self.notify(Notice::Exported(path));
        }
        Ok(())
    }

    /// Every file as it is, with what is only in memory. It fails rather than leave out a game, the
    /// settings or the accounts.
    pub async fn backup(&self) -> Result<Backup> {
        let mut writer = BackupWriter::default();
        let mut add = |path: &str, bytes: &[u8]| {
            writer.add(path, bytes).map_err(|_| StorageError::TooMuchToBackUp)
        };
        let mut outcome = Ok(());
        self.read_replays(self.list(FileKind::Replay).await?, |id, bytes| {
            if outcome.is_ok() {
                outcome = bytes.and_then(|bytes| add(&FileKind::Replay.path_in_backup(id), &bytes));
            }
        })
        .await?;
        outcome?;
        for kind in [FileKind::Journal, FileKind::Import] {
            for id in self.list(kind).await? {
                if let Some(bytes) = self.read(kind, &id).await? {
                    add(&kind.path_in_backup(&id), &bytes)?;
                }
            }
        }
        for file in TextFile::ALL {
            match self.read_text(file).await {
                Ok(Some(text)) => add(file.name(), text.as_bytes())?,
                Ok(None) => {}
                Err(cause @ StorageError::Browser(_)) => return Err(cause),
                Err(cause) => return Err(StorageError::UnreadableFile(file, Box::new(cause))),
            }
        }
        // A backup is the only way to get a damaged file out of a browser. Such a file never
        // makes the backup fail.
        for name in self.list(FileKind::Damaged).await.unwrap_or_default() {
            if let Ok(Some(bytes)) = self.read(FileKind::Damaged, &name).await {
                let _ = add(&FileKind::Damaged.path_in_backup(&name), &bytes);
            }
        }
        Ok(writer.finish())
    }
}
