//! Playing each side's steps, giving its attacks a target, and passing both on.

use fourfall_protocol::limits::MAX_STEPS;
use fourfall_protocol::wire::{Attack, Batch, Freeze, Hit, StepKind, ToClient};
use fourfall_protocol::{Forfeit, Ms};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::state::{Forwarded, MAX_LAG, Referee};
use crate::placing::exit_of;

/// Which of `count` opponents a side's attack of this number goes to.
fn draw_target(seed: u64, side: usize, number: usize, count: usize) -> usize {
    let mut random = SplitMix64::seed_from_u64(seed ^ ((side as u64) << 32 | number as u64));
    (random.next_u64() % count as u64) as usize
}

impl Referee {
    /// Plays a batch up to the first step that breaks the rules.
    pub(crate) fn play_batch(
        &mut self,
        side: usize,
        batch: &Batch,
        now: Ms,
    ) -> Result<(), Forfeit> {
        self.unrelayed_since.get_or_insert(now);
        for step in &batch.steps {
            self.play(side, step.ms, Some(step.kind), now)?;
        }
        self.play(side, batch.clock, None, now)
    }

    fn play(
        &mut self,
        side: usize,
        ms: u32,
        step: Option<StepKind>,
        now: Ms,
    ) -> Result<(), Forfeit> {
        let (state, stream) = (&self.sides[side], &mut self.round.sides[side]);
        if ms > state.clock.read(now) + MAX_LAG {
            return Err(Forfeit::BrokeRules);
        }
        let next = state.incoming.get(stream.arrived());
        if let Some(StepKind::Arrival { number, rows }) = step {
            let is_expected = |&Forwarded { attack, .. }: &Forwarded| {
                attack.number == number && attack.rows == rows && attack.ms <= ms
            };
            if !next.is_some_and(is_expected) {
                return Err(Forfeit::BrokeRules);
            }
        }
        // A pause restarts the wait, since the attack may have been lost with the connection.
        let deadline =
            |next: &Forwarded| next.at.max(next.attack.ms).max(state.clock.start_value) + MAX_LAG;
        if stream.end_ms().is_none() && next.is_some_and(|next| ms > deadline(next)) {
            return Err(Forfeit::Lagged);
        }
        stream.play(ms, step, &mut |_| {}).map_err(|_| Forfeit::BrokeRules)
    }

    /// Takes a side out of the round if its game has ended, and returns whether it has.
    pub(crate) fn note_ending(&mut self, side: usize) -> bool {
        let (state, stream) = (&mut self.sides[side], &self.round.sides[side]);
        let Some((ending, ms)) = stream.game().ending().zip(stream.end_ms()) else { return false };
        let attacker = state.incoming[..stream.arrived()].last().map(|last| last.from);
        let round_ms = Freeze::round_ms(&state.freezes, ms.into()) as u32;
        state.exit = Some((exit_of(ending, attacker), round_ms));
        true
    }

    /// Gives a side's new attacks their targets, and returns each with its target.
    pub(crate) fn route_attacks(&mut self, from: usize, now: Ms) -> Vec<(usize, Attack)> {
        let mut routed = Vec::new();
        while self.round.rules.has_attacks()
            && let Some(&sent) = self.round.sides[from].sent().get(self.sides[from].routed)
        {
            let number = self.sides[from].routed;
            self.sides[from].routed += 1;
            let is_target =
                |&to: &usize| self.round.are_opponents(from, to) && self.sides[to].exit.is_none();
            let targets: Vec<usize> = (0..self.sides.len()).filter(is_target).collect();
            if !targets.is_empty() {
                let to = targets[draw_target(self.round.seed, from, number, targets.len())];
                let ms = Freeze::round_ms(&self.sides[from].freezes, sent.ms.into()) as u32;
                let hit = Hit { from: from as u8, to: to as u8, rows: sent.rows, ms };
                routed.extend(self.forward(hit, now).map(|attack| (to, attack)));
            }
        }
        routed
    }

    /// It is `None` if the target's handicap takes all of the attack.
    fn forward(&mut self, mut hit: Hit, now: Ms) -> Option<Attack> {
        let is_for_two = self.is_for_two();
        let target = &mut self.sides[usize::from(hit.to)];
        let share = 100 - u32::from(self.round.players[usize::from(hit.to)].handicap);
        target.owed += u32::from(hit.rows) * share;
        hit.rows = (target.owed / 100) as u8;
        target.owed %= 100;
        if hit.rows == 0 {
            return None;
        }
        let at = target.clock.read(now);
        // Two sides share a clock. Among more, the target's may be behind, and must not hold it up.
        let ms =
            if is_for_two { hit.ms } else { hit.ms.saturating_sub(target.frozen_ms()).min(at) };
        let attack = Attack { number: target.incoming.len() as u16, rows: hit.rows, ms };
        target.incoming.push(Forwarded { from: hit.from, attack, at });
        self.round.hits.push(hit);
        Some(attack)
    }

    /// The attacks that were forwarded to a side, and have not arrived in its stream.
    pub(crate) fn unacknowledged(&self, side: usize) -> impl Iterator<Item = Attack> {
        let waiting = &self.sides[side].incoming[self.round.sides[side].arrived()..];
        waiting.iter().map(|forwarded| forwarded.attack)
    }

    /// What has been played since the last call. Only steps that were accepted are in it, so that
    /// every mirror matches the server's game.
    pub(crate) fn take_news(&mut self) -> Option<ToClient> {
        self.unrelayed_since.take()?;
        let mut batches = Vec::new();
        for (index, (state, side)) in self.sides.iter_mut().zip(&self.round.sides).enumerate() {
            let reached = (side.step_count(), side.clock());
            if state.relayed != reached {
                batches.push((index as u8, side.batch(state.relayed.0, MAX_STEPS)));
                state.relayed = reached;
            }
        }
        let hits = self.round.hits[self.hits_relayed..].to_vec();
        self.hits_relayed = self.round.hits.len();
        (!batches.is_empty()).then_some(ToClient::Steps { batches, hits })
    }
}
