//! Games that are kept: what they started from, their timed inputs, and how they came out.

mod duel;
mod file;
mod journal;
mod playback;
mod recording;
mod reel;
mod remote;
mod round;
mod tape;
mod wire;

pub use duel::{Match, Player};
pub use playback::{Mark, Playback};
pub use recording::Recording;
pub use round::Round;
use tape::Tape;

use crate::{Ending, Error, Game, Grade, Ranking, Seat, Setup};

const MOST_MS: u64 = 30 * 24 * 60 * 60 * 1_000;
const MOST_INPUTS: u32 = 4_000_000;
const MOST_PIECES: u32 = 1_000_000;

/// A whole game or round of a [`Match`], or as much of one as was played. `docs/formats.md` defines
/// its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    start: Start,
    tape: Tape,
    outcome: Outcome,
    /// The fields above are then the first side's.
    round: Option<Box<Round>>,
}

/// All that is known of a game before it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// What it starts from.
    pub setup: Setup,
    /// Where that came from.
    pub origin: Origin,
    /// When it began, in milliseconds since 1970, or 0 if that is not known.
    pub unix_ms: u64,
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// An ordinary game.
    Ranked,
    /// A day's game, with one seed for everyone.
    Daily,
    /// It began from a chosen board or queue, or from the middle of another game.
    SetUp,
    /// A round of a [`Match`], or one side of it.
    Match,
}

/// How a game stood at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` if it was still going.
    pub ending: Option<Ending>,
    /// The game clock, in whole milliseconds.
    pub time_ms: u64,
    /// Points.
    pub score: i64,
    /// Lines cleared.
    pub lines: u32,
    /// The level.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Clears of four lines.
    pub quads: u32,
    /// The grade, in a mode that gives them.
    pub grade: Option<Grade>,
}

impl Outcome {
    /// How a game stands now.
    pub fn of(game: &Game) -> Self {
        let stats = game.stats();
        Self {
            ending: game.ending(),
            time_ms: game.time().as_millis() as u64,
            score: stats.score,
            lines: stats.lines,
            level: stats.level,
            pieces: stats.pieces,
            quads: stats.clears(4),
            grade: game.grade(),
        }
    }

    /// A key that sorts the games of one mode, the best first.
    pub fn standing(&self, ranking: Ranking) -> (i64, i64) {
        match (ranking, self.grade) {
            (Ranking::Time, _) => (self.time_ms as i64, 0),
            (Ranking::Lines, _) => (-i64::from(self.lines), 0),
            (_, Some(grade)) => (-i64::from(grade.steps()), self.time_ms as i64),
            _ => (self.score.saturating_neg(), 0),
        }
    }

    /// The first moment at which all of the game has happened.
    fn end_ms(&self) -> u64 {
        self.time_ms + u64::from(self.ending.is_some())
    }
}

impl Start {
    /// A start that is [`Origin::SetUp`] if its board, queue or hold was arranged, and otherwise
    /// ranked.
    pub fn new(setup: Setup, unix_ms: u64) -> Self {
        let is_set_up = setup.is_arranged();
        Self { setup, origin: if is_set_up { Origin::SetUp } else { Origin::Ranked }, unix_ms }
    }
}

impl Replay {
    /// The longest file.
    pub const MOST_BYTES: usize = 8 << 20;

    /// What the game, or the first side of a round, started from.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// How it says the game came out. [`Playback::new`] checks that.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Both sides and the verdict, if this is a round of a [`Match`].
    pub fn round(&self) -> Option<&Round> {
        self.round.as_deref()
    }

    /// One side as a one-player replay, with the attacks that it received among its inputs. A
    /// one-player game has only a first side.
    pub fn alone(&self, seat: Seat) -> Option<Self> {
        match seat {
            Seat::First => Some(Self { round: None, ..self.clone() }),
            Seat::Second => self.round().map(|round| round.second.clone()),
        }
    }
}

fn bad(why: &str) -> Error {
    Error::Replay(why.into())
}

fn check_limits(time_ms: u64, pieces: u32) -> Result<(), Error> {
    match (time_ms, pieces) {
        (..=MOST_MS, ..=MOST_PIECES) => Ok(()),
        _ => Err(bad("it is past the limit of 30 days or 1,000,000 pieces")),
    }
}
