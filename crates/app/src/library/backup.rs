//! All of a player's data as one file. `docs/formats.md` defines its bytes.

use std::collections::{BTreeMap, BTreeSet};

use fourfall_engine::{Recording, Replay};
use fourfall_protocol::Accounts;
use fourfall_words::tr;

use super::files::{FileKind, GameFile, TextFile};
use crate::records::{GameId, Record};
use crate::settings::{Change, Choices, FileContents, Settings, SettingsFile};

const SIGNATURE: &[u8; 8] = b"FOURSAVE";
const VERSION: u16 = 1;
const CHECKSUM_LENGTH: usize = 4;
/// More than the encoding adds for the whole backup, and more than it adds for each file.
const MOST_OVERHEAD: usize = 32;
const LONGEST_ID: usize = 64;

/// Why a file cannot be used as a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotABackup,
    TooLong,
    Damaged,
    Newer,
}

impl BadBackup {
    pub fn text(self) -> &'static str {
        match self {
            Self::NotABackup => tr!(library_cause_not_a_backup),
            Self::TooLong => tr!(library_cause_backup_too_long),
            Self::Damaged => tr!(library_cause_backup_damaged),
            Self::Newer => tr!(library_cause_backup_newer),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Each file's path in the data folder, and its bytes.
    files: Vec<(String, Vec<u8>)>,
}

/// What importing a backup will do.
pub(super) struct Import<'a> {
    /// The games that are not here yet, under ids that are free.
    pub(super) games: Vec<NewGame<'a>>,
    pub(super) summary: ImportSummary,
}

pub(super) struct NewGame<'a> {
    pub(super) file: GameFile<'a>,
    pub(super) record: Record,
}

/// How many of a backup's games were imported, and why the others were not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    pub imported: usize,
    pub already_here: usize,
    pub unreadable: usize,
    pub has_faulty_settings: bool,
}

impl Backup {
    pub const MOST_BYTES: usize = 256 << 20;
    pub const SUFFIX: &str = ".fourfall";
    pub const SIGNATURE_LENGTH: usize = SIGNATURE.len();

    pub(super) fn add_text(&mut self, file: TextFile, text: String) {
        self.files.push((file.name().into(), text.into_bytes()));
    }

    pub(super) fn add_file(&mut self, kind: FileKind, id: &str, bytes: Vec<u8>) {
        self.files.push((format!("{}/{}", kind.folder(), kind.file_name(id)), bytes));
    }

    /// Leaves the file out if it could take the backup past its limit.
    pub(super) fn add_file_if_room(&mut self, kind: FileKind, id: &str, bytes: Vec<u8>) {
        self.add_file(kind, id, bytes);
        let lengths = self.files.iter().map(|(path, bytes)| path.len() + bytes.len());
        if lengths.sum::<usize>() + (self.files.len() + 1) * MOST_OVERHEAD > Self::MOST_BYTES {
            self.files.pop();
        }
    }

    /// Whether a file that starts with these bytes is meant to be a backup.
    pub fn has_signature(start: &[u8]) -> bool {
        start.starts_with(SIGNATURE)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, BadBackup> {
        let heading = [&SIGNATURE[..], &VERSION.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(&self.files, heading).expect("a Vec takes any bytes");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        if bytes.len() > Self::MOST_BYTES { Err(BadBackup::TooLong) } else { Ok(bytes) }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadBackup> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(BadBackup::NotABackup)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(BadBackup::Damaged)?;
        let (files, &checksum) = rest.split_last_chunk().ok_or(BadBackup::Damaged)?;
        if bytes.len() > Self::MOST_BYTES {
            Err(BadBackup::TooLong)
        } else if u16::from_le_bytes(version) > VERSION {
            Err(BadBackup::Newer)
        } else if checksum_of_body(bytes) != u32::from_le_bytes(checksum) {
            Err(BadBackup::Damaged)
        } else {
            Ok(Self { files: postcard::from_bytes(files).map_err(|_| BadBackup::Damaged)? })
        }
    }

    /// Its replays and journals, with their names made safe to use as ids.
    fn games(&self) -> Vec<GameFile<'_>> {
        let mut games = Vec::new();
        for (path, bytes) in &self.files {
            let Some((folder, file_name)) = path.split_once('/') else { continue };
            for kind in [FileKind::Replay, FileKind::Journal] {
                if folder == kind.folder()
                    && let Some(name) = file_name.strip_suffix(kind.suffix())
                {
                    games.push(GameFile { kind, id: sanitized_id(name), bytes });
                }
            }
        }
        games
    }

    pub fn game_count(&self) -> usize {
        self.games().len()
    }

    /// Every id under which one of its games could be imported.
    pub(super) fn possible_ids(&self) -> BTreeSet<GameId> {
        let both_ids = |game: GameFile<'_>| [distinct_id(&game.id, game.bytes), game.id];
        self.games().into_iter().flat_map(both_ids).collect()
    }

    /// `existing` has the bytes of each game here whose id is one of the `possible_ids`.
    pub(super) fn plan_import(&self, existing: &BTreeMap<GameId, Vec<u8>>) -> Import<'_> {
        let (_, warnings) = Settings::read(&self.stored(SettingsFile::Settings));
        let has_faulty_settings = !warnings.problems.is_empty();
        let mut summary = ImportSummary { has_faulty_settings, ..ImportSummary::default() };
        let mut games = Vec::new();
        for mut file in self.games() {
            let namesake = existing.get(&file.id);
            // An unfinished game may go on in both places, and its two endings need different ids.
            if namesake.is_some() || file.kind == FileKind::Journal {
                file.id = distinct_id(&file.id, file.bytes);
            }
            let is_identical = namesake.is_some_and(|bytes| bytes == file.bytes);
            if is_identical || existing.contains_key(&file.id) {
                summary.already_here += 1;
            } else if let Ok(replay) = decode(&file) {
                summary.imported += 1;
                games.push(NewGame { record: Record::of(file.id.clone(), &replay), file });
            } else {
                summary.unreadable += 1;
            }
        }
        Import { games, summary }
    }

    fn text(&self, file: TextFile) -> Option<String> {
        let (_, bytes) = self.files.iter().find(|(path, _)| path == file.name())?;
        Some(String::from_utf8_lossy(bytes).into_owned())
    }

    /// Its names and tokens on servers, if it has any that can be read.
    pub fn accounts(&self) -> Option<Accounts> {
        Accounts::from_text(&self.text(TextFile::Accounts)?).ok()
    }

    pub(crate) fn stored(&self, file: SettingsFile) -> FileContents {
        self.text(TextFile::Settings(file)).map_or(FileContents::Missing, FileContents::Text)
    }

    /// The settings that it holds, if they can be read, with the display left as `own` has it.
    pub(crate) fn settings(&self, own: &Settings) -> Option<Settings> {
        let stored = self.stored(SettingsFile::Settings);
        let (settings, warnings) = Settings::read(&stored);
        if stored == FileContents::Missing || !warnings.problems.is_empty() {
            return None;
        }
        Some(Settings { display: own.display, ..settings })
    }

    /// What to change in a file that now holds `own`, so that it takes this backup's values.
    pub fn changes(&self, file: SettingsFile, own: &FileContents) -> Vec<Change> {
        match file {
            SettingsFile::Settings => {
                let (own, _) = Settings::read(own);
                self.settings(&own).map(|settings| settings.changes_since(&own)).unwrap_or_default()
            }
            SettingsFile::Choices => {
                let own = Choices::read(own);
                let mut merged = own.clone();
                merged.adopt(&Choices::read(&self.stored(file)));
                merged.changes_since(&own)
            }
        }
    }
}

fn decode(file: &GameFile<'_>) -> Result<Replay, fourfall_engine::Error> {
    if file.kind == FileKind::Journal {
        Ok(Recording::from_journal(file.bytes)?.replay())
    } else {
        Replay::from_bytes(file.bytes)
    }
}

/// Leaves out a file's own trailing checksum, with which every file would have the same one.
fn checksum_of_body(bytes: &[u8]) -> u32 {
    crc32fast::hash(&bytes[..bytes.len().saturating_sub(CHECKSUM_LENGTH)])
}

/// An id for these bytes, when `id` may belong to another version of the game.
pub(super) fn distinct_id(id: &str, bytes: &[u8]) -> GameId {
    format!("{id}-{:08x}", checksum_of_body(bytes))
}

/// A name from outside as an id that is safe in any folder.
fn sanitized_id(name: &str) -> GameId {
    let sanitize = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let id: String = name.chars().take(LONGEST_ID).map(sanitize).collect();
    if id.is_empty() { "game".into() } else { id }
}

impl ImportSummary {
    /// Such as `Imported 3 games; 2 here already`.
    pub fn text(&self) -> String {
        let mut statements = vec![tr!(library_imported, count = self.imported)];
        // `fourfall import` prints these two counts with no thousands separator.
        if self.already_here > 0 {
            statements.push(tr!(library_import_known, count = self.already_here.to_string()));
        }
        if self.unreadable > 0 {
            statements.push(tr!(library_import_unreadable, count = self.unreadable.to_string()));
        }
        if self.has_faulty_settings {
            statements.push(tr!(library_import_faulty_settings).into());
        }
        let join =
            |first: String, second: String| tr!(library_statements, first = first, second = second);
        statements.into_iter().reduce(join).unwrap_or_default()
    }
}
