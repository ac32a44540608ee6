//! The kinds of file that a player has, and their names in the data folder and in a backup.

use fourfall_protocol::Accounts;

use crate::records::GameId;
use crate::settings::SettingsFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    /// A finished game.
    Replay,
    /// An unfinished game.
    Journal,
    /// A replay or a journal that was set aside. Its id is its whole file name.
    Damaged,
}

impl FileKind {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Replay => "replays",
            Self::Journal => "unfinished",
            Self::Damaged => "damaged",
        }
    }

    /// What follows the id in a file's name.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Replay => ".ffr",
            Self::Journal => ".ffj",
            Self::Damaged => "",
        }
    }

    pub fn file_name(self, id: &str) -> String {
        format!("{id}{}", self.suffix())
    }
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
