//! When a round is over, and how it came out.

use fourfall_engine::{Cause, Seat};
use fourfall_protocol::Ms;
use fourfall_protocol::round::group_digest;
use fourfall_protocol::wire::{
    Concession, Decision, DuelDecision, Exit, Freeze, GroupDecision, SideResult,
};

use super::state::Referee;
use crate::placing::{self, Contender};

/// How a round came out. Its lists are by side.
pub(crate) struct Ruling {
    pub(crate) places: Vec<u8>,
    pub(crate) winners: Vec<usize>,
    /// For each top-out, the side that caused it.
    pub(crate) knock_outs: Vec<usize>,
    pub(crate) boards: Vec<String>,
    pub(crate) cause: Option<Cause>,
    pub(crate) ms: u64,
    pub(crate) digest: u32,
}

impl Referee {
    /// Takes a side out of the round, unless it is out already.
    pub(crate) fn concede(&mut self, side: usize, exit: Exit, now: Ms) {
        let ms = self.clock.read(now);
        self.sides[side].exit.get_or_insert((exit, ms));
    }

    /// Whether nothing that may still come could change the result.
    pub(crate) fn is_decided(&self, is_away: impl Fn(u8) -> bool) -> bool {
        if self.sides.iter().all(|side| side.exit.is_none()) {
            return false;
        }
        if !self.round.is_duel() {
            return placing::is_settled(&self.round, &self.contenders(is_away));
        }
        // Without a top-out, the exit is a concession.
        let Some(ms) = self.round.first_end_ms() else { return true };
        self.sides.iter().zip(&self.round.sides).all(|(state, side)| {
            is_away(state.controller) || state.exit.is_some() || side.clock() > ms
        })
    }

    fn contenders(&self, is_away: impl Fn(u8) -> bool) -> Vec<Contender> {
        let mut contenders = Vec::with_capacity(self.sides.len());
        for (state, side) in self.sides.iter().zip(&self.round.sides) {
            let reached = || Freeze::round_ms(&state.freezes, side.clock().into()) as u32;
            contenders.push(Contender {
                exit: state.exit.map(|(exit, _)| exit),
                lasted_ms: state.exit.map_or_else(reached, |(_, ms)| ms),
                is_away: is_away(state.controller),
            });
        }
        contenders
    }

    /// It is `None` for a duel that nobody has lost.
    pub(crate) fn decide(&mut self, now: Ms) -> Option<Ruling> {
        if self.round.is_duel() { self.decide_duel() } else { Some(self.decide_group(now)) }
    }

    /// It ends at its first top-out. With none, a concession ends it at the winner's clock.
    fn decide_duel(&mut self) -> Option<Ruling> {
        let conceded = Seat::BOTH.into_iter().find_map(|seat| {
            let concession = match self.sides[seat as usize].exit? {
                (Exit::Resigned, _) => Concession::Resigned(seat.into()),
                (Exit::Forfeited(_), _) => Concession::Forfeited(seat.into()),
                _ => return None,
            };
            Some((concession, self.round.sides[seat.other() as usize].clock()))
        });
        let mut decision = DuelDecision {
            steps: [0, 1].map(|side| self.round.sides[side].step_count() as u32),
            ms: self.round.first_end_ms().or(conceded.map(|(_, ms)| ms))?,
            concession: conceded.map(|(concession, _)| concession),
            digest: 0,
        };
        let conclusion = self.round.conclude_duel(&decision)?;
        let verdict = conclusion.verdict?;
        decision.digest = conclusion.digest;
        self.decision = Some(Decision::Duel(decision));
        let mut knock_outs = self.knock_outs();
        knock_outs.retain(|side| conclusion.winners.contains(side));
        Some(Ruling {
            boards: conclusion.games.iter().map(|game| game.board().to_string()).collect(),
            places: conclusion.places,
            winners: conclusion.winners,
            knock_outs,
            cause: Some(verdict.cause),
            ms: verdict.ms,
            digest: decision.digest,
        })
    }

    /// Each side ends where its stream stands.
    fn decide_group(&mut self, now: Ms) -> Ruling {
        let placed = placing::places(&self.round, &self.contenders(|_| false));
        let mut sides = Vec::new();
        for (index, &(place, has_won)) in placed.iter().enumerate() {
            let side = &self.round.sides[index];
            let (steps, ms) = (side.step_count() as u32, side.clock());
            let freezes = self.sides[index].freezes.clone();
            sides.push(SideResult { steps, ms, place, has_won, freezes });
        }
        let games = || self.round.sides.iter().map(|side| side.game());
        let digest = group_digest(games());
        let ruling = Ruling {
            places: placed.iter().map(|&(place, _)| place).collect(),
            winners: (0..placed.len()).filter(|&side| placed[side].1).collect(),
            knock_outs: self.knock_outs(),
            boards: games().map(|game| game.board().to_string()).collect(),
            cause: None,
            ms: self.clock(now).into(),
            digest,
        };
        self.decision = Some(Decision::Group(GroupDecision { sides, digest }));
        ruling
    }

    fn knock_outs(&self) -> Vec<usize> {
        let attacker = |exit| match exit {
            Some((Exit::ToppedOut { by }, _)) => by.map(usize::from),
            _ => None,
        };
        self.sides.iter().filter_map(|side| attacker(side.exit)).collect()
    }
}
