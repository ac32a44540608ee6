//! A round as two streams of steps. The server and every client keep one, and must agree.

use std::time::Duration;

use fourfall_engine::{
    Cause, Event, EventKind, Game, Mode, Recording, Replay, Seat, Setup, Start, Verdict,
};

use crate::Name;
use crate::limits::MOST_STEPS;
use crate::wire::{Act, Attack, Batch, Concession, Decision, RoundState, Step, WireHandling};

const VERSUS_STARTS: &str = "versus starts from any seed and handling";

/// A stream that goes back in time, or is past its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadStream;

/// One player's game, on that player's own clock.
#[derive(Clone, Debug)]
pub struct Side {
    game: Game,
    steps: Vec<Step>,
    clock: u32,
    sent: Vec<Attack>,
    arrived: usize,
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

    /// When it topped out.
    pub fn end(&self) -> Option<u32> {
        end_of(&self.game)
    }

    /// Up to `most` steps, from the one of this index.
    pub fn batch(&self, from: usize, most: usize) -> Batch {
        let rest = self.steps.get(from..).unwrap_or_default();
        let clock = rest.get(most).map_or(self.clock, |next| next.ms);
        Batch { steps: rest[..most.min(rest.len())].to_vec(), clock }
    }

    /// Runs the clock to `ms`, and takes the step if the game is not over by then.
    pub fn play(
        &mut self,
        ms: u32,
        act: Option<Act>,
        report: &mut impl FnMut(&Event),
    ) -> Result<(), BadStream> {
        if ms < self.clock || act.is_some() && self.steps.len() >= MOST_STEPS {
            return Err(BadStream);
        }
        self.clock = ms;
        let mut note = |event: &Event| {
            if let EventKind::Sent(rows) = event.kind {
                let number = self.sent.len() as u16;
                self.sent.push(Attack { number, rows: rows as u8, ms: whole_ms(event.time) });
            }
            report(event);
        };
        self.game.advance(ms.into()).iter().for_each(&mut note);
        if let Some(act) = act.filter(|_| self.game.ending().is_none()) {
            self.game.input(ms.into(), act.input()).iter().for_each(note);
            self.steps.push(Step { ms, act });
            self.arrived += usize::from(matches!(act, Act::Arrival { .. }));
        }
        Ok(())
    }

    pub(crate) fn follow(
        &mut self,
        batch: &Batch,
        report: &mut impl FnMut(&Event),
    ) -> Result<(), BadStream> {
        batch.steps.iter().try_for_each(|step| self.play(step.ms, Some(step.act), report))?;
        self.play(batch.clock, None, report)
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    pub number: u32,
    seed: u64,
    unix_ms: u64,
    players: [(Name, WireHandling); 2],
    pub sides: [Side; 2],
}

/// A round cut off at its verdict.
#[derive(Clone, Debug)]
pub struct Conclusion {
    pub verdict: Verdict,
    pub replay: Replay,
    pub games: [Game; 2],
    pub digest: u32,
}

impl Round {
    pub fn new(state: RoundState) -> Result<Self, BadStream> {
        let RoundState { number, seed, unix_ms, players, sides: batches } = state;
        let mut sides = players.each_ref().map(|&(_, handling)| Side {
            game: Game::new(&setup(seed, handling)).expect(VERSUS_STARTS),
            steps: Vec::new(),
            clock: 0,
            sent: Vec::new(),
            arrived: 0,
        });
        for (side, batch) in sides.iter_mut().zip(&batches) {
            side.follow(batch, &mut |_| {})?;
        }
        Ok(Self { number, seed, unix_ms, players, sides })
    }

    pub fn state(&self) -> RoundState {
        let sides = self.sides.each_ref().map(|side| side.batch(0, MOST_STEPS));
        let Self { number, seed, unix_ms, .. } = *self;
        RoundState { number, seed, unix_ms, players: self.players.clone(), sides }
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.players[seat as usize].0
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat as usize]
    }

    /// The first top-out that is known.
    pub fn knock_out(&self) -> Option<u32> {
        self.sides.iter().filter_map(Side::end).min()
    }

    /// Plays both streams again, as far as the decision lets them go. A side that was ahead is
    /// wound back, and one that was behind runs on with no input. The digest is not looked at.
    pub fn conclude(&self, decision: &Decision) -> Option<Conclusion> {
        let cut = |ms| Seat::BOTH.map(|seat| self.recorded(seat, decision, ms));
        let mut sides = cut(decision.ms);
        let first_end = sides.iter().filter_map(|side| end_of(side.game())).min();
        if let Some(earlier) = first_end.filter(|&ms| ms < decision.ms) {
            sides = cut(earlier);
        }
        let games = sides.each_ref().map(|side| side.game().clone());
        let conceded = decision.concession.map(|concession| match concession {
            Concession::Resigned(seat) => (seat.into(), Cause::Resignation),
            Concession::Forfeited(seat) => (seat.into(), Cause::Forfeit),
        });
        let names = Seat::BOTH.map(|seat| self.name(seat).as_str());
        let replay = Replay::of_remote_round(names, sides, conceded).ok()?;

        let mut digest = crc32fast::Hasher::new();
        // The file's own checksum comes last, and would cancel all before it.
        let bytes = replay.to_bytes();
        digest.update(&bytes[..bytes.len() - 4]);
        games.iter().for_each(|game| digest.update(game.board().to_string().as_bytes()));
        let verdict = replay.round()?.verdict()?;
        Some(Conclusion { verdict, replay, games, digest: digest.finalize() })
    }

    fn recorded(&self, seat: Seat, decision: &Decision, ms: u32) -> Recording {
        let start = Start::new(setup(self.seed, self.players[seat as usize].1), self.unix_ms);
        let mut recording = Recording::new(start).expect(VERSUS_STARTS);
        let known = self.side(seat).steps.iter().take(decision.steps[seat as usize] as usize);
        for step in known.take_while(|step| step.ms <= ms) {
            recording.input(step.ms.into(), step.act.input());
        }
        recording.advance(ms.into());
        recording
    }
}

fn setup(seed: u64, handling: WireHandling) -> Setup {
    let mut setup = Setup::new(Mode::VERSUS);
    (setup.seed, setup.handling) = (seed, handling.into());
    setup
}

fn end_of(game: &Game) -> Option<u32> {
    game.ending().map(|_| whole_ms(game.time()))
}

fn whole_ms(time: Duration) -> u32 {
    time.as_micros().div_ceil(1_000) as u32
}
