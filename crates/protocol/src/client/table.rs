//! The round in front of a client: its own game, and its mirrors of the others.

use std::collections::VecDeque;

use fourfall_engine::{Action, Event, Seat};

use crate::Ms;
use crate::round::{Conclusion, Round};
use crate::wire::{Act, Attack, Batch};

/// They fit the server's limit on a message.
const STEPS_IN_A_BATCH: usize = 256;

pub(super) type Events = Vec<(Seat, Event)>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    /// The round's clock reads `base` at the moment `from`, which ends the countdown.
    base: u32,
    pub(super) from: Ms,
    has_begun: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) round: Round,
    seat: Option<Seat>,
    /// `None` while the round stands still.
    pub(super) clock: Option<Clock>,
    /// How many of our steps the server has, or has on their way.
    told: usize,
    incoming: VecDeque<Attack>,
    pub(super) conclusion: Option<Conclusion>,
}

impl Table {
    /// The round as the server has it, but with our own side kept from `old`, which may know more.
    pub(super) fn new(mut round: Round, seat: Option<Seat>, old: Option<Self>) -> Self {
        let told = seat.map_or(0, |seat| round.side(seat).step_count());
        let mut conclusion = None;
        if let Some(mut old) = old.filter(|old| old.round.number == round.number) {
            if let Some(own) = seat.filter(|_| seat == old.seat).map(|seat| seat as usize) {
                std::mem::swap(&mut round.sides[own], &mut old.round.sides[own]);
            }
            conclusion = old.conclusion;
        }
        Self { round, seat, clock: None, told, incoming: VecDeque::new(), conclusion }
    }

    pub(super) fn start_clock(&mut self, base: u32, from: Ms) {
        self.clock.get_or_insert(Clock { base, from, has_begun: false });
    }

    pub(super) fn stop_clock(&mut self, events: &mut Events) {
        self.act(Act::ReleaseAll, events);
        self.clock = None;
    }

    pub(super) fn expect(&mut self, attack: Attack) {
        // After a reconnection, the server repeats those whose arrival it has not heard of.
        let arrived = self.seat.map(|seat| self.round.side(seat).arrived());
        if arrived.is_some_and(|arrived| usize::from(attack.number) >= arrived) {
            self.incoming.push_back(attack);
        }
    }

    /// Runs our own game to `now`. A shift that is `held` as a countdown ends repeats at once.
    pub(super) fn run(&mut self, now: Ms, held: Option<Action>, events: &mut Events) {
        let (Some(seat), Some(clock)) = (self.seat, &mut self.clock) else { return };
        let Some(passed) = now.checked_sub(clock.from) else { return };
        let (base, had_begun) = (clock.base, std::mem::replace(&mut clock.has_begun, true));
        if let Some(shift) = held.filter(|_| !had_begun) {
            self.play(base, Some(Act::Charge(shift)), events);
        }
        self.play(base.saturating_add(passed as u32), None, events);
        let ms = self.round.side(seat).clock();
        while let Some(Attack { number, rows, .. }) = self.incoming.pop_front_if(|a| a.ms <= ms) {
            self.play(ms, Some(Act::Arrival { number, rows }), events);
        }
    }

    /// Takes a step at the game's present, if the round is running.
    pub(super) fn act(&mut self, act: Act, events: &mut Events) {
        if self.clock.is_some_and(|clock| clock.has_begun) {
            self.play(0, Some(act), events);
        }
    }

    fn play(&mut self, ms: u32, act: Option<Act>, events: &mut Events) {
        let Some(seat) = self.seat else { return };
        let side = &mut self.round.sides[seat as usize];
        // A stream at its limit takes no more steps, and gravity soon ends the round.
        let _ = side.play(ms.max(side.clock()), act, &mut |&event| events.push((seat, event)));
    }

    pub(super) fn has_news(&self) -> bool {
        let has_steps = |seat| self.round.side(seat).step_count() > self.told;
        self.conclusion.is_none() && self.seat.is_some_and(has_steps)
    }

    /// What the server has yet to hear of our side, while it still cares.
    pub(super) fn next_batch(&mut self) -> Option<Batch> {
        let side = self.round.side(self.seat.filter(|_| self.conclusion.is_none())?);
        let batch = side.batch(self.told, STEPS_IN_A_BATCH);
        self.told += batch.steps.len();
        Some(batch)
    }
}
