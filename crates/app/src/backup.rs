//! All of a player's data as one file. `docs/formats.md` defines its bytes.

use fourfall_engine::{Recording, Replay};
use fourfall_protocol::Accounts;

use crate::settings::{Choices, Settings};
use crate::text::counted;
use crate::{AccountChange, Change, File, GameId, Record, Stored};

const SIGNATURE: &[u8; 8] = b"FOURSAVE";
const VERSION: u16 = 1;
const LONGEST_ID: usize = 64;

/// Why a file is no backup that can be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBackup {
    #[error("it is not a fourfall backup")]
    Foreign,
    #[error("it is past the limit of 256 MiB")]
    TooLong,
    #[error("it is cut short or altered")]
    Damaged,
    #[error("it is from a later version of fourfall; update this one")]
    Later,
}

/// Files by their paths in the data folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup(Vec<(String, Vec<u8>)>);

/// A game of a backup that has been read.
pub struct Arrival<'a> {
    pub record: Record,
    pub bytes: &'a [u8],
    pub is_finished: bool,
}

/// What an import comes to.
pub struct Import<'a> {
    /// The games that are not here yet, under ids that are free.
    pub games: Vec<Arrival<'a>>,
    known: usize,
    unreadable: usize,
    has_faulty_settings: bool,
}

impl Backup {
    pub const MOST_BYTES: usize = 256 << 20;
    pub const EXTENSION: &str = "fourfall";

    pub fn add_file(&mut self, file: File, bytes: Vec<u8>) {
        self.0.push((file.name().into(), bytes));
    }

    pub fn add_accounts(&mut self, bytes: Vec<u8>) {
        self.0.push((Accounts::FILE.into(), bytes));
    }

    /// What to change so as to have its names on servers.
    pub fn accounts(&self) -> Option<AccountChange> {
        let (_, bytes) = self.0.iter().find(|(path, _)| path == Accounts::FILE)?;
        Accounts::from_text(&String::from_utf8_lossy(bytes)).ok().map(AccountChange::Adopt)
    }

    pub fn add_replay(&mut self, id: &str, bytes: Vec<u8>) {
        self.0.push((format!("replays/{id}.ffr"), bytes));
    }

    pub fn add_journal(&mut self, id: &str, bytes: Vec<u8>) {
        self.0.push((format!("unfinished/{id}.ffj"), bytes));
    }

    /// Whether a file that starts so is meant to be a backup.
    pub fn begins(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, BadBackup> {
        let heading = [&SIGNATURE[..], &VERSION.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(&self.0, heading).expect("a Vec takes any bytes");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        if bytes.len() > Self::MOST_BYTES { Err(BadBackup::TooLong) } else { Ok(bytes) }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadBackup> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(BadBackup::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(BadBackup::Damaged)?;
        let (files, &checksum) = rest.split_last_chunk().ok_or(BadBackup::Damaged)?;
        if bytes.len() > Self::MOST_BYTES {
            Err(BadBackup::TooLong)
        } else if u16::from_le_bytes(version) > VERSION {
            Err(BadBackup::Later)
        } else if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            Err(BadBackup::Damaged)
        } else {
            postcard::from_bytes(files).map(Self).map_err(|_| BadBackup::Damaged)
        }
    }

    fn games(&self) -> impl Iterator<Item = (&str, &[u8], bool)> {
        self.0.iter().filter_map(|(path, bytes)| {
            let id = |folder, ending| path.strip_prefix(folder)?.strip_suffix(ending);
            let replay = id("replays/", ".ffr");
            Some((replay.or(id("unfinished/", ".ffj"))?, &bytes[..], replay.is_some()))
        })
    }

    pub fn game_count(&self) -> usize {
        self.games().count()
    }

    /// Works out an import. `here` gives the bytes of the game that has an id, if one does.
    pub fn import(&self, mut here: impl FnMut(&str) -> Option<Vec<u8>>) -> Import<'_> {
        let has_faulty_settings =
            !Settings::read(&self.stored(File::Settings)).1.problems.is_empty();
        let mut import = Import { games: Vec::new(), known: 0, unreadable: 0, has_faulty_settings };
        for (name, bytes, is_finished) in self.games() {
            let plain = plain_id(name);
            let there = here(&plain);
            // An unfinished game may go on in both places, and the two ends must not share an id.
            let id = match there.is_none() && is_finished {
                true => plain,
                false => format!("{plain}-{:08x}", fingerprint(bytes)),
            };
            if there.as_deref() == Some(bytes) || here(&id).is_some() {
                import.known += 1;
                continue;
            }
            let replay = match is_finished {
                true => Replay::from_bytes(bytes),
                false => Recording::from_journal(bytes).map(|recording| recording.replay()),
            };
            match replay {
                Ok(replay) => {
                    import.games.push(Arrival {
                        record: Record::of(id, &replay),
                        bytes,
                        is_finished,
                    });
                }
                Err(_) => import.unreadable += 1,
            }
        }
        import
    }

    pub(crate) fn stored(&self, file: File) -> Stored {
        let found = self.0.iter().find(|(path, _)| path == file.name());
        found.map_or(Stored::Missing, |(_, bytes)| {
            Stored::Text(String::from_utf8_lossy(bytes).into_owned())
        })
    }

    /// The settings that it holds, if they can be read, with the display left as `own` has it.
    pub(crate) fn settings(&self, own: &Settings) -> Option<Settings> {
        let stored = self.stored(File::Settings);
        let (settings, findings) = Settings::read(&stored);
        let is_sound = stored != Stored::Missing && findings.problems.is_empty();
        is_sound.then_some(Settings { display: own.display, ..settings })
    }

    /// What to change in a file that now holds `own`, so that it takes this backup's values.
    pub fn changes(&self, file: File, own: &Stored) -> Vec<Change> {
        match file {
            File::Settings => {
                let own = Settings::read(own).0;
                self.settings(&own).map(|settings| settings.changes_since(&own)).unwrap_or_default()
            }
            File::Choices => {
                let own = Choices::read(own);
                let mut both = own.clone();
                both.adopt(&Choices::read(&self.stored(file)));
                both.changes_since(&own)
            }
        }
    }
}

/// A replay ends in its own checksum, which makes the checksum of the whole the same for all.
fn fingerprint(bytes: &[u8]) -> u32 {
    crc32fast::hash(&bytes[..bytes.len().saturating_sub(4)])
}

/// A name from outside as an id that is safe in any folder.
fn plain_id(name: &str) -> GameId {
    let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let id: String = name.chars().take(LONGEST_ID).map(plain).collect();
    if id.is_empty() { "game".into() } else { id }
}

impl Import<'_> {
    /// Such as `Imported 3 games; 2 here already`.
    pub fn summary(&self) -> String {
        let mut words = format!("Imported {}", counted(self.games.len(), "game"));
        if self.known > 0 {
            words += &format!("; {} here already", self.known);
        }
        if self.unreadable > 0 {
            words += &format!("; {} damaged or from a later version", self.unreadable);
        }
        if self.has_faulty_settings {
            words += "; its settings.toml has a fault, so yours stay";
        }
        words
    }

    pub fn records(&self, finished: bool) -> Vec<Record> {
        let games = self.games.iter().filter(|game| game.is_finished == finished);
        games.map(|game| game.record.clone()).collect()
    }
}
