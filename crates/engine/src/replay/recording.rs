use super::contents::Replay;
use super::limits::{MAX_INPUTS, MAX_MS, MAX_PIECES};
use super::outcome::Outcome;
use super::start::Start;
use super::tape::{Tape, TapeWriter};
use crate::{Error, Event, Game, Input};

/// A game that keeps its inputs as it is played.
///
/// ```
/// use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};
///
/// let mut recording = Recording::new(Start::new(Setup::new(Mode::SPRINT), 0))?;
/// let mut journal = recording.start_journal();
/// recording.input(400, Input::Press(Action::HardDrop));
/// journal.extend(recording.continue_journal());
///
/// // The journal is enough to go on with the game after a crash.
/// assert_eq!(Recording::from_journal(&journal)?.game(), recording.game());
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording {
    pub(super) start: Start,
    pub(super) game: Game,
    pub(super) tape: Tape,
    pub(super) writer: TapeWriter,
    /// How much of the tape the journal has.
    pub(super) journalled: usize,
}

impl Recording {
    /// A game at time 0.
    pub fn new(mut start: Start) -> Result<Self, Error> {
        start.setup.handling = start.setup.handling.clamped();
        // A replay keeps a board's letters and no more, so the game must start from just those.
        if let Some(board) = &start.setup.board {
            start.setup.board =
                Some(start.setup.definition().rules.parse_board(&board.to_string())?);
        }
        let game = Game::new(&start.setup)?;
        Ok(Self {
            start,
            game,
            tape: Tape::default(),
            writer: TapeWriter::default(),
            journalled: 0,
        })
    }

    /// What the game started from.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As [`Game::advance`].
    pub fn advance(&mut self, ms: u64) -> &[Event] {
        self.game.advance(ms)
    }

    /// As [`Game::input`]. The input is kept with the time at which it applied.
    pub fn input(&mut self, ms: u64, input: Input) -> &[Event] {
        self.game.advance(ms);
        if self.game.ending().is_none() {
            self.writer.write(&mut self.tape, self.game.time().as_millis() as u64, input);
            self.game.apply(input);
        }
        self.game.events()
    }

    /// Whether the game is about to pass a replay's limits, and so should be stopped.
    pub fn is_nearly_full(&self) -> bool {
        self.is_nearly_full_beside(0)
    }

    /// The same, in a file that has `other_bytes` more.
    pub(super) fn is_nearly_full_beside(&self, other_bytes: usize) -> bool {
        const SPARE_BYTES: usize = 1 << 18;
        self.tape.0.len() + other_bytes + SPARE_BYTES > Replay::MOST_BYTES
            || self.game.time().as_millis() as u64 + 60_000 > MAX_MS
            || self.writer.inputs + 10_000 > MAX_INPUTS
            || self.game.stats().pieces + 1_000 > MAX_PIECES
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            start: self.start.clone(),
            tape: self.tape.clone(),
            outcome: Outcome::of(&self.game),
            round: None,
            appendix: Vec::new(),
        }
    }
}
