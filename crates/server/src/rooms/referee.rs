//! One round as the server sees it: its clock, the attacks on their way, and the decision.

use fourfall_engine::Seat;
use fourfall_protocol::limits::MOST_LAG;
use fourfall_protocol::round::{Conclusion, Round};
use fourfall_protocol::wire::{Act, Attack, Batch, Concession, Decision, Stage, Step};
use fourfall_protocol::{Forfeit, Ms};

const LAG: u32 = MOST_LAG as u32;

pub(super) struct Referee {
    pub(super) round: Round,
    /// The clock reads `base` until the moment `from`, and stands still if there is none.
    base: u32,
    from: Option<Ms>,
    /// For each receiver, the clock when each attack was passed on.
    routed: [Vec<u32>; 2],
    pub(super) decision: Option<Decision>,
}

impl Referee {
    pub(super) fn new(round: Round, from: Ms) -> Self {
        Self { round, base: 0, from: Some(from), routed: Default::default(), decision: None }
    }

    fn clock(&self, now: Ms) -> u32 {
        self.base + self.from.map_or(0, |from| now.saturating_sub(from) as u32)
    }

    /// `None` in a pause.
    pub(super) fn stage(&self, now: Ms) -> Option<Stage> {
        let in_ms = self.from?.saturating_sub(now) as u32;
        Some(Stage::Running { clock: self.clock(now), in_ms })
    }

    /// Says whether that changed anything.
    pub(super) fn pause(&mut self, now: Ms) -> bool {
        self.base = self.clock(now);
        self.from.take().is_some()
    }

    /// Says whether that changed anything.
    pub(super) fn resume(&mut self, from: Ms) -> bool {
        let was_paused = self.from.is_none();
        self.from.get_or_insert(from);
        was_paused
    }

    /// Plays a batch, as far as it keeps to the rules.
    pub(super) fn hear(&mut self, seat: Seat, batch: &Batch, now: Ms) -> Result<(), Forfeit> {
        let latest = self.clock(now) + LAG;
        let steps = batch.steps.iter().map(|&Step { ms, act }| (ms, Some(act)));
        for (ms, act) in steps.chain([(batch.clock, None)]) {
            let owed = self.owed(seat).first().copied();
            let is_true = |number, rows| {
                owed.is_some_and(|owed| (owed.number, owed.rows) == (number, rows) && owed.ms <= ms)
            };
            if ms > latest
                || matches!(act, Some(Act::Arrival { number, rows }) if !is_true(number, rows))
            {
                return Err(Forfeit::BrokeRules);
            }
            // A pause gives an attack its time afresh, since it may have been lost with the line.
            let due = owed.map(|owed| {
                self.routed[seat as usize][usize::from(owed.number)].max(owed.ms).max(self.base)
                    + LAG
            });
            let side = &mut self.round.sides[seat as usize];
            if side.end().is_none() && due.is_some_and(|due| ms > due) {
                return Err(Forfeit::Lagged);
            }
            side.play(ms, act, &mut |_| {}).map_err(|_| Forfeit::BrokeRules)?;
        }
        Ok(())
    }

    /// The attacks on a side that are yet to be passed on.
    pub(super) fn route(&mut self, to: Seat, now: Ms) -> &[Attack] {
        let (clock, sent) = (self.clock(now), self.round.side(to.other()).sent());
        let routed = &mut self.routed[to as usize];
        let fresh = &sent[routed.len()..];
        routed.resize(sent.len(), clock);
        fresh
    }

    /// The attacks that were passed on to a side, and have not arrived in its stream.
    pub(super) fn owed(&self, to: Seat) -> &[Attack] {
        let range = self.round.side(to).arrived()..self.routed[to as usize].len();
        &self.round.side(to.other()).sent()[range]
    }

    pub(super) fn lags(&self, seat: Seat, now: Ms) -> bool {
        let side = self.round.side(seat);
        let is_running = self.from.is_some_and(|from| from <= now);
        // A side that stopped short of a pause catches up as the round goes on.
        is_running && side.end().is_none() && side.clock().max(self.base) + LAG < self.clock(now)
    }

    /// Whether a side has topped out, and nothing can come to show that the other did so first.
    /// A player who is away is not waited for.
    pub(super) fn is_settled(&self, away: [bool; 2]) -> bool {
        self.round.knock_out().is_some_and(|ms| {
            let mut sides = self.round.sides.iter().zip(away);
            sides.all(|(side, is_away)| is_away || side.end().is_some() || side.clock() > ms)
        })
    }

    /// Ends the round at its knock-out or else, by the concession, where the other side has got to.
    pub(super) fn decide(&mut self, concession: Option<Concession>) -> Option<Conclusion> {
        let conceded_at =
            concession.map(|(Concession::Resigned(seat) | Concession::Forfeited(seat))| {
                self.round.side(Seat::from(seat).other()).clock()
            });
        let mut decision = Decision {
            steps: self.round.sides.each_ref().map(|side| side.step_count() as u32),
            ms: self.round.knock_out().or(conceded_at)?,
            concession,
            digest: 0,
        };
        let conclusion = self.round.conclude(&decision)?;
        decision.digest = conclusion.digest;
        self.decision = Some(decision);
        Some(conclusion)
    }
}
