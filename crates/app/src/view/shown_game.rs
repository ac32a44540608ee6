//! What a well is drawn from.

use std::time::Duration;

use fourfall_engine::{Board, Game, Rules, Streak, Tile};
use fourfall_transcript::{PieceInPlay, Snapshot};

/// A game of our engine's, or one moment of a transcript.
#[derive(Clone, Copy, Debug)]
pub enum ShownGame<'a> {
    Live(&'a Game),
    Snapshot(&'a Snapshot),
}

impl<'a> From<&'a Game> for ShownGame<'a> {
    fn from(game: &'a Game) -> Self {
        Self::Live(game)
    }
}

impl<'a> From<&'a Snapshot> for ShownGame<'a> {
    fn from(snapshot: &'a Snapshot) -> Self {
        Self::Snapshot(snapshot)
    }
}

impl<'a> ShownGame<'a> {
    pub fn live(self) -> Option<&'a Game> {
        match self {
            Self::Live(game) => Some(game),
            Self::Snapshot(_) => None,
        }
    }

    pub fn rules(self) -> &'a Rules {
        match self {
            Self::Live(game) => game.rules(),
            Self::Snapshot(snapshot) => &snapshot.rules,
        }
    }

    pub fn time(self) -> Duration {
        match self {
            Self::Live(game) => game.time(),
            Self::Snapshot(snapshot) => Duration::from_millis(snapshot.ms),
        }
    }

    pub fn board(self) -> &'a Board {
        match self {
            Self::Live(game) => game.board(),
            Self::Snapshot(snapshot) => &snapshot.board,
        }
    }

    pub fn falling(self) -> Option<PieceInPlay> {
        match self {
            Self::Live(game) => game.falling().map(Into::into),
            Self::Snapshot(snapshot) => snapshot.falling,
        }
    }

    pub fn previews(self) -> &'a [Tile] {
        match self {
            Self::Live(game) => game.previews(),
            Self::Snapshot(snapshot) => &snapshot.previews,
        }
    }

    pub fn pending_garbage(self) -> u32 {
        match self {
            Self::Live(game) => game.pending_garbage(),
            Self::Snapshot(snapshot) => snapshot.pending,
        }
    }

    pub fn ripe_garbage(self) -> u32 {
        match self {
            Self::Live(game) => game.ripe_garbage(),
            Self::Snapshot(snapshot) => snapshot.ripe,
        }
    }

    pub fn streak(self) -> Streak {
        match self {
            Self::Live(game) => game.streak(),
            Self::Snapshot(snapshot) => snapshot.streak,
        }
    }

    pub fn is_loose(self, x: i8, y: i8) -> bool {
        self.live().is_some_and(|game| game.is_loose(x, y))
    }
}
