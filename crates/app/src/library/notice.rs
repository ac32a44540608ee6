//! What the library tells the player.

use std::path::PathBuf;

use fourfall_words::tr;

use super::error::{BrowserRefusal, StorageError};
use super::import_summary::ImportSummary;
use super::store::StoreKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    StorageBlocked,
    /// This many old games were deleted to make room.
    GamesGivenUp(usize),
    /// Every game that could not be written has now been.
    SavedAtLast,
    NameOnlyInMemory(BrowserRefusal),
    /// The game to be continued has ended elsewhere, or is being played there.
    GameUnavailable(StoreKind),
    ReplayMissing,
    MatchMissing,
    /// There is at least one.
    Problems(Vec<FileProblem>),
    Exported(PathBuf),
    Imported(ImportSummary),
    /// This folder has no backup.
    NoBackupIn(PathBuf),
    NoMatchIn(PathBuf),
    CannotOpen {
        name: String,
        cause: StorageError,
    },
    Failed(Operation, StorageError),
}

/// Something that the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Discard,
    Delete,
    Export,
    BackUp,
    Import,
}

/// A file that could not be used, and what was done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileProblem {
    SetAside {
        name: String,
        cause: StorageError,
    },
    /// A damaged journal was set aside, and what could be read of it has taken its place.
    Salvaged {
        name: String,
    },
    LeftAlone {
        name: String,
        cause: StorageError,
    },
    /// A whole folder, or all of a browser's storage, could not be read.
    Unreachable(StorageError),
}

impl Notice {
    /// It may hold a file's name, so sanitize it before it is shown.
    pub fn text(&self) -> String {
        match self {
            Self::StorageBlocked => tr!(library_storage_blocked).into(),
            Self::GamesGivenUp(count) => tr!(library_games_given_up, count = *count),
            Self::SavedAtLast => tr!(library_saved_at_last).into(),
            Self::NameOnlyInMemory(refusal) => tr!(library_name_in_memory, refusal = refusal.key()),
            Self::GameUnavailable(StoreKind::Folder) => tr!(library_game_taken_by_copy).into(),
            Self::GameUnavailable(StoreKind::Browser) => tr!(library_game_ended_in_tab).into(),
            Self::ReplayMissing => tr!(library_replay_missing).into(),
            Self::MatchMissing => tr!(imports_missing).into(),
            Self::NoMatchIn(path) => tr!(imports_none_in, folder = path.display().to_string()),
            Self::Problems(problems) => problems_text(problems),
            Self::Exported(path) => tr!(library_exported, path = path.display().to_string()),
            Self::Imported(summary) => summary.text(),
            Self::NoBackupIn(path) => tr!(library_no_backup, folder = path.display().to_string()),
            Self::CannotOpen { name, cause } => {
                tr!(library_cannot_open, name = name.as_str(), cause = cause.text())
            }
            Self::Failed(_, StorageError::Browser(refusal)) => refusal_text(*refusal),
            Self::Failed(operation, cause) => match operation {
                Operation::Discard => tr!(library_cannot_discard, cause = cause.text()),
                Operation::Delete => tr!(library_cannot_delete, cause = cause.text()),
                Operation::Export => tr!(library_cannot_export, cause = cause.text()),
                Operation::BackUp => tr!(library_cannot_back_up, cause = cause.text()),
                Operation::Import => tr!(library_cannot_import, cause = cause.text()),
            },
        }
    }
}

impl FileProblem {
    pub fn text(&self) -> String {
        let one_line = |name: &str| name.replace(char::is_control, " ");
        match self {
            Self::SetAside { name, cause } => {
                tr!(library_set_aside, name = one_line(name), cause = cause.text())
            }
            Self::Salvaged { name } => tr!(library_salvaged, name = one_line(name)),
            Self::LeftAlone { name, cause } => {
                tr!(library_left_alone, name = one_line(name), cause = cause.text())
            }
            Self::Unreachable(StorageError::Browser(refusal)) => refusal_text(*refusal),
            Self::Unreachable(cause) => cause.text(),
        }
    }
}

fn refusal_text(refusal: BrowserRefusal) -> String {
    tr!(library_browser_refused, refusal = refusal.key())
}

fn problems_text(problems: &[FileProblem]) -> String {
    let join =
        |first: String, second: String| tr!(library_sentences, first = first, second = second);
    let details = problems.iter().map(FileProblem::text).reduce(join).unwrap_or_default();
    if problems.len() > 1 {
        tr!(library_unusable_files, count = problems.len(), details = details)
    } else {
        details
    }
}
