use super::reel::Reel;
use super::{Origin, Outcome, Recording, Replay, Start, bad};
use crate::{Error, Event, EventKind, Game, Input, Seat};

/// A snapshot is kept after this many steps and locks, which bounds the work of a seek.
const BETWEEN_SNAPSHOTS: usize = 4_096;
const READ_BEFORE: &str = "the whole tape was read when the playback was made";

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
    snapshots: Vec<Reel>,
    marks: Vec<Mark>,
    reel: Reel,
}

impl Track {
    fn checked(Replay { start, tape, outcome, .. }: &Replay) -> Result<Self, Error> {
        let differs = || bad("its inputs do not give the result that it states");
        let mut reel = Reel::new(start)?;
        let (mut snapshots, mut marks, mut steps) = (vec![reel.clone()], Vec::new(), 0);
        while reel.step(tape, outcome.end_ms())? {
            marks.extend(Mark::of_locks(&reel.game, reel.game.events()));
            steps += 1;
            if marks.len() > outcome.pieces as usize {
                return Err(differs());
            } else if steps + marks.len() >= snapshots.len() * BETWEEN_SNAPSHOTS {
                snapshots.push(reel.clone());
            }
        }
        if Outcome::of(&reel.game) != *outcome || reel.head.offset != tape.0.len() {
            return Err(differs());
        }
        Ok(Self { reel: snapshots[0].clone(), snapshots, marks })
    }

    fn play_to(&mut self, replay: &Replay, ms: u64, mut report: impl FnMut(&Event)) {
        let played = self.reel.run(&replay.tape, ms.min(replay.outcome.end_ms()), |_, events| {
            events.iter().for_each(&mut report);
            Ok(())
        });
        played.expect(READ_BEFORE);
    }

    fn seek(&mut self, replay: &Replay, ms: u64) {
        let nearest =
            &self.snapshots[self.snapshots.partition_point(|reel| reel.reached <= ms) - 1];
        if ms < self.reel.reached || nearest.reached > self.reel.reached {
            self.reel = nearest.clone();
        }
        self.play_to(replay, ms, |_| {});
    }
}

/// A replay that has been checked, and can be wound to any moment.
///
/// Both sides of a round are wound together. A method that names no [`Seat`] tells of the first.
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
        let second = replay.round().map(|round| {
            let track = Track::checked(&round.second)?;
            round.check(&replay).map(|()| Box::new(track))
        });
        Ok(Self { first, second: second.transpose()?, replay })
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        &self.first.reel.game
    }

    /// A side's game at the present moment. Only a round has a second side.
    pub fn game_of(&self, seat: Seat) -> Option<&Game> {
        match seat {
            Seat::First => Some(self.game()),
            Seat::Second => self.second.as_ref().map(|track| &track.reel.game),
        }
    }

    /// The present moment.
    pub fn ms(&self) -> u64 {
        self.first.reel.reached.max(self.second.as_ref().map_or(0, |track| track.reel.reached))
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

    /// Plays on by the least that can be told apart: one input, or the wait for it, which is cut at
    /// each lock and at the end of each delay. It returns the input if there was one, the game and
    /// what happened, or `None` at the end.
    pub fn step(&mut self) -> Option<(Option<Input>, &Game, &[Event])> {
        let (reel, tape) = (&mut self.first.reel, &self.replay.tape);
        let next_lock = self.first.marks.get(reel.game.stats().pieces as usize);
        let cut = match reel.game.delay() {
            Some(_) => reel.game.next_due_ms(),
            None => next_lock.map_or(u64::MAX, |mark| mark.ms),
        };
        let next = reel.head.next(tape).expect(READ_BEFORE);
        let input = next.filter(|(_, head)| head.ms <= reel.reached).map(|(input, _)| input);
        let end = next.map_or(self.replay.outcome.end_ms(), |(_, head)| head.ms);
        if input.is_some() {
            reel.step(tape, reel.reached).expect(READ_BEFORE);
        } else if reel.reached < end {
            reel.wait_until(cut.clamp(reel.reached + 1, end));
        } else {
            return None;
        }
        let now = reel.reached;
        self.tracks().skip(1).for_each(|(_, track, replay)| track.play_to(replay, now, |_| {}));
        Some((input, self.game(), self.game().events()))
    }

    /// Goes to any moment, after all of that moment's inputs.
    pub fn seek(&mut self, ms: u64) {
        self.tracks().for_each(|(_, track, replay)| track.seek(replay, ms));
    }

    /// Goes to where the piece of this number, counted from 1, has just spawned. Unlike a time,
    /// that can lie between two inputs of one millisecond.
    pub fn seek_piece(&mut self, number: u32) {
        let locks = number.saturating_sub(1).min(self.marks().len() as u32);
        let lock_before = locks.checked_sub(1).map_or(0, |index| self.marks()[index as usize].ms);
        match lock_before.checked_sub(1) {
            Some(ms) => self.seek(ms),
            None => self.tracks().for_each(|(_, track, _)| track.reel = track.snapshots[0].clone()),
        }
        let is_early = |game: &Game| game.stats().pieces < locks || game.delay().is_some();
        while is_early(self.game()) && self.step().is_some() {}
    }

    /// A new, set-up game that goes on from the present moment.
    pub fn take_over(&self, unix_ms: u64) -> Recording {
        let start = Start { origin: Origin::SetUp, unix_ms, ..self.replay.start.clone() };
        self.first.reel.clone().into_recording(start, &self.replay.tape)
    }

    fn tracks(&mut self) -> impl Iterator<Item = (Seat, &mut Track, &Replay)> {
        let second = self.second.as_deref_mut().zip(self.replay.round());
        let second = second.map(|(track, round)| (Seat::Second, track, &round.second));
        std::iter::once((Seat::First, &mut self.first, &self.replay)).chain(second)
    }
}
