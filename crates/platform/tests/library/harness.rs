//! What the cases need: storage of either kind, copies of the game on it, and games to keep.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use fourfall_app::Record;
use fourfall_app::library::{Backup, FileKind, GameReply, GameRequest, Library, Store};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};

use crate::faulty::{Fault, FaultyStore};

/// Enough hard drops to top out.
pub(crate) const TO_THE_END: usize = 30;

pub(crate) const NEWER: &[u8] = b"FOURFALL\x07\x00 who knows";

/// A folder or a database, which starts empty.
pub(crate) trait Storage {
    type Store: Store;

    async fn open(&self) -> Self::Store;

    /// Writes a file as `docs/formats.md` lays it out, without using the store under test.
    async fn put(&self, kind: FileKind, id: &str, bytes: &[u8]);

    async fn put_text(&self, name: &str, text: &str);

    /// Deletes everything, as a player might while the game runs.
    async fn wipe(&self);

    async fn get(&self, kind: FileKind, id: &str) -> Option<Vec<u8>> {
        self.open().await.read(kind, id).await.unwrap()
    }

    async fn ids(&self, kind: FileKind) -> Vec<String> {
        let mut ids = self.open().await.list(kind).await.unwrap();
        ids.sort();
        ids
    }

    /// How many pieces a stored journal has.
    async fn pieces(&self, id: &str) -> u32 {
        let journal = self.get(FileKind::Journal, id).await.unwrap();
        Recording::from_journal(&journal).unwrap().game().stats().pieces
    }

    /// A backup of these games, which leaves the storage without them.
    async fn backup_of(&self, games: &[(FileKind, &str, Vec<u8>)]) -> Backup {
        for (kind, id, bytes) in games {
            self.put(*kind, id, bytes).await;
        }
        let backup = self.launch().await.library.backup().await.unwrap();
        for &(kind, id, _) in games {
            self.open().await.delete(kind, &[id.into()]).await.unwrap();
        }
        backup
    }

    async fn launch(&self) -> Instance<Self::Store> {
        let (sender, replies) = mpsc::channel();
        let store = FaultyStore::new(self.open().await);
        let library = Library::new(store, move |reply| sender.send(reply).unwrap());
        Instance { library, replies, unsaved: RefCell::default() }
    }
}

/// One running copy of the game.
pub(crate) struct Instance<S: Store> {
    pub(crate) library: Library<FaultyStore<S>>,
    replies: Receiver<GameReply>,
    unsaved: RefCell<Vec<String>>,
}

impl<S: Store> Instance<S> {
    /// Serves a request, and returns every reply since the last one.
    pub(crate) async fn ask(&self, request: GameRequest) -> Vec<GameReply> {
        self.library.serve(request).await;
        self.replies()
    }

    /// All but those that [`unsaved`](Self::unsaved) shows.
    pub(crate) fn replies(&self) -> Vec<GameReply> {
        let mut replies = Vec::new();
        for reply in self.replies.try_iter() {
            match reply {
                GameReply::Unsaved(ids) => *self.unsaved.borrow_mut() = ids,
                reply => replies.push(reply),
            }
        }
        replies
    }

    /// The games that the replies so far say are only in memory.
    pub(crate) fn unsaved(&self) -> Vec<String> {
        self.unsaved.borrow().clone()
    }

    /// Returns the notices.
    pub(crate) async fn import(&self, backup: &Backup) -> Vec<String> {
        notices(&self.ask(GameRequest::Import(Arc::new(backup.clone()))).await)
    }

    pub(crate) async fn begin(&self, id: &str, game: &mut Recording) -> Vec<GameReply> {
        self.ask(GameRequest::Begin(id.into(), game.start_journal())).await
    }

    /// Drops one more piece, and appends that to the journal.
    pub(crate) async fn play(&self, id: &str, game: &mut Recording) -> Vec<GameReply> {
        drop_pieces(game, 1);
        self.ask(GameRequest::Append(id.into(), game.continue_journal())).await
    }

    pub(crate) fn set_fault(&self, fault: Option<Fault>) {
        self.library.store().fault.replace(fault);
    }
}

pub(crate) fn drop_pieces(game: &mut Recording, count: usize) {
    for _ in 0..count {
        game.input(0, Input::Press(Action::HardDrop));
    }
}

/// A Marathon game that was started at this time.
pub(crate) fn game_at(unix_ms: u64, drops: usize) -> Recording {
    let mut game = Recording::new(Start::new(Setup::new(Mode::MARATHON), unix_ms)).unwrap();
    drop_pieces(&mut game, drops);
    game
}

pub(crate) fn game(drops: usize) -> Recording {
    game_at(0, drops)
}

/// A finished game. They all score the same, so the earliest is the best.
pub(crate) fn replay_at(unix_ms: u64) -> Vec<u8> {
    game_at(unix_ms, TO_THE_END).replay().to_bytes()
}

pub(crate) fn ids(records: &[Record]) -> Vec<&str> {
    records.iter().map(|record| record.id.as_str()).collect()
}

/// The text of each notice among these replies.
pub(crate) fn notices(replies: &[GameReply]) -> Vec<String> {
    let mut texts = Vec::new();
    for reply in replies {
        if let GameReply::Notice(notice) = reply {
            texts.push(notice.text());
        }
    }
    texts
}

pub(crate) fn contains(whole: &[u8], part: &[u8]) -> bool {
    whole.windows(part.len()).any(|window| window == part)
}
