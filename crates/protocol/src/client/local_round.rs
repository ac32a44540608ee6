//! A client's copy of the round: the player's own game, and mirrors of the others.

use std::collections::VecDeque;

use fourfall_engine::{Action, Event, Seat};

use crate::Ms;
use crate::round::{Conclusion, Round};
use crate::wire::{Attack, Batch, StepKind};

/// This many fit the server's limit on the size of a message.
const MAX_STEPS_PER_BATCH: usize = 256;

pub(super) type Events = Vec<(Seat, Event)>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    /// When the countdown ends, on the caller's clock.
    pub(super) starts_at: Ms,
    /// What the round's clock reads at that moment.
    start_value: u32,
    has_started: bool,
}

#[derive(Clone, Debug)]
pub(super) struct LocalRound {
    pub(super) round: Round,
    /// Our own. A spectator has none.
    seat: Option<Seat>,
    /// `None` while the round is paused or over.
    pub(super) clock: Option<Clock>,
    /// How many of our steps the server has, or has on their way.
    steps_sent: usize,
    incoming: VecDeque<Attack>,
    pub(super) conclusion: Option<Conclusion>,
}

impl LocalRound {
    /// Takes the server's round, but keeps our own side from `old`, which may have unsent steps.
    pub(super) fn new(mut round: Round, seat: Option<Seat>, old: Option<Self>) -> Self {
        let steps_sent = seat.map_or(0, |seat| round.side(seat).step_count());
        let mut conclusion = None;
        if let Some(mut old) = old
            && old.round.number == round.number
        {
            if let Some(own) = seat
                && seat == old.seat
            {
                std::mem::swap(&mut round.sides[own as usize], &mut old.round.sides[own as usize]);
            }
            conclusion = old.conclusion;
        }
        Self { round, seat, clock: None, steps_sent, incoming: VecDeque::new(), conclusion }
    }

    /// Does nothing if the clock is already set.
    pub(super) fn start_clock(&mut self, start_value: u32, starts_at: Ms) {
        self.clock.get_or_insert(Clock { starts_at, start_value, has_started: false });
    }

    pub(super) fn stop_clock(&mut self, events: &mut Events) {
        self.step_now(StepKind::ReleaseAll, events);
        self.clock = None;
    }

    pub(super) fn queue_attack(&mut self, attack: Attack) {
        let Some(seat) = self.seat else { return };
        // After a reconnection the server repeats every attack that it has not seen acknowledged.
        if usize::from(attack.number) >= self.round.side(seat).arrived() {
            self.incoming.push_back(attack);
        }
    }

    /// Runs our own game to `now`. A shift that is held as the countdown ends repeats at once.
    pub(super) fn advance(&mut self, now: Ms, held_shift: Option<Action>, events: &mut Events) {
        let (Some(seat), Some(clock)) = (self.seat, &mut self.clock) else { return };
        let Some(elapsed) = now.checked_sub(clock.starts_at) else { return };
        let start_value = clock.start_value;
        if !clock.has_started {
            clock.has_started = true;
            if let Some(shift) = held_shift {
                self.play(start_value, Some(StepKind::Charge(shift)), events);
            }
        }
        self.play(start_value.saturating_add(elapsed as u32), None, events);
        let ms = self.round.side(seat).clock();
        while let Some(Attack { number, rows, .. }) =
            self.incoming.pop_front_if(|next| next.ms <= ms)
        {
            self.play(ms, Some(StepKind::Arrival { number, rows }), events);
        }
    }

    /// Takes a step at our game's current time, if the round is running.
    pub(super) fn step_now(&mut self, step: StepKind, events: &mut Events) {
        if let (Some(seat), Some(Clock { has_started: true, .. })) = (self.seat, self.clock) {
            self.play(self.round.side(seat).clock(), Some(step), events);
        }
    }

    pub(super) fn mark_assisted(&mut self) {
        if let (Some(seat), Some(Clock { has_started: true, .. })) = (self.seat, self.clock) {
            self.round.sides[seat as usize].mark_assisted();
        }
    }

    fn play(&mut self, ms: u32, step: Option<StepKind>, events: &mut Events) {
        let Some(seat) = self.seat else { return };
        let side = &mut self.round.sides[seat as usize];
        // This fails only at the limit on steps. Keys are then ignored, and gravity ends the round.
        let _ = side.play(ms.max(side.clock()), step, &mut |&event| events.push((seat, event)));
    }

    pub(super) fn has_unsent_steps(&self) -> bool {
        let Some(seat) = self.seat else { return false };
        self.conclusion.is_none() && self.round.side(seat).step_count() > self.steps_sent
    }

    /// Our clock and next unsent steps. It is `None` for a spectator, or once the round is over.
    pub(super) fn next_batch(&mut self) -> Option<Batch> {
        if self.conclusion.is_some() {
            return None;
        }
        let batch = self.round.side(self.seat?).batch(self.steps_sent, MAX_STEPS_PER_BATCH);
        self.steps_sent += batch.steps.len();
        Some(batch)
    }
}
