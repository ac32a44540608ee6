//! What the cases need: storage of either kind, copies of the game on it, and games to keep.

use std::sync::mpsc::{self, Receiver};

use fourfall_app::Record;
use fourfall_app::library::{FileKind, GameReply, GameRequest, Library, Store};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};

use crate::faulty::{Fault, FaultyStore};

/// Enough hard drops to top out.
pub(crate) const TO_THE_END: usize = 30;

/// A folder or a database, which starts empty.
pub(crate) trait Storage {
    type Store: Store;

    async fn open(&self) -> Self::Store;

    /// Writes a file as `docs/formats.md` lays it out, without using the store under test.
    async fn put(&self, kind: FileKind, id: &str, bytes: &[u8]);

    async fn put_text(&self, name: &str, text: &str);

    async fn get(&self, kind: FileKind, id: &str) -> Option<Vec<u8>> {
        self.open().await.read(kind, id).await.unwrap()
    }

    async fn ids(&self, kind: FileKind) -> Vec<String> {
        let mut ids = self.open().await.list(kind).await.unwrap();
        ids.sort();
        ids
    }

    async fn launch(&self) -> Instance<Self::Store> {
        let (sender, replies) = mpsc::channel();
        let store = FaultyStore::new(self.open().await);
        let library = Library::new(store, move |reply| sender.send(reply).unwrap());
        Instance { library, replies }
    }
}

/// One running copy of the game.
pub(crate) struct Instance<S: Store> {
    pub(crate) library: Library<FaultyStore<S>>,
    replies: Receiver<GameReply>,
}

impl<S: Store> Instance<S> {
    /// Serves a request, and returns every reply since the last one.
    pub(crate) async fn ask(&self, request: GameRequest) -> Vec<GameReply> {
        self.library.serve(request).await;
        self.replies()
    }

    pub(crate) fn replies(&self) -> Vec<GameReply> {
        self.replies.try_iter().collect()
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

fn drop_pieces(game: &mut Recording, count: usize) {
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
