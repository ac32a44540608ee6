//! All of a player's data as one file. `docs/formats.md` defines its bytes.

use std::borrow::Cow;
use std::ops::Range;

use fourfall_protocol::Accounts;
use fourfall_words::tr;

use super::files::{FileKind, GameFile, TextFile, sanitized_id};
use crate::settings::{Change, Choices, FileContents, Settings, SettingsFile};

const SIGNATURE: &[u8; 8] = b"FOURSAVE";
const VERSION: u16 = 1;
/// More than the encoding adds for the whole backup, and more than it adds for each file.
const MOST_OVERHEAD: usize = 32;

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

/// It keeps the bytes of its file, and no second copy of what they hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    bytes: Vec<u8>,
    /// Each file's path in the data folder, and where its contents are in `bytes`.
    files: Vec<(String, Range<usize>)>,
}

/// Makes a backup, one file at a time.
#[derive(Default)]
pub(super) struct BackupWriter {
    /// The encoded files.
    bytes: Vec<u8>,
    count: usize,
}

impl BackupWriter {
    /// A file that could take the backup past its limit is refused.
    pub(super) fn add(&mut self, path: &str, contents: &[u8]) -> Result<(), BadBackup> {
        if self.bytes.len() + path.len() + contents.len() + 2 * MOST_OVERHEAD > Backup::MOST_BYTES {
            return Err(BadBackup::TooLong);
        }
        self.bytes.extend(encoded(path.len()));
        self.bytes.extend(path.as_bytes());
        self.bytes.extend(encoded(contents.len()));
        self.bytes.extend(contents);
        self.count += 1;
        Ok(())
    }

    pub(super) fn finish(self) -> Backup {
        let Self { mut bytes, count } = self;
        bytes.reserve_exact(MOST_OVERHEAD);
        bytes.splice(..0, [&SIGNATURE[..], &VERSION.to_le_bytes(), &encoded(count)].concat());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Backup::from_bytes(bytes).expect("it was just written")
    }
}

fn encoded(length: usize) -> Vec<u8> {
    postcard::to_extend(&length, Vec::new()).expect("a Vec takes any bytes")
}

/// Where each file is in a backup's bytes, without their checksum. The list starts at `start`.
fn find_files(bytes: &[u8], start: usize) -> postcard::Result<Vec<(String, Range<usize>)>> {
    let (count, mut rest) = postcard::take_from_bytes::<usize>(&bytes[start..])?;
    let mut files = Vec::new();
    for _ in 0..count {
        let ((path, contents), after) = postcard::take_from_bytes::<(&str, &[u8])>(rest)?;
        let end = bytes.len() - after.len();
        files.push((path.into(), end - contents.len()..end));
        rest = after;
    }
    Ok(files)
}

impl Default for Backup {
    fn default() -> Self {
        BackupWriter::default().finish()
    }
}

impl Backup {
    pub const MOST_BYTES: usize = 256 << 20;
    pub const SUFFIX: &str = ".fourfall";
    pub const SIGNATURE_LENGTH: usize = SIGNATURE.len();

    /// Whether a file that starts with these bytes is meant to be a backup.
    pub fn has_signature(start: &[u8]) -> bool {
        start.starts_with(SIGNATURE)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Given a `Vec`, it makes no copy.
    pub fn from_bytes<'a>(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, BadBackup> {
        let bytes = bytes.into().into_owned();
        if !Self::has_signature(&bytes) {
            return Err(BadBackup::NotABackup);
        }
        let (body, &checksum) = bytes.split_last_chunk().ok_or(BadBackup::Damaged)?;
        let rest = body.strip_prefix(SIGNATURE).ok_or(BadBackup::Damaged)?;
        let (&version, list) = rest.split_first_chunk().ok_or(BadBackup::Damaged)?;
        if bytes.len() > Self::MOST_BYTES {
            Err(BadBackup::TooLong)
        } else if u16::from_le_bytes(version) > VERSION {
            Err(BadBackup::Newer)
        } else if crc32fast::hash(body) != u32::from_le_bytes(checksum) {
            Err(BadBackup::Damaged)
        } else {
            let files =
                find_files(body, body.len() - list.len()).map_err(|_| BadBackup::Damaged)?;
            Ok(Self { bytes, files })
        }
    }

    /// With their names made safe to use as ids.
    pub(super) fn files_of(&self, kinds: &[FileKind]) -> Vec<GameFile<'_>> {
        let mut games = Vec::new();
        for (path, range) in &self.files {
            let Some((folder, file_name)) = path.split_once('/') else { continue };
            for &kind in kinds {
                if folder == kind.folder()
                    && let Some(name) = file_name.strip_suffix(kind.suffix())
                {
                    let bytes = &self.bytes[range.clone()];
                    games.push(GameFile { kind, id: sanitized_id(name), bytes });
                }
            }
        }
        games
    }

    pub fn game_count(&self) -> usize {
        self.files_of(&[FileKind::Replay, FileKind::Journal, FileKind::Import]).len()
    }

    pub(super) fn has_faulty_settings(&self) -> bool {
        let (_, warnings) = Settings::read(&self.stored(SettingsFile::Settings));
        !warnings.problems.is_empty()
    }

    fn text(&self, file: TextFile) -> Option<String> {
        let (_, range) = self.files.iter().find(|(path, _)| path == file.name())?;
        Some(String::from_utf8_lossy(&self.bytes[range.clone()]).into_owned())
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
