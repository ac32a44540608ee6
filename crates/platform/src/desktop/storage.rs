//! Runs the library on background threads, so that no frame waits for the disk.
//!
//! Games take three threads. One only writes journals, so that a game's last entry never waits
//! behind the syncs of the second or the survey of the third.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use fourfall_app::library::{GameRequest, Library};
use fourfall_app::{AccountChange, Change, GameId, OnlineReply, Reply, SettingsFile};
use fourfall_words::{Language, current_language, set_language};
use pollster::block_on;

use super::environment::Folders;
use super::picked_files;
use super::store::FolderStore;
use super::worker::Worker;
use crate::accounts;
use crate::replies::Replies;

/// The longest that a game's results wait for its end to be in its journal. It is mostly microseconds.
const LONGEST_WAIT: Duration = Duration::from_millis(400);

type SharedLibrary = Arc<Library<FolderStore>>;

/// Dropping it waits for its writes.
pub(super) struct Storage {
    pub(super) library: SharedLibrary,
    settings: Worker<SettingsJob>,
    games: Worker<GameRequest>,
    accounts: Worker<AccountChange>,
}

struct SettingsJob {
    file: SettingsFile,
    changes: Vec<Change>,
    /// Of a new file's comments.
    language: Language,
}

enum WriterJob {
    Serve(GameRequest),
    SyncJournal(GameId, File),
}

enum ReaderJob {
    Survey,
    Open(PathBuf),
    OpenNewestBackup,
    OpenDownloadedMatches,
}

impl Storage {
    /// Also starts the survey of the games.
    pub(super) fn start(folders: Folders, replies: &Replies) -> Self {
        let library = Arc::new(Library::new(FolderStore::new(folders), replies.game_sender()));
        Self {
            settings: start_settings(library.clone(), replies.clone()),
            games: start_journals(library.clone(), replies),
            accounts: start_accounts(library.clone(), replies.clone()),
            library,
        }
    }

    pub(super) fn serve_game(&self, request: GameRequest) {
        let has_ended = matches!(request, GameRequest::Keep(..));
        self.games.send(request);
        // A game that has been shown as over must be over in its journal too.
        if has_ended {
            self.games.flush(LONGEST_WAIT);
        }
    }

    /// Waits for every write that has been asked for.
    pub(super) fn flush(&self) {
        // This request waits for the thread that writes replays.
        self.games.send(GameRequest::SaveAgain);
        self.games.flush(Duration::MAX);
        self.settings.flush(Duration::MAX);
        self.accounts.flush(Duration::MAX);
    }

    pub(super) fn change_settings(&self, file: SettingsFile, changes: Vec<Change>) {
        self.settings.send(SettingsJob { file, changes, language: current_language() });
    }

    pub(super) fn change_accounts(&self, change: AccountChange) {
        self.accounts.send(change);
    }
}

fn start_settings(library: SharedLibrary, replies: Replies) -> Worker<SettingsJob> {
    Worker::start(move |SettingsJob { file, changes, language }| {
        set_language(language);
        if let Err(cause) = block_on(library.change_settings(file, &changes)) {
            replies.send(Reply::CannotStore(file, cause));
        }
    })
}

fn start_accounts(library: SharedLibrary, replies: Replies) -> Worker<AccountChange> {
    Worker::start(move |change| {
        let outcome = block_on(accounts::change(&library, &change));
        replies.send(Reply::Online(OnlineReply::Accounts(outcome)));
    })
}

/// Every request for a game passes through this thread first, which keeps them in order.
fn start_journals(library: SharedLibrary, replies: &Replies) -> Worker<GameRequest> {
    let writer = start_writer(library.clone());
    let reader = start_reader(library.clone(), replies.clone());
    reader.send(ReaderJob::Survey);
    Worker::start(move |request| match request {
        GameRequest::Begin(..)
        | GameRequest::Append(..)
        | GameRequest::Release(_)
        | GameRequest::Discard(_)
        | GameRequest::Claim(_) => {
            block_on(library.serve(request));
            for (id, journal) in library.store().take_unsynced() {
                writer.send(WriterJob::SyncJournal(id, journal));
            }
        }
        // It writes both journals and replays, so neither thread may be at work on one.
        GameRequest::SaveAgain => {
            writer.flush(Duration::MAX);
            block_on(library.serve(request));
        }
        // Reads of a kept game follow the writes, so that they find one that has only just ended.
        GameRequest::Keep(..)
        | GameRequest::Delete(_)
        | GameRequest::Export(..)
        | GameRequest::ExportSheet(..)
        | GameRequest::ExportPicture { .. }
        | GameRequest::BackUp(_)
        | GameRequest::Import(_)
        | GameRequest::KeepMatch(_)
        | GameRequest::ListMatches
        | GameRequest::WatchMatch(_)
        | GameRequest::DeleteMatch(_)
        | GameRequest::Watch(_)
        | GameRequest::Measure(_)
        | GameRequest::KeepAnalysis(..)
        | GameRequest::FindAnalysis(_)
        | GameRequest::Read(_) => writer.send(WriterJob::Serve(request)),
        GameRequest::Open(path) => reader.send(ReaderJob::Open(path)),
        GameRequest::ChooseMatches => reader.send(ReaderJob::OpenDownloadedMatches),
        GameRequest::Choose => reader.send(ReaderJob::OpenNewestBackup),
    })
}

fn start_writer(library: SharedLibrary) -> Worker<WriterJob> {
    Worker::start(move |job| match job {
        WriterJob::Serve(request) => block_on(library.serve(request)),
        WriterJob::SyncJournal(id, journal) => {
            if let Err(error) = journal.sync_data() {
                library.journal_failed(&id, error.into());
            }
        }
    })
}

fn start_reader(library: SharedLibrary, replies: Replies) -> Worker<ReaderJob> {
    Worker::start(move |job| match job {
        ReaderJob::Survey => {
            library.store().remove_abandoned_drafts();
            block_on(library.refresh());
        }
        ReaderJob::OpenDownloadedMatches => {
            let exports = &library.store().folders().exports;
            picked_files::open_matches_in(exports, |reply| replies.send(Reply::Game(reply)));
        }
        ReaderJob::Open(path) if path.is_dir() => {
            picked_files::open_matches_in(&path, |reply| replies.send(Reply::Game(reply)));
        }
        ReaderJob::Open(path) => replies.send(Reply::Game(picked_files::open(&path))),
        ReaderJob::OpenNewestBackup => {
            let exports = &library.store().folders().exports;
            replies.send(Reply::Game(picked_files::open_newest_backup(exports)));
        }
    })
}

#[cfg(test)]
mod game_tests;
#[cfg(test)]
mod settings_tests;
