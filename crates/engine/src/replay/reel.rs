use super::tape::{Head, Pen, Tape};
use super::{Recording, Start};
use crate::{Error, Event, Game};

/// The most time in one step, so that a long wait's events never pile up.
const STRIDE_MS: u64 = 60_000;

/// A game, and its place in a tape.
#[derive(Clone, Debug)]
pub(super) struct Reel {
    pub(super) game: Game,
    pub(super) head: Head,
    /// Every input up to this time has been given, unless the reel was stopped between two.
    pub(super) reached: u64,
}

impl Reel {
    pub(super) fn new(start: &Start) -> Result<Self, Error> {
        Ok(Self { game: Game::new(&start.setup)?, head: Head::default(), reached: 0 })
    }

    /// Does the next thing on the way to `to`, and says whether there was one.
    pub(super) fn step(&mut self, tape: &Tape, to: u64) -> Result<bool, Error> {
        let stop = to.min(self.reached + STRIDE_MS);
        match self.head.next(tape)? {
            Some((input, head)) if head.ms <= stop => {
                (self.head, self.reached) = (head, head.ms);
                self.game.input(head.ms, input);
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
        mut see: impl FnMut(&Game, &[Event]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.step(tape, to)? {
            see(&self.game, self.game.events())?;
        }
        Ok(())
    }

    pub(super) fn into_recording(mut self, start: Start, tape: &Tape) -> Recording {
        // A tape cannot be cut inside a tap, and a tap's release is read without the tape.
        if self.head.is_in_tap() {
            let _ = self.step(tape, self.reached);
        }
        let tape = Tape(tape.0[..self.head.offset].to_vec());
        Recording { start, game: self.game, tape, pen: Pen::after(self.head), journalled: 0 }
    }
}
