//! One side of a round.

use std::time::Duration;

use fourfall_engine::{Event, EventKind, Game, Input, Recording, Start};

use crate::wire::{Batch, Step, StepKind};

pub(super) const ALWAYS_STARTS: &str = "a room's rules start from any seed and handling";

/// A stream that goes back in time, or is past its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadStream;

/// An [`Input::Assisted`], which is no step and is never sent.
#[derive(Clone, Copy, Debug)]
struct AssistMark {
    steps_before: usize,
    ms: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct SentAttack {
    pub rows: u8,
    /// On the sender's clock.
    pub ms: u32,
}

/// One player's game, on that player's own clock.
#[derive(Clone, Debug)]
pub struct Side {
    game: Game,
    steps: Vec<Step>,
    max_steps: usize,
    clock: u32,
    sent: Vec<SentAttack>,
    arrived: usize,
    /// Only the player's own client has any.
    assists: Vec<AssistMark>,
}

/// Whether a recording has its player's marks of assistance, which nobody else knows of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marks {
    With,
    Without,
}

impl Side {
    pub(super) fn new(start: &Start, max_steps: usize) -> Self {
        Self {
            game: Game::new(&start.setup).expect(ALWAYS_STARTS),
            steps: Vec::new(),
            max_steps,
            clock: 0,
            sent: Vec::new(),
            arrived: 0,
            assists: Vec::new(),
        }
    }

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
    pub fn sent(&self) -> &[SentAttack] {
        &self.sent
    }

    /// How many attacks have arrived.
    pub fn arrived(&self) -> usize {
        self.arrived
    }

    /// When it topped out, finished, or ended in a way that its sheet adds.
    pub fn end_ms(&self) -> Option<u32> {
        end_ms(&self.game)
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
        if ms < self.clock || (step.is_some() && self.steps.len() >= self.max_steps) {
            return Err(BadStream);
        }
        self.clock = ms;
        let mut record = |events: &[Event]| {
            for event in events {
                if let EventKind::Sent(rows) = event.kind {
                    self.sent.push(SentAttack { rows: rows as u8, ms: ceil_ms(event.time) });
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
        if self.assists.len() < self.max_steps {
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

    /// Whether it is the same game as `earlier`, played at least as far.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.clock >= earlier.clock && self.steps.starts_with(&earlier.steps)
    }

    pub(super) fn has_marks(&self) -> bool {
        !self.assists.is_empty()
    }

    /// Plays its first `steps` again, as far as `ms`.
    pub(super) fn record(&self, start: Start, steps: u32, ms: u32, marks: Marks) -> Recording {
        let mut recording = Recording::new(start).expect(ALWAYS_STARTS);
        let assists = if marks == Marks::With { &self.assists[..] } else { &[] };
        let mut assists = assists.iter().peekable();
        let known = self.steps.iter().take(steps as usize);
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

pub(super) fn end_ms(game: &Game) -> Option<u32> {
    game.ending().map(|_| ceil_ms(game.time()))
}

fn ceil_ms(time: Duration) -> u32 {
    time.as_micros().div_ceil(1_000) as u32
}
