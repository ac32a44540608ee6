//! One round as the server sees it: its clock, the attacks on their way, and the decision.

use fourfall_engine::Seat;
use fourfall_protocol::limits::MAX_LAG_MS;
use fourfall_protocol::round::{Conclusion, Round};
use fourfall_protocol::wire::{Attack, Batch, Concession, Decision, Stage, StepKind};
use fourfall_protocol::{Forfeit, Ms};

const MAX_LAG: u32 = MAX_LAG_MS as u32;

pub(super) struct Referee {
    pub(super) round: Round,
    /// What the round's clock reads until `starts_at`.
    start_value: u32,
    /// When the latest countdown ends. `None` is a pause.
    starts_at: Option<Ms>,
    /// For each receiving seat, the round's clock when each attack was forwarded to it.
    forwarded_at: [Vec<u32>; 2],
    pub(super) decision: Option<Decision>,
}

impl Referee {
    pub(super) fn new(round: Round, starts_at: Ms) -> Self {
        Self {
            round,
            start_value: 0,
            starts_at: Some(starts_at),
            forwarded_at: Default::default(),
            decision: None,
        }
    }

    pub(super) fn clock(&self, now: Ms) -> u32 {
        self.start_value + self.starts_at.map_or(0, |start| now.saturating_sub(start) as u32)
    }

    /// `None` in a pause.
    pub(super) fn stage(&self, now: Ms) -> Option<Stage> {
        let in_ms = self.starts_at?.saturating_sub(now) as u32;
        Some(Stage::Running { clock: self.clock(now), in_ms })
    }

    /// Returns whether the clock was running.
    pub(super) fn pause(&mut self, now: Ms) -> bool {
        self.start_value = self.clock(now);
        self.starts_at.take().is_some()
    }

    /// Returns whether the clock was paused.
    pub(super) fn resume(&mut self, starts_at: Ms) -> bool {
        let was_paused = self.starts_at.is_none();
        self.starts_at.get_or_insert(starts_at);
        was_paused
    }

    /// Plays a batch up to the first step that breaks the rules.
    pub(super) fn play_batch(&mut self, seat: Seat, batch: &Batch, now: Ms) -> Result<(), Forfeit> {
        for step in &batch.steps {
            self.play(seat, step.ms, Some(step.kind), now)?;
        }
        self.play(seat, batch.clock, None, now)
    }

    fn play(
        &mut self,
        seat: Seat,
        ms: u32,
        step: Option<StepKind>,
        now: Ms,
    ) -> Result<(), Forfeit> {
        if ms > self.clock(now) + MAX_LAG {
            return Err(Forfeit::BrokeRules);
        }
        let next_attack = self.unacknowledged(seat).first().copied();
        if let Some(StepKind::Arrival { number, rows }) = step {
            let is_expected =
                |attack: Attack| attack.number == number && attack.rows == rows && attack.ms <= ms;
            if !next_attack.is_some_and(is_expected) {
                return Err(Forfeit::BrokeRules);
            }
        }
        let is_alive = self.round.side(seat).top_out_ms().is_none();
        if is_alive && next_attack.is_some_and(|attack| ms > self.arrival_deadline(seat, attack)) {
            return Err(Forfeit::Lagged);
        }
        self.round.sides[seat as usize].play(ms, step, &mut |_| {}).map_err(|_| Forfeit::BrokeRules)
    }

    /// A pause restarts the wait, since the attack may have been lost with the connection.
    fn arrival_deadline(&self, to: Seat, attack: Attack) -> u32 {
        let forwarded_at = self.forwarded_at[to as usize][usize::from(attack.number)];
        forwarded_at.max(attack.ms).max(self.start_value) + MAX_LAG
    }

    /// Returns the new attacks on a side, and notes that they are forwarded now.
    pub(super) fn forward_attacks(&mut self, to: Seat, now: Ms) -> &[Attack] {
        let clock = self.clock(now);
        let sent = self.round.side(to.other()).sent();
        let forwarded_at = &mut self.forwarded_at[to as usize];
        let new = &sent[forwarded_at.len()..];
        forwarded_at.resize(sent.len(), clock);
        new
    }

    /// The attacks that were forwarded to a side, and have not arrived in its stream.
    pub(super) fn unacknowledged(&self, to: Seat) -> &[Attack] {
        let range = self.round.side(to).arrived()..self.forwarded_at[to as usize].len();
        &self.round.side(to.other()).sent()[range]
    }

    pub(super) fn is_lagging(&self, seat: Seat, now: Ms) -> bool {
        let side = self.round.side(seat);
        let is_running = self.starts_at.is_some_and(|start| start <= now);
        // A side that stopped short of a pause catches up as the round goes on.
        is_running
            && side.top_out_ms().is_none()
            && side.clock().max(self.start_value) + MAX_LAG < self.clock(now)
    }

    /// Whether a side has topped out, and nothing can come to show that the other did so first.
    /// A player who is away is not waited for.
    pub(super) fn is_decided(&self, is_away: impl Fn(Seat) -> bool) -> bool {
        let Some(ms) = self.round.first_top_out_ms() else { return false };
        Seat::BOTH.into_iter().all(|seat| {
            let side = self.round.side(seat);
            is_away(seat) || side.top_out_ms().is_some() || side.clock() > ms
        })
    }

    /// Ends the round at its first top-out. With none, a concession ends it at the winner's clock.
    pub(super) fn decide(&mut self, concession: Option<Concession>) -> Option<Conclusion> {
        let conceded_at =
            concession.map(|(Concession::Resigned(seat) | Concession::Forfeited(seat))| {
                self.round.side(Seat::from(seat).other()).clock()
            });
        let mut decision = Decision {
            steps: self.round.sides.each_ref().map(|side| side.step_count() as u32),
            ms: self.round.first_top_out_ms().or(conceded_at)?,
            concession,
            digest: 0,
        };
        let conclusion = self.round.conclude(&decision)?;
        decision.digest = conclusion.digest;
        self.decision = Some(decision);
        Some(conclusion)
    }
}
