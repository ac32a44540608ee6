//! Why something could not be read or stored.

use std::{fmt, io};

use fourfall_protocol::AccountsError;
use fourfall_words::tr;

use super::backup::BadBackup;
use super::files::{FileKind, TextFile};
use crate::settings::FileError;

/// A browser's refusal, which applies to all of its storage and not to one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserRefusal {
    Full,
    Blocked,
    /// Any other reason, or none given.
    Failed,
}

impl BrowserRefusal {
    /// Its name in the catalogue's selectors.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Blocked => "blocked",
            Self::Failed => "failed",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The system's own error text.
    System(String),
    Browser(BrowserRefusal),
    /// A replay or a journal is damaged, or is from a newer version.
    Game(fourfall_engine::Error),
    Sheet(fourfall_engine::SheetError),
    Import(fourfall_import::ImportError),
    Backup(BadBackup),
    TooMuchToBackUp,
    Accounts(AccountsError),
    InvalidSettings(FileError),
    SettingsTooLong,
    NotUtf8,
    ReadOnly,
    /// A backup would replace a file that is not a backup.
    NameTaken,
    /// With the system's own error text.
    UnreadableFolder(FileKind, String),
    UnreadableFile(TextFile, Box<StorageError>),
}

impl StorageError {
    /// The cause alone, to follow a colon.
    pub fn text(&self) -> String {
        match self {
            Self::System(text) => text.clone(),
            Self::InvalidSettings(error) => error.text(),
            Self::Browser(BrowserRefusal::Full) => tr!(library_cause_full).into(),
            Self::Browser(BrowserRefusal::Blocked) => tr!(library_cause_blocked).into(),
            Self::Browser(BrowserRefusal::Failed) => tr!(library_cause_failed).into(),
            Self::TooMuchToBackUp => tr!(library_cause_too_much_to_back_up).into(),
            Self::Game(error) => fourfall_words::engine::error(error),
            Self::Sheet(error) => fourfall_words::sheet::error(error),
            Self::Import(error) => fourfall_words::import::error(error),
            Self::Backup(error) => error.text().into(),
            Self::Accounts(error) => fourfall_words::online::accounts_error(error),
            Self::SettingsTooLong => tr!(library_cause_settings_too_long).into(),
            Self::NotUtf8 => tr!(library_cause_not_utf8).into(),
            Self::ReadOnly => tr!(library_cause_read_only).into(),
            Self::NameTaken => tr!(library_cause_name_taken).into(),
            Self::UnreadableFolder(kind, cause) => {
                tr!(library_unreadable_folder, folder = kind.folder(), cause = cause.as_str())
            }
            Self::UnreadableFile(file, cause) => {
                tr!(library_unreadable_file, name = file.name(), cause = cause.text())
            }
        }
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl std::error::Error for StorageError {}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl From<BrowserRefusal> for StorageError {
    fn from(refusal: BrowserRefusal) -> Self {
        Self::Browser(refusal)
    }
}

impl From<fourfall_engine::Error> for StorageError {
    fn from(error: fourfall_engine::Error) -> Self {
        Self::Game(error)
    }
}

impl From<fourfall_import::ImportError> for StorageError {
    fn from(error: fourfall_import::ImportError) -> Self {
        Self::Import(error)
    }
}

impl From<BadBackup> for StorageError {
    fn from(error: BadBackup) -> Self {
        Self::Backup(error)
    }
}

pub(super) type Result<T> = std::result::Result<T, StorageError>;
