//! The JSON of the HTTP API, and which games it takes. `docs/server.md` is its manual.

use fourfall_engine::{Ending, Error, Mode, Origin, Ranking, Replay, Setup, Start};
use serde::{Deserialize, Serialize};

use crate::Name;
use crate::limits::{MOST_REPLAY_BYTES, MOST_REPLAY_MS, MOST_REPLAY_PIECES};

/// A game on a board, as the server found it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: i64,
    pub name: Name,
    pub score: i64,
    pub lines: u32,
    pub pieces: u32,
    pub time_ms: u64,
    pub grade: Option<String>,
    /// In a mode that has a choice of one.
    pub start_level: Option<u32>,
    pub posted_unix_ms: u64,
}

/// A game that is now safely stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// Such as `marathon`, `sprint 40` or `daily 2026-12-25`.
    pub board: String,
    /// Its place among all of the board's entries, if that is within the first thousand.
    pub rank: Option<u32>,
    pub entry: Entry,
}

/// A day's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// In UTC, such as `2026-12-25`.
    pub day: String,
    pub mode: String,
    pub seed: u64,
}

impl Daily {
    /// The game, with every default. The player's handling and aids may be set on it.
    pub fn start(&self, unix_ms: u64) -> Result<Start, Error> {
        let mut start = Start::new(Setup::new(self.mode.parse()?), unix_ms);
        (start.setup.seed, start.origin) = (self.seed, Origin::Daily);
        Ok(start)
    }
}

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// A word for programs.
    pub error: String,
    /// A line for people.
    pub message: String,
}

/// Why no board takes this game, going by what its file says, as a [`Problem`]'s two parts.
pub fn why_unranked(replay: &Replay) -> Option<(&'static str, &'static str)> {
    let (Start { setup, origin, .. }, outcome) = (replay.start(), replay.outcome());
    let is_race = setup.mode.ranking() == Ranking::Time;
    Some(if *origin == Origin::Match || !Mode::ALL.contains(&setup.mode) {
        ("versus", "a round against an opponent is not ranked")
    } else if !matches!(origin, Origin::Ranked | Origin::Daily) {
        ("set-up", "a set-up game, from a chosen board, queue or moment, is not ranked")
    } else if setup.options.apply(setup.mode).is_ok_and(|rules| rules.is_custom()) {
        ("custom", "a custom game, with a changed rule, is not ranked")
    } else if matches!(outcome.ending, None | Some(Ending::Abandoned)) {
        ("unfinished", "an unfinished game is not ranked; play it to its end")
    } else if is_race && outcome.ending != Some(Ending::Finished) {
        ("unfinished", "an unfinished race, which topped out before its goal, has no time to rank")
    } else if outcome.time_ms > MOST_REPLAY_MS || outcome.pieces > MOST_REPLAY_PIECES {
        ("too-long", "the game is past the limit of 24 hours or 100,000 pieces")
    } else if replay.to_bytes().len() > MOST_REPLAY_BYTES {
        ("too-big", crate::limits::PAST_REPLAY_BYTES)
    } else {
        return None;
    })
}
