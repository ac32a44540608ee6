//! Keeping a game: as a journal while it is played, and as a replay once it has ended.

use fourfall_engine::Replay;

use super::solo::Solo;
use crate::clock::Ms;
use crate::library::GameRequest;
use crate::services::Services;

/// A crash costs at most this much play, and the time that the write takes.
const BETWEEN_JOURNAL_ENTRIES: Ms = 1_000;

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
pub(super) struct Saver {
    journal: Journal,
}

impl Saver {
    pub(super) fn is_closed(&self) -> bool {
        self.journal == Journal::Closed
    }

    pub(super) fn can_be_continued(&self, solo: &Solo) -> bool {
        solo.recording.game().stats().pieces > 0
    }

    pub(super) fn save_running(&mut self, solo: &mut Solo, services: &mut Services) {
        match self.journal {
            Journal::Behind(at) if services.now < at + BETWEEN_JOURNAL_ENTRIES => {}
            Journal::Closed => {}
            _ => {
                self.write(solo, services);
                self.journal = Journal::Behind(services.now);
            }
        }
    }

    pub(super) fn save_paused(&mut self, solo: &mut Solo, services: &mut Services) {
        let game = solo.recording.game();
        let is_untouched = game.time().is_zero() && game.stats().presses == 0;
        match self.journal {
            Journal::NotBegun if is_untouched => {}
            Journal::UpToDate | Journal::Closed => {}
            Journal::NotBegun | Journal::Behind(_) => {
                self.write(solo, services);
                self.journal = Journal::UpToDate;
            }
        }
    }

    fn write(&self, solo: &mut Solo, services: &mut Services) {
        let id = solo.id.clone();
        services.ask_library(match self.journal {
            Journal::NotBegun => GameRequest::Begin(id, solo.recording.start_journal()),
            _ => GameRequest::Append(id, solo.recording.continue_journal()),
        });
    }

    /// Keeps a game that has ended. A new best or a daily game is also posted.
    pub(super) fn keep(&mut self, solo: &mut Solo, services: &mut Services) -> Replay {
        // If the replay cannot be written, the journal still has the whole game.
        if self.journal != Journal::NotBegun {
            self.write(solo, services);
        }
        self.journal = Journal::Closed;
        let replay = solo.recording.replay();
        let record = services.keep_replay(solo.id.clone(), &replay);
        services.online.post_if_due(&record, &services.records);
        replay
    }

    /// Leaves a paused game to be continued later, if there is anything to continue.
    pub(super) fn release(&mut self, solo: &mut Solo, services: &mut Services) {
        if self.is_closed() {
            return;
        }
        if !self.can_be_continued(solo) {
            return self.discard(solo, services);
        }
        services.unfinished.add(solo.record());
        self.save_paused(solo, services);
        self.journal = Journal::Closed;
        services.ask_library(GameRequest::Release(solo.id.clone()));
    }

    pub(super) fn discard(&mut self, solo: &Solo, services: &mut Services) {
        self.journal = Journal::Closed;
        services.ask_library(GameRequest::Discard(solo.id.clone()));
    }

    /// Stops writing a journal that another copy of the game has taken over.
    pub(super) fn abandon(&mut self) {
        self.journal = Journal::Closed;
    }
}
