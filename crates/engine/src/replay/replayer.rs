use super::recording::Recording;
use super::start::Start;
use super::tape::{Tape, TapeCursor, TapeWriter};
use crate::{Error, Event, Game};

/// The most time in one step, so that a long wait's events never pile up.
const MAX_STEP_MS: u64 = 60_000;

/// A game that is played from a tape, and its place in that tape.
#[derive(Clone, Debug)]
pub(super) struct Replayer {
    pub(super) game: Game,
    pub(super) cursor: TapeCursor,
    /// Every input up to this time has been given, unless the replayer was stopped between two.
    pub(super) reached: u64,
}

impl Replayer {
    pub(super) fn new(start: &Start) -> Result<Self, Error> {
        Ok(Self { game: Game::new(&start.setup)?, cursor: TapeCursor::default(), reached: 0 })
    }

    /// Does the next thing on the way to `to`, and says whether there was one.
    #[inline(always)]
    pub(super) fn step(&mut self, tape: &Tape, to: u64) -> Result<bool, Error> {
        let stop = to.min(self.reached + MAX_STEP_MS);
        match self.cursor.next(tape)? {
            Some((input, cursor)) if cursor.ms <= stop => {
                self.cursor = cursor;
                self.reached = cursor.ms;
                self.game.input(cursor.ms, input);
            }
            _ if self.reached < to => self.wait_until(stop),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Runs the clock to a time that is no later than the next input's.
    pub(super) fn wait_until(&mut self, ms: u64) {
        self.reached = ms;
        self.game.advance(ms);
    }

    pub(super) fn run(
        &mut self,
        tape: &Tape,
        to: u64,
        mut after_step: impl FnMut(&Game, &[Event]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.step(tape, to)? {
            after_step(&self.game, self.game.events())?;
        }
        Ok(())
    }

    pub(super) fn into_recording(mut self, start: Start, tape: &Tape) -> Recording {
        // A tape cannot be cut inside a tap, and a tap's release is read without the tape.
        if self.cursor.is_in_tap() {
            let _ = self.step(tape, self.reached);
        }
        let tape = Tape(tape.0[..self.cursor.offset].to_vec());
        Recording {
            start,
            game: self.game,
            tape,
            writer: TapeWriter::after(self.cursor),
            journalled: 0,
        }
    }
}
