//! The games that can be continued.

use std::time::Duration;

use fourfall_engine::Mode;
use fourfall_words::bot::level_name;
use fourfall_words::figures::whole_seconds;
use fourfall_words::tr;

use super::record::{GameId, Record};
use super::series::{Opponent, Series};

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

impl Record {
    /// How far an unfinished game has come: its time or, for a match, its score.
    pub(crate) fn progress(&self) -> String {
        match self.series {
            Some(Series { wins: [wins, losses], .. }) => {
                tr!(unfinished_score, wins = wins, losses = losses)
            }
            None => whole_seconds(Duration::from_millis(self.outcome.time_ms)),
        }
    }

    /// Its row among the unfinished games.
    pub(crate) fn unfinished_label(&self) -> String {
        let (game, progress) = (self.title(), self.progress());
        match self.series.map(|series| series.opponent) {
            None => tr!(unfinished_game, game = game, time = progress),
            Some(Opponent::Friend) => tr!(unfinished_friend, game = game, score = progress),
            Some(Opponent::Program) => tr!(unfinished_program, game = game, score = progress),
            Some(Opponent::Computer(partner) | Opponent::Matched(partner)) => {
                tr!(
                    unfinished_computer,
                    game = game,
                    level = level_name(partner.level),
                    score = progress
                )
            }
        }
    }
}
