//! Keeping a game or a round: as a journal while it is played, and as a replay once it has ended.

use fourfall_engine::Replay;
use fourfall_words::tr;

use crate::clock::Ms;
use crate::library::GameRequest;
use crate::records::{GameId, Record};
use crate::services::Services;

/// A crash costs at most this much play, and the time that the write takes.
const BETWEEN_JOURNAL_ENTRIES: Ms = 1_000;

/// What is journalled as it is played.
pub(crate) trait Saveable {
    fn id(&self) -> &GameId;

    /// Whether a journal would hold nothing that a new game does not have.
    fn is_untouched(&self) -> bool;

    /// Whether it is worth offering, once the player has left it.
    fn can_be_continued(&self) -> bool;

    fn start_journal(&mut self) -> Vec<u8>;

    fn continue_journal(&mut self) -> Vec<u8>;

    fn replay(&self) -> Replay;

    /// Its record among the unfinished games.
    fn record(&self) -> Record;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Journal {
    /// A continued game starts here too. Its journal is written afresh, since a crash may have left
    /// half an entry at its end.
    #[default]
    NotBegun,
    /// Last written at this time, and the game has run since.
    Behind(Ms),
    /// Written when the game was paused.
    UpToDate,
    /// The game has been kept, released or discarded.
    Closed,
}

#[derive(Default)]
pub(crate) struct Saver {
    journal: Journal,
}

impl Saver {
    pub(crate) fn is_closed(&self) -> bool {
        self.journal == Journal::Closed
    }

    /// What becomes of a game if the player leaves it now.
    pub(crate) fn consequence_of_leaving(
        game: &impl Saveable,
        services: &Services,
    ) -> &'static str {
        if !game.can_be_continued() {
            tr!(quit_game_not_kept)
        } else if services.unsaved.has(game.id()) {
            tr!(quit_game_unsaved)
        } else {
            tr!(quit_game_kept)
        }
    }

    pub(crate) fn save_running(&mut self, game: &mut impl Saveable, services: &mut Services) {
        match self.journal {
            Journal::Behind(at) if services.now < at + BETWEEN_JOURNAL_ENTRIES => {}
            Journal::Closed => {}
            _ => {
                self.write(game, services);
                self.journal = Journal::Behind(services.now);
            }
        }
    }

    pub(crate) fn save_paused(&mut self, game: &mut impl Saveable, services: &mut Services) {
        match self.journal {
            Journal::NotBegun if game.is_untouched() => {}
            Journal::UpToDate | Journal::Closed => {}
            Journal::NotBegun | Journal::Behind(_) => {
                self.write(game, services);
                self.journal = Journal::UpToDate;
            }
        }
    }

    fn write(&self, game: &mut impl Saveable, services: &mut Services) {
        let id = game.id().clone();
        services.ask_library(match self.journal {
            Journal::NotBegun => GameRequest::Begin(id, game.start_journal()),
            _ => GameRequest::Append(id, game.continue_journal()),
        });
    }

    /// Keeps a game that has ended. A new best or a daily game is also posted.
    pub(crate) fn keep(&mut self, game: &mut impl Saveable, services: &mut Services) -> Replay {
        // If the replay cannot be written, the journal still has the whole game.
        if self.journal != Journal::NotBegun {
            self.write(game, services);
        }
        self.journal = Journal::Closed;
        let replay = game.replay();
        let record = services.keep_replay(game.id().clone(), &replay);
        services.online.post_if_due(&record, &services.records);
        replay
    }

    /// Leaves a paused game to be continued later, if there is anything to continue.
    pub(crate) fn release(&mut self, game: &mut impl Saveable, services: &mut Services) {
        if self.is_closed() {
            return;
        }
        if !game.can_be_continued() {
            return self.discard(game, services);
        }
        services.unfinished.add(game.record());
        self.save_paused(game, services);
        self.journal = Journal::Closed;
        services.ask_library(GameRequest::Release(game.id().clone()));
    }

    pub(crate) fn discard(&mut self, game: &impl Saveable, services: &mut Services) {
        self.journal = Journal::Closed;
        services.ask_library(GameRequest::Discard(game.id().clone()));
    }

    /// Stops writing a journal that another copy of the game, or another screen, has taken over.
    pub(crate) fn abandon(&mut self) {
        self.journal = Journal::Closed;
    }
}
