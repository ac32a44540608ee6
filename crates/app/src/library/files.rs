//! The kinds of file that a player has, and their names in the data folder and in a backup.

use fourfall_engine::Replay;
use fourfall_protocol::Accounts;

use crate::records::{GameId, SavedGame};
use crate::settings::SettingsFile;

const LONGEST_ID: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    /// A finished game.
    Replay,
    /// An unfinished game.
    Journal,
    /// A match from another game.
    Import,
    /// What the coach found in one side of a game. It can be made again, so no backup has it.
    Analysis,
    /// A game or a match that was set aside. Its id is its whole file name.
    Damaged,
}

impl FileKind {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Replay => "replays",
            Self::Journal => "unfinished",
            Self::Import => "imports",
            Self::Analysis => "analyses",
            Self::Damaged => "damaged",
        }
    }

    /// What follows the id in a file's name.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Replay => ".ffr",
            Self::Journal => ".ffj",
            Self::Import => ".ffi",
            Self::Analysis => ".ffa",
            Self::Damaged => "",
        }
    }

    pub fn file_name(self, id: &str) -> String {
        format!("{id}{}", self.suffix())
    }

    pub(super) fn path_in_backup(self, id: &str) -> String {
        format!("{}/{}", self.folder(), self.file_name(id))
    }

    /// The game in a file of this kind, if it is whole.
    pub(super) fn game_in(self, bytes: &[u8]) -> Option<Replay> {
        match self {
            Self::Replay => Replay::from_bytes(bytes).ok(),
            Self::Journal => Some(SavedGame::read(bytes).ok()?.replay()),
            Self::Import | Self::Analysis | Self::Damaged => None,
        }
    }
}

/// An id for these bytes, when `id` may belong to another version of the game.
pub(super) fn distinct_id(id: &str, bytes: &[u8]) -> GameId {
    // With its own trailing checksum, every replay would have the same one.
    let body = bytes.split_last_chunk::<4>().map_or(bytes, |(body, _)| body);
    format!("{id}-{:08x}", crc32fast::hash(body))
}

/// A name from outside as an id that is safe in any folder.
pub(super) fn sanitized_id(name: &str) -> GameId {
    let sanitize = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let id: String = name.chars().take(LONGEST_ID).map(sanitize).collect();
    if id.is_empty() { "game".into() } else { id }
}

/// A replay or a journal, with its contents.
#[derive(Clone, Debug)]
pub struct GameFile<'a> {
    pub kind: FileKind,
    pub id: GameId,
    pub bytes: &'a [u8],
}

/// A file that is changed in place, and that other copies of the game may change too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFile {
    Settings(SettingsFile),
    Accounts,
}

impl TextFile {
    pub const ALL: [Self; 3] = [
        Self::Accounts,
        Self::Settings(SettingsFile::Settings),
        Self::Settings(SettingsFile::Choices),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Settings(file) => file.name(),
            Self::Accounts => Accounts::FILE,
        }
    }
}
