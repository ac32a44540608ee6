//! The JSON of the HTTP API, and which games it takes. `docs/server.md` is its manual.

use fourfall_engine::{Ending, Error, Mode, Origin, Outcome, Ranking, Replay, Setup, Start};
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_REPLAY_BYTES, MAX_REPLAY_MS, MAX_REPLAY_PIECES};
use crate::wire::Form;
use crate::{Name, RoomCode};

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
    /// The level at which a game with a grade ended. An older server leaves it out.
    pub level: Option<u32>,
    /// Only in a mode that has a choice of one.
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
    /// An older server leaves it out.
    pub best: Option<PlayersBest>,
}

/// The sender's best entry on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayersBest {
    pub id: i64,
    /// Its place among each name's best, if that is within the first thousand.
    pub rank: Option<u32>,
}

/// Whose a name is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum NameStatus {
    Free,
    /// With the spelling that the boards show.
    Yours {
        name: Name,
    },
    Taken,
}

/// A room that its host has listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    pub code: RoomCode,
    pub host: Name,
    /// The built-in mode, or the base of the room's sheet.
    pub mode: String,
    /// The name of the room's own sheet, if it has one.
    pub sheet: Option<String>,
    pub form: Form,
    pub players: u8,
    pub seats: u8,
    pub is_playing: bool,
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
        start.setup.seed = self.seed;
        start.origin = Origin::Daily;
        Ok(start)
    }
}

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorBody {
    /// For programs: an [`ErrorCode`], or one that only a newer server has.
    pub error: String,
    /// For people: one line of English.
    pub message: String,
}

/// The kinds of refusal. Clients depend on their spellings, so those never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    BadRequest,
    NoToken,
    NotFound,
    NoRoute,
    NameTaken,
    Duplicate,
    TooBig,
    Unfinished,
    Custom,
    SetUp,
    Versus,
    OtherDaily,
    TooLong,
    BadReplay,
    Newer,
    TooSlow,
    TooFast,
    Fault,
    Busy,
}

impl ErrorCode {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BadRequest => "bad-request",
            Self::NoToken => "no-token",
            Self::NotFound => "not-found",
            Self::NoRoute => "no-route",
            Self::NameTaken => "name-taken",
            Self::Duplicate => "duplicate",
            Self::TooBig => "too-big",
            Self::Unfinished => "unfinished",
            Self::Custom => "custom",
            Self::SetUp => "set-up",
            Self::Versus => "versus",
            Self::OtherDaily => "other-daily",
            Self::TooLong => "too-long",
            Self::BadReplay => "bad-replay",
            Self::Newer => "newer",
            Self::TooSlow => "too-slow",
            Self::TooFast => "too-fast",
            Self::Fault => "fault",
            Self::Busy => "busy",
        }
    }

    pub fn parse(code: &str) -> Option<Self> {
        Some(match code {
            "bad-request" => Self::BadRequest,
            "no-token" => Self::NoToken,
            "not-found" => Self::NotFound,
            "no-route" => Self::NoRoute,
            "name-taken" => Self::NameTaken,
            "duplicate" => Self::Duplicate,
            "too-big" => Self::TooBig,
            "unfinished" => Self::Unfinished,
            "custom" => Self::Custom,
            "set-up" => Self::SetUp,
            "versus" => Self::Versus,
            "other-daily" => Self::OtherDaily,
            "too-long" => Self::TooLong,
            "bad-replay" => Self::BadReplay,
            "newer" => Self::Newer,
            "too-slow" => Self::TooSlow,
            "too-fast" => Self::TooFast,
            "fault" => Self::Fault,
            "busy" => Self::Busy,
            _ => return None,
        })
    }
}

/// Why no board takes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("a round against an opponent is not ranked")]
    Versus,
    #[error("a set-up game, from a chosen board, queue or moment, is not ranked")]
    SetUp,
    #[error("a custom game, with a changed rule, is not ranked")]
    Custom,
    #[error("an unfinished game is not ranked; play it to its end")]
    Unfinished,
    #[error("an unfinished race, which topped out before its goal, has no time to rank")]
    UnfinishedRace,
    #[error("the game is past the limit of 24 hours or 100,000 pieces")]
    TooLong,
    #[error("the replay is past the limit of 1 MiB")]
    TooBig,
}

impl Unranked {
    pub fn code(self) -> ErrorCode {
        match self {
            Self::Versus => ErrorCode::Versus,
            Self::SetUp => ErrorCode::SetUp,
            Self::Custom => ErrorCode::Custom,
            Self::Unfinished | Self::UnfinishedRace => ErrorCode::Unfinished,
            Self::TooLong => ErrorCode::TooLong,
            Self::TooBig => ErrorCode::TooBig,
        }
    }
}

/// Why no board takes this game. It trusts what the file states, and does not play it.
pub fn why_unranked(replay: &Replay) -> Option<Unranked> {
    let Start { setup, origin, .. } = replay.start();
    let custom = setup.rules().is_ok_and(|rules| rules.is_custom());
    let game = GameFacts { mode: setup.mode, origin: *origin, custom, outcome: *replay.outcome() };
    match game.why_unranked() {
        None if replay.to_bytes().len() > MAX_REPLAY_BYTES => Some(Unranked::TooBig),
        why => why,
    }
}

/// The file to post for a game: format 1 wherever that gives the same game, as every server takes it.
pub fn file_to_post(replay: &Replay) -> Vec<u8> {
    replay.to_format_1().unwrap_or_else(|| replay.to_bytes())
}

/// All that decides whether a board takes a game, but for the size of its replay.
pub struct GameFacts {
    pub mode: Mode,
    pub origin: Origin,
    /// A rule was changed, by an option or by a sheet.
    pub custom: bool,
    pub outcome: Outcome,
}

impl GameFacts {
    pub fn why_unranked(&self) -> Option<Unranked> {
        let Self { mode, origin, custom, outcome } = *self;
        if origin == Origin::Match || Mode::TWO_PLAYER.contains(&mode) {
            Some(Unranked::Versus)
        } else if !matches!(origin, Origin::Ranked | Origin::Daily) {
            Some(Unranked::SetUp)
        } else if custom {
            Some(Unranked::Custom)
        } else if matches!(outcome.ending, None | Some(Ending::Abandoned)) {
            Some(Unranked::Unfinished)
        } else if mode.ranking() == Ranking::Time && outcome.ending != Some(Ending::Finished) {
            Some(Unranked::UnfinishedRace)
        } else if outcome.time_ms > MAX_REPLAY_MS || outcome.pieces > MAX_REPLAY_PIECES {
            Some(Unranked::TooLong)
        } else {
            None
        }
    }
}
