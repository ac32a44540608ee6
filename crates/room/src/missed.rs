//! Rounds that ended while their players were away, kept after the seat or the room has gone.

use std::collections::VecDeque;
use std::sync::Arc;

use fourfall_protocol::wire::{Dialect, FinishedRound, Forfeit, Hello, Step, ToClient};
use fourfall_protocol::{Ms, RoomCode};

use crate::connection::Connection;
use crate::limits::{MAX_MISSED_BYTES, MAX_MISSED_ROUNDS};

/// A round that one of its players has not yet said that they have.
pub struct MissedRound {
    pub(crate) round: Arc<FinishedRound>,
    pub(crate) side: u8,
    pub(crate) forfeit: Option<Forfeit>,
}

impl MissedRound {
    fn message(&self) -> ToClient {
        let round = Box::new(FinishedRound::clone(&self.round));
        ToClient::Missed { round, side: self.side, forfeit: self.forfeit }
    }

    pub(crate) fn send(&self, connection: &mut Connection, now: Ms) {
        connection.send(&self.message(), now);
    }

    fn bytes(&self) -> usize {
        let steps: usize = self.round.state.sides.iter().map(|side| side.steps.len()).sum();
        steps * size_of::<Step>() + self.round.rules.len()
    }
}

/// The oldest make way for new ones.
#[derive(Default)]
pub struct MissedRounds {
    /// Each with its room and its player's key.
    rounds: VecDeque<(RoomCode, u64, MissedRound)>,
    bytes: usize,
}

impl MissedRounds {
    pub fn add(&mut self, room: RoomCode, key: u64, round: MissedRound) {
        self.bytes += round.bytes();
        self.rounds.push_back((room, key, round));
        while self.bytes > MAX_MISSED_BYTES || self.rounds.len() > MAX_MISSED_ROUNDS {
            self.remove(0);
        }
    }

    /// The next message to send before any other answer to this hello.
    pub fn take(&mut self, hello: &Hello, dialect: Dialect) -> Option<Vec<u8>> {
        let is_theirs = |(room, key, _): &(RoomCode, u64, MissedRound)| {
            *key == hello.key && Some(room) == hello.want.code()
        };
        let index = self.rounds.iter().position(is_theirs)?;
        dialect.write_to_client(&self.remove(index)?.message())
    }

    fn remove(&mut self, index: usize) -> Option<MissedRound> {
        let (_, _, round) = self.rounds.remove(index)?;
        self.bytes -= round.bytes();
        Some(round)
    }
}
