//! The settings and the accounts, which share the store with the games.

use fourfall_protocol::Accounts;
use fourfall_words::tr;

use super::error::{Result, StorageError};
use super::files::TextFile;
use super::notice::Notice;
use super::state::Library;
use super::store::Store;
use crate::settings::{Change, FileContents, SettingsFile};

/// The new text of the accounts' file, or `None` if `change` changes nothing. A text that does not
/// parse is an error, so that its tokens are never written over.
pub fn edit_accounts(
    text: Option<&str>,
    change: impl FnOnce(&mut Accounts),
) -> Result<Option<String>> {
    let old = parse_accounts(text)?;
    let mut new = old.clone();
    change(&mut new);
    Ok(if new == old { None } else { Some(new.to_text()) })
}

fn parse_accounts(text: Option<&str>) -> Result<Accounts> {
    match text {
        Some(text) => Accounts::from_text(text).map_err(StorageError::Accounts),
        None => Ok(Accounts::default()),
    }
}

impl<S: Store> Library<S> {
    /// A failure is put into words, in this thread's language.
    pub async fn read_settings(&self, file: SettingsFile) -> FileContents {
        match self.read_text(TextFile::Settings(file)).await {
            Ok(Some(text)) => FileContents::Text(text),
            Ok(None) => FileContents::Missing,
            Err(cause) => FileContents::Unreadable(tr!(library_unreadable, cause = cause.text())),
        }
    }

    /// Changes the file as it is now, so that edits by hand and by other copies of the game stay.
    pub async fn change_settings(&self, file: SettingsFile, changes: &[Change]) -> Result<()> {
        let edit = |text: Option<&str>| {
            file.rewrite(text, changes).map(Some).map_err(StorageError::InvalidSettings)
        };
        match self.update_text(TextFile::Settings(file), edit).await {
            // The player was told at launch that nothing is kept.
            Err(StorageError::Browser(_)) if self.store.is_blocked() => Ok(()),
            outcome => outcome,
        }
    }

    pub async fn read_accounts(&self) -> Result<Accounts> {
        parse_accounts(self.read_text(TextFile::Accounts).await?.as_deref())
    }

    /// Changes the accounts as they are now, and returns them. `change` may be called more than
    /// once, each time on the unchanged accounts.
    pub async fn change_accounts(&self, change: impl Fn(&mut Accounts)) -> Result<Accounts> {
        match self.update_text(TextFile::Accounts, |text| edit_accounts(text, &change)).await {
            Ok(()) => {}
            Err(StorageError::Browser(_)) if self.store.is_blocked() => {}
            Err(StorageError::Browser(refusal)) => self.notify(Notice::NameOnlyInMemory(refusal)),
            Err(cause) => return Err(cause),
        }
        self.read_accounts().await
    }

    fn unsaved_text(&self, file: TextFile) -> Option<String> {
        self.state().unsaved_texts.get(file.name()).cloned()
    }

    pub(super) async fn read_text(&self, file: TextFile) -> Result<Option<String>> {
        match self.unsaved_text(file) {
            Some(text) => Ok(Some(text)),
            None => self.store.read_text(file).await,
        }
    }

    /// A text that a browser refuses stays in memory, and is stored with the next change. One that
    /// a disk refuses does not, since it would later replace the player's own edits of the file.
    async fn update_text(
        &self,
        file: TextFile,
        edit: impl Fn(Option<&str>) -> Result<Option<String>>,
    ) -> Result<()> {
        let unsaved = self.unsaved_text(file);
        let edit_latest = |stored: Option<&str>| match &unsaved {
            Some(unsaved) => Ok(edit(Some(unsaved))?.or(Some(unsaved.clone()))),
            None => edit(stored),
        };
        let write = async || self.store.update_text(file, &edit_latest).await;
        let outcome = self.write_making_room(write).await;
        if outcome.is_ok() {
            self.state().unsaved_texts.remove(file.name());
        } else if let Err(StorageError::Browser(_)) = outcome
            && let Some(text) = edit_latest(self.read_text(file).await?.as_deref())?
        {
            self.state().unsaved_texts.insert(file.name(), text);
        }
        outcome
    }
}
