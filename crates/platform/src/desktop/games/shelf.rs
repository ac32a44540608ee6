//! The folders of kept games: `replays`, `unfinished` and `damaged`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use fourfall_app::{Backup, GameId, Record};
use fourfall_engine::{Error, Playback, Recording, Replay};

use crate::desktop::disk;
use crate::opening::Trouble;

const REPLAY: &str = "ffr";
const JOURNAL: &str = "ffj";

/// Reads a replay from anywhere, and checks it by playing it.
pub fn open_replay(path: &Path) -> Result<Playback, Trouble> {
    Ok(Playback::new(read_replay(path)?)?)
}

fn read_replay(path: &Path) -> Result<Replay, Trouble> {
    Ok(Replay::from_bytes(&disk::read_capped(&File::open(path)?, Replay::MOST_BYTES)?)?)
}

/// All that is on a shelf, oldest first.
#[derive(Debug, Default)]
pub struct Contents {
    pub finished: Vec<Record>,
    pub unfinished: Vec<Record>,
    /// A line for each file that could not be used.
    pub troubles: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Shelf {
    pub(crate) folder: PathBuf,
    pub(crate) exports: PathBuf,
}

impl Shelf {
    pub fn within(folder: PathBuf) -> Self {
        Self { exports: folder.join("exports"), folder }
    }

    pub fn replay_path(&self, id: &str) -> PathBuf {
        self.folder.join("replays").join(format!("{id}.{REPLAY}"))
    }

    pub(crate) fn journal_path(&self, id: &str) -> PathBuf {
        self.folder.join("unfinished").join(format!("{id}.{JOURNAL}"))
    }

    /// Reads every game. One that ended before its replay was written gets that now.
    pub fn survey(&self) -> Contents {
        let mut contents = Contents::default();
        for (id, path) in self.files("unfinished", JOURNAL, &mut contents.troubles) {
            match self.survey_journal(&id) {
                Ok(unfinished) => contents.unfinished.extend(unfinished),
                Err(trouble) => contents.troubles.extend(self.report(&path, &trouble)),
            }
        }
        for (id, path) in self.files("replays", REPLAY, &mut contents.troubles) {
            match read_replay(&path) {
                Ok(replay) => contents.finished.push(Record::of(id, &replay)),
                Err(trouble) => contents.troubles.extend(self.report(&path, &trouble)),
            }
        }
        contents.finished.sort_by(|a, b| (a.unix_ms, &a.id).cmp(&(b.unix_ms, &b.id)));
        contents.unfinished.sort_by_cached_key(|game| {
            fs::metadata(self.journal_path(&game.id)).and_then(|file| file.modified()).ok()
        });
        contents
    }

    fn files(
        &self,
        folder: &str,
        extension: &str,
        troubles: &mut Vec<String>,
    ) -> Vec<(GameId, PathBuf)> {
        let entries = fs::read_dir(self.folder.join(folder));
        if let Some(error) =
            entries.as_ref().err().filter(|error| error.kind() != ErrorKind::NotFound)
        {
            troubles.push(format!("Cannot read the {folder} folder: {error}"));
        }
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        let named = |path: PathBuf| Some((path.file_stem()?.to_str()?.to_owned(), path));
        paths
            .filter(|path| path.extension().is_some_and(|found| found == extension))
            .filter_map(named)
            .collect()
    }

    fn survey_journal(&self, id: &str) -> Result<Option<Record>, Trouble> {
        let Some((_lock, recording)) = self.claim(id)? else { return Ok(None) };
        let replay = recording.replay();
        let record = Record::of(id.into(), &replay);
        match record.outcome.ending {
            Some(_) => self.keep(id, &replay.to_bytes())?,
            None if record.is_worth_continuing() => return Ok(Some(record)),
            None => remove(&self.journal_path(id))?,
        }
        Ok(None)
    }

    /// Locks a journal and reads it. `None` if a running game has it, or has finished with it.
    pub(super) fn claim(&self, id: &str) -> Result<Option<(File, Recording)>, Trouble> {
        let file = match File::open(self.journal_path(id)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => return Ok(None),
            locked => locked.map_err(io::Error::from)?,
        }
        let recording =
            Recording::from_journal(&disk::read_capped(&file, Recording::MOST_JOURNAL_BYTES)?)?;
        Ok(Some((file, recording)))
    }

    /// Saves a replay, and only then deletes its journal.
    pub(super) fn keep(&self, id: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.replay_path(id);
        disk::commit(disk::draft(&path, bytes)?, &path)?;
        remove(&self.journal_path(id))
    }

    /// Every game's file, as it is.
    pub(crate) fn backup(&self) -> io::Result<Backup> {
        let (mut backup, mut troubles) = (Backup::default(), Vec::new());
        for (id, path) in self.files("replays", REPLAY, &mut troubles) {
            backup.add_replay(&id, fs::read(path)?);
        }
        for (id, path) in self.files("unfinished", JOURNAL, &mut troubles) {
            backup.add_journal(&id, fs::read(path)?);
        }
        troubles.pop().map_or(Ok(backup), |trouble| Err(io::Error::other(trouble)))
    }

    pub(super) fn export(&self, id: &str, bytes: Option<Vec<u8>>) -> io::Result<PathBuf> {
        self.hand_out(id, REPLAY, &bytes.map_or_else(|| fs::read(self.replay_path(id)), Ok)?)
    }

    /// Writes a file for the player under a name that is not taken, and says where.
    pub(super) fn hand_out(
        &self,
        name: &str,
        extension: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        let named = |copy: u32| {
            self.exports.join(format!(
                "{name}{}.{extension}",
                if copy > 1 { format!("-{copy}") } else { String::new() }
            ))
        };
        let is_free = |path: &PathBuf| fs::read(path).map_or(true, |there| there == bytes);
        let path = (1..).map(named).find(is_free).unwrap_or_default();
        disk::commit(disk::draft(&path, bytes)?, &path)?;
        Ok(path)
    }

    /// What to tell the player of a file. A damaged one is set aside, and any other is left alone.
    pub(super) fn report(&self, path: &Path, trouble: &Trouble) -> Option<String> {
        let name = path.file_name()?.to_string_lossy().replace(char::is_control, " ");
        Some(match trouble {
            // Another copy of the game has just deleted it or set it aside.
            Trouble::Disk(error) if error.kind() == ErrorKind::NotFound => return None,
            Trouble::Contents(Error::Replay(_)) if self.set_aside(path).is_ok() => {
                format!("{name} was set aside in the damaged folder, as it is {trouble}")
            }
            _ => format!("{name} was left alone: {trouble}"),
        })
    }

    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let folder = self.folder.join("damaged");
        fs::create_dir_all(&folder)?;
        let first = folder.join(path.file_name().unwrap_or_default());
        let names = [first.clone()]
            .into_iter()
            .chain((2..).map(|copy| first.with_added_extension(copy.to_string())));
        fs::rename(path, names.into_iter().find(|name| !name.exists()).unwrap_or_default())
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
