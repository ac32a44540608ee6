//! A round as two streams of steps. The server and every client keep one, and must agree.

use std::time::Duration;

use fourfall_engine::{
    Cause, Event, EventKind, Game, Input, Recording, Replay, Seat, Setup, Start, Verdict,
};

use crate::limits::MAX_STEPS;
use crate::wire::{
    Attack, Batch, Concession, Decision, RoundPlayer, RoundState, Step, StepKind, WireHandling,
};
use crate::{Name, RoomRules};

const ALWAYS_STARTS: &str = "a room's rules start from any seed and handling";

/// A stream that goes back in time, or is past its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadStream;

/// An [`Input::Assisted`], which is no step and is never sent.
#[derive(Clone, Copy, Debug)]
struct AssistMark {
    steps_before: usize,
    ms: u32,
}

/// One player's game, on that player's own clock.
#[derive(Clone, Debug)]
pub struct Side {
    game: Game,
    steps: Vec<Step>,
    clock: u32,
    sent: Vec<Attack>,
    arrived: usize,
    /// Only the player's own client has any.
    assists: Vec<AssistMark>,
}

impl Side {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Every attack that it has sent.
    pub fn sent(&self) -> &[Attack] {
        &self.sent
    }

    /// How many attacks have arrived.
    pub fn arrived(&self) -> usize {
        self.arrived
    }

    /// When it topped out, or ended in a way that its sheet adds.
    pub fn top_out_ms(&self) -> Option<u32> {
        top_out_ms(&self.game)
    }

    /// Up to `max_steps` steps, starting at the index `from`.
    pub fn batch(&self, from: usize, max_steps: usize) -> Batch {
        let rest = self.steps.get(from..).unwrap_or_default();
        let clock = rest.get(max_steps).map_or(self.clock, |next| next.ms);
        Batch { steps: rest[..max_steps.min(rest.len())].to_vec(), clock }
    }

    /// Runs the clock to `ms`, and then takes the step, if there is one and the game is not over.
    pub fn play(
        &mut self,
        ms: u32,
        step: Option<StepKind>,
        on_event: &mut impl FnMut(&Event),
    ) -> Result<(), BadStream> {
        if ms < self.clock || (step.is_some() && self.steps.len() >= MAX_STEPS) {
            return Err(BadStream);
        }
        self.clock = ms;
        let mut record = |events: &[Event]| {
            for event in events {
                if let EventKind::Sent(rows) = event.kind {
                    let number = self.sent.len() as u16;
                    self.sent.push(Attack { number, rows: rows as u8, ms: ceil_ms(event.time) });
                }
                on_event(event);
            }
        };
        record(self.game.advance(ms.into()));
        if let Some(kind) = step
            && self.game.ending().is_none()
        {
            record(self.game.input(ms.into(), kind.input()));
            self.steps.push(Step { ms, kind });
            if let StepKind::Arrival { .. } = kind {
                self.arrived += 1;
            }
        }
        Ok(())
    }

    pub(crate) fn mark_assisted(&mut self) {
        if self.assists.len() < MAX_STEPS {
            self.assists.push(AssistMark { steps_before: self.steps.len(), ms: self.clock });
        }
    }

    pub(crate) fn play_batch(
        &mut self,
        batch: &Batch,
        on_event: &mut impl FnMut(&Event),
    ) -> Result<(), BadStream> {
        for step in &batch.steps {
            self.play(step.ms, Some(step.kind), on_event)?;
        }
        self.play(batch.clock, None, on_event)
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    pub number: u32,
    rules: RoomRules,
    seed: u64,
    unix_ms: u64,
    players: [RoundPlayer; 2],
    pub sides: [Side; 2],
}

/// A round cut off at its verdict.
#[derive(Clone, Debug)]
pub struct Conclusion {
    pub verdict: Verdict,
    /// With this player's own marks of assistance, which the digest leaves out.
    pub replay: Replay,
    pub games: [Game; 2],
    pub digest: u32,
}

impl Round {
    pub fn new(rules: &RoomRules, state: RoundState) -> Result<Self, BadStream> {
        let RoundState { number, seed, unix_ms, players, sides: batches } = state;
        let mut sides = players.each_ref().map(|player| Side {
            game: Game::new(&setup(rules, seed, player.handling)).expect(ALWAYS_STARTS),
            steps: Vec::new(),
            clock: 0,
            sent: Vec::new(),
            arrived: 0,
            assists: Vec::new(),
        });
        for (side, batch) in sides.iter_mut().zip(&batches) {
            side.play_batch(batch, &mut |_| {})?;
        }
        Ok(Self { number, rules: rules.clone(), seed, unix_ms, players, sides })
    }

    pub fn state(&self) -> RoundState {
        let sides = self.sides.each_ref().map(|side| side.batch(0, MAX_STEPS));
        let Self { number, seed, unix_ms, .. } = *self;
        RoundState { number, seed, unix_ms, players: self.players.clone(), sides }
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.players[seat as usize].name
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat as usize]
    }

    /// The time of the earliest top-out in the steps known so far.
    pub fn first_top_out_ms(&self) -> Option<u32> {
        self.sides.iter().filter_map(Side::top_out_ms).min()
    }

    /// Plays both streams again, as far as the decision lets them go. A side that was ahead is
    /// wound back, and one that was behind runs on with no input. The caller checks the digest.
    pub fn conclude(&self, decision: &Decision) -> Option<Conclusion> {
        let shared = self.play_again(decision, [&[], &[]])?;
        if self.sides.iter().all(|side| side.assists.is_empty()) {
            return Some(shared);
        }
        let own = self.play_again(decision, self.sides.each_ref().map(|side| &side.assists[..]))?;
        Some(Conclusion { replay: own.replay, ..shared })
    }

    fn play_again(&self, decision: &Decision, assists: [&[AssistMark]; 2]) -> Option<Conclusion> {
        let record_until =
            |ms| Seat::BOTH.map(|seat| self.record(seat, decision, ms, assists[seat as usize]));
        let mut sides = record_until(decision.ms);
        let first_top_out = sides.iter().filter_map(|side| top_out_ms(side.game())).min();
        if let Some(earlier) = first_top_out
            && earlier < decision.ms
        {
            sides = record_until(earlier);
        }
        let games = sides.each_ref().map(|side| side.game().clone());
        let conceded = decision.concession.map(|concession| match concession {
            Concession::Resigned(seat) => (seat.into(), Cause::Resignation),
            Concession::Forfeited(seat) => (seat.into(), Cause::Forfeit),
        });
        let names = Seat::BOTH.map(|seat| self.name(seat).as_str());
        let replay = Replay::of_remote_round(names, sides, conceded).ok()?;

        let digest = digest(&replay, &games);
        let verdict = replay.round()?.verdict()?;
        Some(Conclusion { verdict, replay, games, digest })
    }

    fn record(
        &self,
        seat: Seat,
        decision: &Decision,
        ms: u32,
        assists: &[AssistMark],
    ) -> Recording {
        let setup = setup(&self.rules, self.seed, self.players[seat as usize].handling);
        let mut recording = Recording::new(Start::new(setup, self.unix_ms)).expect(ALWAYS_STARTS);
        let mut assists = assists.iter().peekable();
        let known = self.side(seat).steps.iter().take(decision.steps[seat as usize] as usize);
        for (index, step) in known.take_while(|step| step.ms <= ms).enumerate() {
            while let Some(mark) = assists.next_if(|mark| mark.steps_before == index) {
                recording.input(mark.ms.into(), Input::Assisted);
            }
            recording.input(step.ms.into(), step.kind.input());
        }
        for mark in assists.take_while(|mark| mark.ms <= ms) {
            recording.input(mark.ms.into(), Input::Assisted);
        }
        recording.advance(ms.into());
        recording
    }
}

fn digest(replay: &Replay, games: &[Game; 2]) -> u32 {
    // A file ends with its own CRC-32, and including that would give every file the same digest.
    const FILE_CHECKSUM_BYTES: usize = 4;

    let bytes = replay.to_bytes();
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&bytes[..bytes.len() - FILE_CHECKSUM_BYTES]);
    for game in games {
        hasher.update(game.board().to_string().as_bytes());
    }
    hasher.finalize()
}

fn setup(rules: &RoomRules, seed: u64, handling: WireHandling) -> Setup {
    let mut setup = rules.setup().clone();
    setup.seed = seed;
    setup.handling = handling.into();
    setup
}

fn top_out_ms(game: &Game) -> Option<u32> {
    game.ending().map(|_| ceil_ms(game.time()))
}

fn ceil_ms(time: Duration) -> u32 {
    time.as_micros().div_ceil(1_000) as u32
}
