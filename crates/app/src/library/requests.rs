//! What the app asks of the library, and what comes back.

use fourfall_coach::Analysis;
use std::path::PathBuf;
use std::sync::Arc;

use fourfall_engine::{Mark, Playback, Sheet};
use fourfall_import::{ImportedMatch, Summary};

use super::backup::Backup;
use super::error::StorageError;
use super::notice::Notice;
use crate::records::{GameId, Record, SavedGame};

/// Something to do with a kept game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameRequest {
    /// Lock its journal, and replace that with these bytes.
    Begin(GameId, Vec<u8>),
    Append(GameId, Vec<u8>),
    /// Unlock its journal, so that it can be continued.
    Release(GameId),
    /// Delete the journal of a game that was begun or claimed.
    Discard(GameId),
    /// Save this replay, and only then delete the journal.
    Keep(GameId, Vec<u8>),
    /// Lock its journal and answer [`GameReply::Claimed`].
    Claim(GameId),
    /// Answer [`GameReply::Opened`].
    Watch(GameId),
    /// Answer [`GameReply::Opened`] for a replay at this path, [`GameReply::OpenedSheet`] for a
    /// sheet, [`GameReply::Offered`] for a backup, or [`GameReply::PickedMatch`] for a match and for
    /// each match in a folder.
    Open(PathBuf),
    /// As `Open`, for a file that the player is yet to choose.
    Choose,
    /// As `Choose`, for any number of another game's matches.
    ChooseMatches,
    /// Keep it, unless it is kept already. Answer [`GameReply::MatchKept`] and [`GameReply::Matches`].
    KeepMatch(Arc<ImportedMatch>),
    /// Answer [`GameReply::Matches`].
    ListMatches,
    /// Answer [`GameReply::OpenedMatch`].
    WatchMatch(GameId),
    DeleteMatch(GameId),
    /// Put a backup of everything, under this name, where the player can find it.
    BackUp(String),
    /// Keep the games that are new, and answer [`GameReply::Found`].
    Import(Arc<Backup>),
    /// Answer [`GameReply::Read`].
    Read(GameId),
    /// Answer [`GameReply::Measured`].
    Measure(GameId),
    /// Put these bytes, or else the kept replay, where the player can find them.
    Export(GameId, Option<Vec<u8>>),
    /// Put a sheet's text, under this name, where the player can find it.
    ExportSheet(String, String),
    /// The same for a GIF or a PNG. The suffix has its dot.
    ExportPicture {
        name: String,
        suffix: &'static str,
        bytes: Vec<u8>,
    },
    Delete(GameId),
    KeepAnalysis(GameId, Analysis),
    /// Answer [`GameReply::Analysed`], if there is one by this version of the coach.
    FindAnalysis(GameId),
    /// Try again to write the games that are only in memory.
    SaveAgain,
}

#[derive(Clone, Debug)]
pub enum GameReply {
    /// What was kept at launch, or has come since. The unfinished games are oldest first.
    Found {
        finished: Vec<Record>,
        unfinished: Vec<Record>,
    },
    Claimed(GameId, SavedGame),
    Opened(Box<Playback>),
    OpenedSheet(Sheet),
    /// A match from a file, which is not kept yet.
    PickedMatch(Arc<ImportedMatch>),
    MatchKept {
        is_new: bool,
    },
    OpenedMatch(Arc<ImportedMatch>),
    /// Every imported match that is kept, the newest first.
    Matches(Vec<Summary>),
    Measured(GameId, Vec<Mark>),
    /// A replay's bytes, unless it is gone.
    Read(GameId, Option<Vec<u8>>),
    Analysed(GameId, Analysis),
    Offered(Arc<Backup>),
    /// These games are no longer kept, or have gone on in another copy of the game.
    Gone(Vec<GameId>),
    /// A game's journal or replay could not be written.
    NotSaved(StorageError),
    /// The games that are only in memory are now these.
    Unsaved(Vec<GameId>),
    Notice(Notice),
}
