//! What a replay holds.

use super::outcome::Outcome;
use super::start::Start;
use super::tape::Tape;
use crate::{Input, Seat, Verdict};

/// A whole game or round of a [`Match`], or as much of one as was played. `docs/formats.md` defines
/// its bytes.
///
/// ```
/// use fourfall_engine::{Action, Input, Mode, Recording, Replay, Setup, Start};
///
/// let mut recording = Recording::new(Start::new(Setup::new(Mode::SPRINT), 0))?;
/// recording.input(400, Input::Press(Action::HardDrop));
/// let mut bytes = recording.replay().to_bytes();
/// assert_eq!(Replay::from_bytes(&bytes)?.outcome().pieces, 1);
///
/// // A file that has lost its end is refused.
/// bytes.pop();
/// assert!(Replay::from_bytes(&bytes).is_err());
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) start: Start,
    pub(super) tape: Tape,
    pub(super) outcome: Outcome,
    /// In a round, the fields above are the first side's.
    pub(super) round: Option<Box<Round>>,
    /// A round of a [`Match`] has none.
    pub(super) appendix: Vec<u8>,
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

    /// If this is one side of a round of many players, the rest of that round, as
    /// `docs/formats.md` defines it. The engine does not read it. Otherwise it is empty.
    pub fn appendix(&self) -> &[u8] {
        &self.appendix
    }

    /// The first side alone, with this as its [appendix](Self::appendix).
    #[must_use]
    pub fn with_appendix(self, appendix: Vec<u8>) -> Self {
        Self { round: None, appendix, ..self }
    }

    /// Whether this is the same game as `earlier`, played at least as far. Only key presses are
    /// compared, since a pause alone adds inputs of other kinds.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self.round(), earlier.round()) {
            (Some(later), Some(round)) if round.verdict.is_none() => {
                self.side_continues(earlier) && later.second.side_continues(&round.second)
            }
            (_, None) if !earlier.is_over() => self.side_continues(earlier),
            _ => self == earlier,
        }
    }

    /// Whether it is over: a game by its ending, and a round by its verdict.
    pub fn is_over(&self) -> bool {
        match self.round() {
            Some(round) => round.verdict.is_some(),
            None => self.outcome.ending.is_some() || !self.appendix.is_empty(),
        }
    }

    fn side_continues(&self, earlier: &Self) -> bool {
        let mut presses = self.presses();
        self.start == earlier.start
            && earlier.presses().all(|press| presses.next() == Some(press))
            && (presses.next().is_some()
                || self.outcome.ending.is_some()
                || self.outcome.time_ms >= earlier.outcome.time_ms)
    }

    fn presses(&self) -> impl Iterator<Item = (u64, Input)> {
        self.tape.inputs().filter(|(_, input)| matches!(input, Input::Press(_)))
    }

    /// One side as a one-player replay, with the attacks that it received among its inputs. A
    /// one-player game has only a first side.
    pub fn alone(&self, seat: Seat) -> Option<Self> {
        match seat {
            Seat::First => Some(self.clone().with_appendix(Vec::new())),
            Seat::Second => self.round().map(|round| round.second.clone()),
        }
    }
}

/// What the [`Replay`] of a round has beside its first side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) names: [String; 2],
    pub(super) verdict: Option<Verdict>,
    pub(super) second: Replay,
    /// The sides played over a network, so attacks took time to arrive.
    pub(super) remote: bool,
}

impl Round {
    /// The name of a side's player: one short line of plain text.
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    /// How it says the round came out, or `None` if it was still going.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}
