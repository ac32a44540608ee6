use super::tape::{Head, Pen, Tape};
use super::{Origin, Outcome, Recording, Replay, Start, bad};
use crate::{Error, Event, EventKind, Game};

/// The most time in one step, so that a long wait's events never pile up.
const STRIDE_MS: u64 = 60_000;
/// A snapshot is kept after this many steps and locks, which bounds the work of a seek.
const BETWEEN_SNAPSHOTS: usize = 4_096;

/// A game, and its place in a tape.
#[derive(Clone, Debug)]
pub(super) struct Reel {
    game: Game,
    head: Head,
    /// Every input up to this time has been given, unless the reel was stopped between two.
    reached: u64,
}

impl Reel {
    pub(super) fn new(start: &Start) -> Result<Self, Error> {
        Ok(Self { game: Game::new(&start.setup)?, head: Head::default(), reached: 0 })
    }

    /// Does the next thing on the way to `to`, and says whether there was one.
    fn step(&mut self, tape: &Tape, to: u64) -> Result<bool, Error> {
        let stop = to.min(self.reached + STRIDE_MS);
        match self.head.next(tape)? {
            Some((input, head)) if head.ms <= stop => {
                (self.head, self.reached) = (head, head.ms);
                self.game.input(head.ms, input);
            }
            _ if self.reached < to => {
                self.reached = stop;
                self.game.advance(stop);
            }
            _ => return Ok(false),
        }
        Ok(true)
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

    pub(super) fn into_recording(self, start: Start, tape: &Tape) -> Recording {
        let tape = Tape(tape.0[..self.head.offset].to_vec());
        Recording { start, game: self.game, tape, pen: Pen::after(self.head), journalled: 0 }
    }
}

/// How a game stood just after a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The first whole millisecond at which the lock has happened.
    pub ms: u64,
    /// Points.
    pub score: i64,
    /// Lines cleared.
    pub lines: u32,
    /// As [`Game::rows_left`].
    pub rows_left: Option<u32>,
}

impl Mark {
    /// A mark for each lock among the events of a call that has just returned.
    pub fn of_locks<'a>(game: &'a Game, events: &'a [Event]) -> impl Iterator<Item = Self> + 'a {
        let locks = events.iter().filter(|event| matches!(event.kind, EventKind::Locked(..)));
        // A frame runs only once the clock has passed it.
        let lateness = u64::from(!game.rules().uses_handling());
        locks.map(move |event| Self {
            ms: (event.time.as_micros() as u64 + lateness).div_ceil(1_000),
            score: game.stats().score,
            lines: game.stats().lines,
            rows_left: game.rows_left(),
        })
    }
}

/// A replay that has been checked, and can be wound to any moment.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    snapshots: Vec<Reel>,
    marks: Vec<Mark>,
    reel: Reel,
}

impl Playback {
    /// Plays the replay through once, and refuses it unless it comes out as it says. The playback
    /// is then at time 0, before any input.
    pub fn new(replay: Replay) -> Result<Self, Error> {
        let differs = || bad("its inputs do not give the result that it states");
        let mut reel = Reel::new(&replay.start)?;
        let mut playback =
            Self { snapshots: vec![reel.clone()], marks: Vec::new(), reel: reel.clone(), replay };
        let (end, mut steps) = (playback.end_ms(), 0);
        let Self { replay: Replay { tape, outcome, .. }, snapshots, marks, .. } = &mut playback;
        while reel.step(tape, end)? {
            marks.extend(Mark::of_locks(&reel.game, reel.game.events()));
            steps += 1;
            if marks.len() > outcome.pieces as usize {
                return Err(differs());
            } else if steps + marks.len() >= snapshots.len() * BETWEEN_SNAPSHOTS {
                snapshots.push(reel.clone());
            }
        }
        let is_as_stated = Outcome::of(&reel.game) == *outcome && reel.head.offset == tape.0.len();
        if is_as_stated { Ok(playback) } else { Err(differs()) }
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        &self.reel.game
    }

    /// The present moment.
    pub fn ms(&self) -> u64 {
        self.reel.reached
    }

    /// The first moment at which all of the replay has happened.
    pub fn end_ms(&self) -> u64 {
        self.replay.outcome.time_ms + u64::from(self.replay.outcome.ending.is_some())
    }

    /// Every lock, in order.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Plays on to a later moment, and reports each event on the way.
    pub fn play_to(&mut self, ms: u64, mut report: impl FnMut(&Event)) {
        let to = ms.min(self.end_ms());
        let played = self.reel.run(&self.replay.tape, to, |_, events| {
            events.iter().for_each(&mut report);
            Ok(())
        });
        played.expect("the whole tape was read when the playback was made");
    }

    /// Goes to any moment, after all of that moment's inputs.
    pub fn seek(&mut self, ms: u64) {
        let nearest =
            &self.snapshots[self.snapshots.partition_point(|reel| reel.reached <= ms) - 1];
        if ms < self.reel.reached || nearest.reached > self.reel.reached {
            self.reel = nearest.clone();
        }
        self.play_to(ms, |_| {});
    }

    /// A new, set-up game that goes on from the present moment.
    pub fn take_over(&self, unix_ms: u64) -> Recording {
        let start = Start { origin: Origin::SetUp, unix_ms, ..self.replay.start.clone() };
        self.reel.clone().into_recording(start, &self.replay.tape)
    }
}
