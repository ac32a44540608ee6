use super::check::check_round;
use super::contents::Replay;
use super::outcome::Outcome;
use super::recording::Recording;
use super::replayer::Replayer;
use super::start::{Origin, Start};
use crate::error::bad_replay;
use crate::{Error, Event, EventKind, Game, Input, Seat};

/// A snapshot is kept after this many steps and locks, which bounds the work of a seek.
const SNAPSHOT_INTERVAL: usize = 4_096;
const ALREADY_CHECKED: &str = "the whole tape was read when the playback was made";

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

/// One side's game, at some moment of its replay.
#[derive(Clone, Debug)]
struct Track {
    snapshots: Vec<Replayer>,
    marks: Vec<Mark>,
    replayer: Replayer,
}

impl Track {
    fn checked(Replay { start, tape, outcome, .. }: &Replay) -> Result<Self, Error> {
        let differs = || bad_replay("its inputs do not give the result that it states");
        let mut replayer = Replayer::new(start)?;
        let mut snapshots = vec![replayer.clone()];
        let mut marks = Vec::new();
        let mut steps = 0;
        while replayer.step(tape, outcome.end_ms())? {
            let pieces = replayer.game.stats().pieces;
            if pieces > outcome.pieces {
                return Err(differs());
            }
            if pieces as usize > marks.len() {
                marks.extend(Mark::of_locks(&replayer.game, replayer.game.events()));
            }
            steps += 1;
            if steps + marks.len() >= snapshots.len() * SNAPSHOT_INTERVAL {
                snapshots.push(replayer.clone());
            }
        }
        if Outcome::of(&replayer.game) != *outcome || replayer.cursor.offset != tape.0.len() {
            return Err(differs());
        }
        Ok(Self { replayer: snapshots[0].clone(), snapshots, marks })
    }

    fn play_to(&mut self, replay: &Replay, ms: u64, mut report: impl FnMut(&Event)) {
        let played =
            self.replayer.run(&replay.tape, ms.min(replay.outcome.end_ms()), |_, events| {
                for event in events {
                    report(event);
                }
                Ok(())
            });
        played.expect(ALREADY_CHECKED);
    }

    fn seek(&mut self, replay: &Replay, ms: u64) {
        let nearest =
            &self.snapshots[self.snapshots.partition_point(|replayer| replayer.reached <= ms) - 1];
        if ms < self.replayer.reached || nearest.reached > self.replayer.reached {
            self.replayer = nearest.clone();
        }
        self.play_to(replay, ms, |_| {});
    }
}

/// A replay that has been checked, and can be wound to any moment.
///
/// Both sides of a round are wound together. A method that names no [`Seat`] tells of the first.
///
/// ```
/// use fourfall_engine::{Action, Input, Mode, Playback, Recording, Setup, Start};
///
/// let mut recording = Recording::new(Start::new(Setup::new(Mode::SPRINT), 0))?;
/// recording.input(400, Input::Press(Action::HardDrop));
/// recording.input(900, Input::Press(Action::HardDrop));
///
/// let mut playback = Playback::new(recording.replay())?;
/// playback.seek(900);
/// assert_eq!(playback.game().stats().pieces, 2);
/// playback.seek(899);
/// assert_eq!(playback.game().stats().pieces, 1);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    first: Track,
    second: Option<Box<Track>>,
}

impl Playback {
    /// Plays the replay through once, and refuses it unless it comes out as it says: in a round,
    /// the attacks and the verdict too. The playback is then at time 0, before any input.
    pub fn new(replay: Replay) -> Result<Self, Error> {
        let first = Track::checked(&replay)?;
        let mut second = None;
        if let Some(round) = replay.round() {
            second = Some(Box::new(Track::checked(&round.second)?));
            check_round(round, &replay)?;
        }
        Ok(Self { replay, first, second })
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        &self.first.replayer.game
    }

    /// A side's game at the present moment. Only a round has a second side.
    pub fn game_of(&self, seat: Seat) -> Option<&Game> {
        match seat {
            Seat::First => Some(self.game()),
            Seat::Second => self.second.as_ref().map(|track| &track.replayer.game),
        }
    }

    /// The present moment.
    pub fn ms(&self) -> u64 {
        self.first
            .replayer
            .reached
            .max(self.second.as_ref().map_or(0, |track| track.replayer.reached))
    }

    /// The first moment at which all of the replay has happened.
    pub fn end_ms(&self) -> u64 {
        let second = self.replay.round().map_or(0, |round| round.second.outcome.end_ms());
        self.replay.outcome.end_ms().max(second)
    }

    /// Every lock, in order.
    pub fn marks(&self) -> &[Mark] {
        &self.first.marks
    }

    /// Plays on to a later moment, and reports each event on the way.
    pub fn play_to(&mut self, ms: u64, mut report: impl FnMut(&Event)) {
        self.play_both_to(ms, |seat, event| {
            if seat == Seat::First {
                report(event);
            }
        });
    }

    /// Plays on to a later moment, and reports the first side's events and then the second's.
    pub fn play_both_to(&mut self, ms: u64, mut report: impl FnMut(Seat, &Event)) {
        for (seat, track, replay) in self.tracks() {
            track.play_to(replay, ms, |event| report(seat, event));
        }
    }

    /// Plays on by the smallest step: one input, or the wait for the next one, which is cut at
    /// each lock and at the end of each delay. It returns the input if there was one, the game and
    /// what happened, or `None` at the end.
    pub fn step(&mut self) -> Option<(Option<Input>, &Game, &[Event])> {
        let replayer = &mut self.first.replayer;
        let tape = &self.replay.tape;
        let next_lock = self.first.marks.get(replayer.game.stats().pieces as usize);
        let cut = match replayer.game.delay() {
            Some(_) => replayer.game.next_due_ms(),
            None => next_lock.map_or(u64::MAX, |mark| mark.ms),
        };
        let next = replayer.cursor.next(tape).expect(ALREADY_CHECKED);
        let (input, end) = match next {
            Some((input, after)) if after.ms <= replayer.reached => (Some(input), after.ms),
            Some((_, after)) => (None, after.ms),
            None => (None, self.replay.outcome.end_ms()),
        };
        if input.is_some() {
            replayer.step(tape, replayer.reached).expect(ALREADY_CHECKED);
        } else if replayer.reached < end {
            replayer.wait_until(cut.clamp(replayer.reached + 1, end));
        } else {
            return None;
        }
        let now = replayer.reached;
        // Keep the second side level with the first.
        for (_, track, replay) in self.tracks().skip(1) {
            track.play_to(replay, now, |_| {});
        }
        Some((input, self.game(), self.game().events()))
    }

    /// Goes to any moment, after all of that moment's inputs.
    pub fn seek(&mut self, ms: u64) {
        for (_, track, replay) in self.tracks() {
            track.seek(replay, ms);
        }
    }

    /// Goes to where the piece of this number, counted from 1, has just spawned. Unlike a time,
    /// that can lie between two inputs of one millisecond.
    pub fn seek_piece(&mut self, number: u32) {
        let locks = number.saturating_sub(1).min(self.marks().len() as u32);
        let previous_lock_ms = if locks > 0 { self.marks()[locks as usize - 1].ms } else { 0 };
        // Go to just before the previous lock, and step on from there.
        if previous_lock_ms > 0 {
            self.seek(previous_lock_ms - 1);
        } else {
            for (_, track, _) in self.tracks() {
                track.replayer = track.snapshots[0].clone();
            }
        }
        let is_early = |game: &Game| game.stats().pieces < locks || game.delay().is_some();
        while is_early(self.game()) && self.step().is_some() {}
    }

    /// A new, set-up game that goes on from the present moment.
    pub fn take_over(&self, unix_ms: u64) -> Recording {
        let start = Start { origin: Origin::SetUp, unix_ms, ..self.replay.start.clone() };
        self.first.replayer.clone().into_recording(start, &self.replay.tape)
    }

    fn tracks(&mut self) -> impl Iterator<Item = (Seat, &mut Track, &Replay)> {
        let second = self.second.as_deref_mut().zip(self.replay.round());
        let second = second.map(|(track, round)| (Seat::Second, track, &round.second));
        std::iter::once((Seat::First, &mut self.first, &self.replay)).chain(second)
    }
}
