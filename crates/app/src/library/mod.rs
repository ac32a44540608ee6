//! Finished games, unfinished games and backups: what is kept, set aside or given up.
//!
//! A [`Library`] makes every such decision. It works over a [`Store`], which only reads and writes:
//! the data folder on a desktop, and IndexedDB in a browser. The host owns the library and passes
//! it the app's [`GameRequest`]s, so the app itself never waits for storage.
//!
//! - A damaged file is set aside, and one from a newer version is left alone. Neither is deleted.
//! - A game that cannot be written stays in memory, where it can be continued, watched and backed
//!   up, until a later try succeeds.
//! - Old games are given up only when a browser's quota is full, and never a category's best.

mod analyses;
mod backup;
mod error;
mod export;
mod files;
mod import;
mod import_summary;
mod imported_matches;
mod journals;
mod new_games;
mod notice;
mod opening;
mod replays;
mod requests;
mod serve;
mod state;
mod store;
mod survey;
mod text_files;
mod unsaved;

pub use backup::{Backup, BadBackup};
pub use error::{BrowserRefusal, StorageError};
pub use files::{FileKind, GameFile, TextFile};
pub use import_summary::ImportSummary;
pub use notice::{FileProblem, Notice, Operation};
pub use opening::{
    check_sheet_length, imported_match, is_match_file, is_sheet_file, open_file, open_sheet,
    playback, read_limit,
};
pub use requests::{GameReply, GameRequest};
pub use state::Library;
pub use store::{LockedJournal, Store, StoreKind};
pub use survey::Survey;
pub use text_files::edit_accounts;
