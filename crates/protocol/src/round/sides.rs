//! The sides of a round together.

use fourfall_engine::Start;

use super::side::{BadStream, Side};
use crate::RoomRules;
use crate::limits::{MAX_ROUND_STEPS, MAX_SEATS, MAX_STEPS};
use crate::wire::{Hit, RoundPlayer, RoundState};

#[derive(Clone, Debug)]
pub struct Round {
    pub number: u32,
    pub rules: RoomRules,
    pub seed: u64,
    unix_ms: u64,
    pub players: Vec<RoundPlayer>,
    pub sides: Vec<Side>,
    /// In the order in which the server sent them on.
    pub hits: Vec<Hit>,
}

impl Round {
    pub fn new(rules: &RoomRules, state: RoundState) -> Result<Self, BadStream> {
        let RoundState { number, seed, unix_ms, players, sides: batches, hits } = state;
        let count = players.len();
        if !(2..=MAX_SEATS.into()).contains(&count) || batches.len() != count {
            return Err(BadStream);
        }
        let rules = rules.clone();
        let mut round =
            Self { number, rules, seed, unix_ms, players, sides: Vec::new(), hits: Vec::new() };
        round.add_hits(&hits)?;
        for (index, batch) in batches.iter().enumerate() {
            let mut side = Side::new(&round.start(index), MAX_STEPS.min(MAX_ROUND_STEPS / count));
            side.play_batch(batch, &mut |_| {})?;
            round.sides.push(side);
        }
        Ok(round)
    }

    pub fn state(&self) -> RoundState {
        let sides = self.sides.iter().map(|side| side.batch(0, MAX_STEPS)).collect();
        let Self { number, seed, unix_ms, .. } = *self;
        let (players, hits) = (self.players.clone(), self.hits.clone());
        RoundState { number, seed, unix_ms, players, sides, hits }
    }

    pub(crate) fn add_hits(&mut self, hits: &[Hit]) -> Result<(), BadStream> {
        if hits.iter().any(|hit| usize::from(hit.from.max(hit.to)) >= self.players.len()) {
            return Err(BadStream);
        }
        self.hits.extend(hits);
        Ok(())
    }

    /// Whether it is two sides that attack each other on equal terms. The engine judges such a
    /// round itself, and every release can read its replay.
    pub fn is_duel(&self) -> bool {
        self.sides.len() == 2
            && self.rules.has_attacks()
            && self.players.iter().all(|player| player.handicap == 0)
    }

    pub fn are_opponents(&self, first: usize, second: usize) -> bool {
        let [first_team, second_team] = [first, second].map(|side| self.players[side].team);
        first != second && (first_team.is_none() || first_team != second_team)
    }

    /// The time of the earliest ending in the steps known so far.
    pub fn first_end_ms(&self) -> Option<u32> {
        self.sides.iter().filter_map(Side::end_ms).min()
    }

    pub(super) fn start(&self, side: usize) -> Start {
        let mut setup = self.rules.setup().clone();
        setup.seed = self.seed;
        setup.handling = self.players[side].handling.into();
        Start::new(setup, self.unix_ms)
    }
}
