//! The games that can be continued.

use fourfall_engine::Mode;

use super::record::{GameId, Record};

/// Oldest first.
#[derive(Debug, Default)]
pub(crate) struct UnfinishedGames(Vec<Record>);

impl UnfinishedGames {
    /// It replaces an earlier state of the same game.
    pub(crate) fn add(&mut self, game: Record) {
        self.remove(&game.id);
        self.0.push(game);
    }

    pub(crate) fn remove(&mut self, id: &GameId) {
        self.0.retain(|game| game.id != *id);
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn newest_first(&self) -> Vec<&Record> {
        self.0.iter().rev().collect()
    }

    /// The one to offer while this mode is chosen: its newest, or else the newest of all.
    pub(crate) fn offered(&self, mode: Mode) -> Option<&Record> {
        self.0.iter().rfind(|game| game.category.mode == mode).or(self.0.last())
    }
}
