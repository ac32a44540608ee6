//! Serves the app's requests for kept games, on three threads. One only keeps the journals, so
//! that a game's last entry never waits behind the syncs of the second or the reading of the third.

mod shelf;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fourfall_app::{Backup, GameId, GameReply, GameRequest, Reply};
use fourfall_engine::Playback;
pub use shelf::{Contents, Shelf, open_replay};

use crate::desktop::worker::Worker;
use crate::desktop::{backups, disk};
use crate::opening::{self, Trouble};
use crate::replies::Replies;

type Job = Box<dyn FnOnce(&Shelf) -> Option<GameReply> + Send>;

pub(crate) fn serve(shelf: Shelf, replies: Replies) -> Worker<GameRequest> {
    let lane = || {
        let (shelf, replies) = (shelf.clone(), replies.clone());
        Worker::start(move |job: Job| {
            job(&shelf).into_iter().for_each(|reply| replies.send(Reply::Game(reply)));
        })
    };
    let (writer, reader, early) = (lane(), lane(), replies.clone());
    reader.give(Box::new(move |shelf| {
        let Contents { finished, unfinished, troubles } = shelf.survey();
        early.send(Reply::Game(GameReply::Found { finished, unfinished }));
        let count = if troubles.len() > 1 {
            format!("{} files could not be used. ", troubles.len())
        } else {
            String::new()
        };
        (!troubles.is_empty()).then(|| GameReply::Say(count + &troubles.join(". ")))
    }));
    let mut keeper = Keeper { shelf, replies, journals: HashMap::new(), writer, reader };
    Worker::start(move |request| keeper.serve(request))
}

struct Keeper {
    shelf: Shelf,
    replies: Replies,
    /// Each is locked for as long as it is open. One that could not be written is dropped.
    journals: HashMap<GameId, File>,
    writer: Worker<Job>,
    reader: Worker<Job>,
}

fn cannot(what: &str, outcome: io::Result<()>) -> Option<GameReply> {
    outcome.err().map(|error| GameReply::Say(format!("Cannot {what}: {error}")))
}

fn not_saved(id: &str, outcome: io::Result<()>) -> Option<GameReply> {
    outcome.err().map(|error| GameReply::NotSaved(id.into(), error.to_string()))
}

fn open_kept(shelf: &Shelf, path: &Path, answer: impl FnOnce(Playback) -> GameReply) -> GameReply {
    open_replay(path).map_or_else(
        |trouble| {
            GameReply::Say(
                shelf.report(path, &trouble).unwrap_or("That replay is no longer there".into()),
            )
        },
        answer,
    )
}

fn open_file(path: &Path) -> GameReply {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    opening::answer(&name, backups::read_either(path))
}

fn exported(outcome: Result<PathBuf, Trouble>) -> GameReply {
    GameReply::Say(match outcome {
        Ok(path) => format!("Exported to {}", path.display()),
        Err(trouble) => format!("Cannot export it: {trouble}"),
    })
}

fn back_up(shelf: &Shelf, name: &str) -> Result<PathBuf, Trouble> {
    Ok(shelf.hand_out(name, Backup::EXTENSION, &backups::gather(shelf)?.to_bytes()?)?)
}

fn import(shelf: &Shelf, backup: &Backup, replies: &Replies) -> Option<GameReply> {
    let import = match backups::take_games(shelf, backup) {
        Ok(import) => import,
        Err(error) => return cannot("import it", Err(error)),
    };
    let (finished, unfinished) = (import.records(true), import.records(false));
    replies.send(Reply::Game(GameReply::Found { finished, unfinished }));
    Some(GameReply::Say(import.summary()))
}

impl Keeper {
    fn serve(&mut self, request: GameRequest) {
        let reply = match request {
            GameRequest::Begin(id, bytes) => not_saved(&id, self.begin(id.clone(), &bytes)),
            GameRequest::Append(id, bytes) => not_saved(&id, self.append(id.clone(), &bytes)),
            GameRequest::Release(id) => self.release(&id),
            GameRequest::Discard(id) => {
                let removed = shelf::remove(&self.shelf.journal_path(&id));
                self.release(&id).or(cannot("give this game up", removed))
            }
            GameRequest::Claim(id) => Some(self.claim(id)),
            GameRequest::Keep(id, bytes) => {
                let journal = self.journals.remove(&id);
                self.write(move |shelf| {
                    let kept = shelf.keep(&id, &bytes);
                    // Its lock keeps other copies off the journal until it is gone.
                    drop(journal);
                    not_saved(&id, kept)
                })
            }
            GameRequest::Delete(id) => {
                self.write(move |shelf| cannot("delete it", shelf::remove(&shelf.replay_path(&id))))
            }
            GameRequest::Export(id, bytes) => self.write(move |shelf| {
                Some(exported(shelf.export(&id, bytes).map_err(Trouble::from)))
            }),
            GameRequest::BackUp(name) => {
                self.write(move |shelf| Some(exported(back_up(shelf, &name))))
            }
            GameRequest::Import(backup) => {
                let replies = self.replies.clone();
                self.write(move |shelf| import(shelf, &backup, &replies))
            }
            // These follow the writes, so that they find a game that has only just ended.
            GameRequest::Watch(id) => self.write(move |shelf| {
                Some(open_kept(shelf, &shelf.replay_path(&id), |playback| {
                    GameReply::Opened(Box::new(playback))
                }))
            }),
            GameRequest::Measure(id) => self.write(move |shelf| {
                Some(GameReply::Measured(
                    id.clone(),
                    open_replay(&shelf.replay_path(&id)).ok()?.marks().to_vec(),
                ))
            }),
            GameRequest::Read(id) => self.write(move |shelf| {
                Some(GameReply::Read(id.clone(), std::fs::read(shelf.replay_path(&id)).ok()))
            }),
            GameRequest::Open(path) => self.read(move |_| open_file(&path)),
            GameRequest::Choose => self.read(|shelf| match backups::newest(shelf) {
                Some(path) => open_file(&path),
                None => GameReply::Say(format!(
                    "There is no backup in {}. For one elsewhere, run: fourfall import FILE",
                    shelf.exports.display()
                )),
            }),
        };
        reply.into_iter().for_each(|reply| self.replies.send(Reply::Game(reply)));
    }

    fn write(
        &self,
        job: impl FnOnce(&Shelf) -> Option<GameReply> + Send + 'static,
    ) -> Option<GameReply> {
        self.writer.give(Box::new(job));
        None
    }

    fn read(&self, job: impl FnOnce(&Shelf) -> GameReply + Send + 'static) -> Option<GameReply> {
        self.reader.give(Box::new(|shelf| Some(job(shelf))));
        None
    }

    fn release(&mut self, id: &str) -> Option<GameReply> {
        // A sync may still hold a copy of the file, which would keep the lock.
        cannot("unlock this game", self.journals.remove(id)?.unlock())
    }

    fn begin(&mut self, id: GameId, bytes: &[u8]) -> io::Result<()> {
        let path = self.shelf.journal_path(&id);
        let draft = disk::draft(&path, bytes)?;
        draft.as_file().lock()?;
        self.journals.insert(id, disk::commit(draft, &path)?);
        Ok(())
    }

    fn append(&mut self, id: GameId, bytes: &[u8]) -> io::Result<()> {
        let Some(mut journal) = self.journals.remove(&id) else { return Ok(()) };
        journal.write_all(bytes)?;
        let copy = journal.try_clone()?;
        self.journals.insert(id.clone(), journal);
        self.write(move |_| not_saved(&id, copy.sync_data()));
        Ok(())
    }

    fn claim(&mut self, id: GameId) -> GameReply {
        let elsewhere =
            || "That game is gone, or another copy of fourfall has taken it up".to_owned();
        match self.shelf.claim(&id) {
            Ok(Some((lock, recording))) => {
                self.journals.insert(id.clone(), lock);
                GameReply::Claimed(id, Box::new(recording))
            }
            Ok(None) => GameReply::Say(elsewhere()),
            Err(trouble) => GameReply::Say(
                self.shelf
                    .report(&self.shelf.journal_path(&id), &trouble)
                    .unwrap_or_else(elsewhere),
            ),
        }
    }
}

#[cfg(test)]
mod tests;
