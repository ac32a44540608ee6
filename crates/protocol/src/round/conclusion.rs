//! Playing a round again as far as the server's decision lets it go.

use fourfall_engine::{Cause, Game, Origin, Recording, Replay, Seat, Verdict};

use super::side::{Marks, end_ms};
use super::sides::Round;
use crate::group::{Entrant, GroupRound};
use crate::wire::{Concession, Decision, DuelDecision, GroupDecision};

/// A round that has been cut off. Its lists are by side.
#[derive(Clone, Debug)]
pub struct Conclusion {
    /// With the player's own marks of assistance, which the digest leaves out.
    pub replay: Replay,
    pub games: Vec<Game>,
    /// From 1.
    pub places: Vec<u8>,
    /// There are none in a draw.
    pub winners: Vec<usize>,
    /// Only a duel has one.
    pub verdict: Option<Verdict>,
    pub digest: u32,
}

impl Round {
    /// It is `None` unless the result is the server's own. A group's replay has `own_side` first.
    pub fn conclude(&self, decision: &Decision, own_side: usize) -> Option<Conclusion> {
        let (conclusion, digest) = match decision {
            Decision::Duel(duel) => (self.conclude_duel(duel)?, duel.digest),
            Decision::Group(group) => (self.conclude_group(group, own_side)?, group.digest),
        };
        (conclusion.digest == digest).then_some(conclusion)
    }

    /// A side that was ahead is wound back, and one that was behind runs on with no input.
    pub fn conclude_duel(&self, decision: &DuelDecision) -> Option<Conclusion> {
        if !self.is_duel() {
            return None;
        }
        let shared = self.play_duel_again(decision, Marks::Without)?;
        if !self.sides.iter().any(|side| side.has_marks()) {
            return Some(shared);
        }
        Some(Conclusion { replay: self.play_duel_again(decision, Marks::With)?.replay, ..shared })
    }

    fn play_duel_again(&self, decision: &DuelDecision, marks: Marks) -> Option<Conclusion> {
        let record_until = |ms| {
            [0, 1].map(|side| {
                self.sides[side].record(self.start(side), decision.steps[side], ms, marks)
            })
        };
        let mut sides = record_until(decision.ms);
        let first_top_out = sides.iter().filter_map(|side| end_ms(side.game())).min();
        if let Some(earlier) = first_top_out
            && earlier < decision.ms
        {
            sides = record_until(earlier);
        }
        let games: Vec<Game> = sides.iter().map(|side| side.game().clone()).collect();
        let conceded = decision.concession.map(|concession| match concession {
            Concession::Resigned(seat) => (seat.into(), Cause::Resignation),
            Concession::Forfeited(seat) => (seat.into(), Cause::Forfeit),
        });
        let names = [0, 1].map(|side| self.players[side].name.as_str());
        let replay = Replay::of_remote_round(names, sides, conceded).ok()?;
        let verdict = replay.round()?.verdict()?;
        let place = |seat: Seat| if verdict.winner == Some(seat.other()) { 2 } else { 1 };
        Some(Conclusion {
            digest: duel_digest(&replay, &games),
            places: Seat::BOTH.map(place).into(),
            winners: Vec::from_iter(verdict.winner.map(|seat| seat as usize)),
            verdict: Some(verdict),
            replay,
            games,
        })
    }

    fn conclude_group(&self, decision: &GroupDecision, own_side: usize) -> Option<Conclusion> {
        if decision.sides.len() != self.sides.len() || own_side >= self.sides.len() {
            return None;
        }
        let mut recordings: Vec<Recording> = Vec::new();
        let mut entrants = Vec::new();
        for (side, (result, player)) in decision.sides.iter().zip(&self.players).enumerate() {
            let mut start = self.start(side);
            start.origin = Origin::Match;
            recordings.push(self.sides[side].record(start, result.steps, result.ms, Marks::With));
            entrants.push(Entrant {
                name: player.name.clone(),
                bot: player.bot,
                team: player.team,
                handicap: player.handicap,
                place: result.place,
                has_won: result.has_won,
                freezes: result.freezes.clone(),
            });
        }
        let games: Vec<Game> = recordings.iter().map(|side| side.game().clone()).collect();
        let sides = recordings.iter().map(Recording::replay).collect();
        let group = GroupRound { entrants, hits: self.hits.clone(), sides, own_side };
        Some(Conclusion {
            replay: group.replay(),
            digest: group_digest(&games),
            games,
            places: decision.sides.iter().map(|result| result.place).collect(),
            winners: (0..self.sides.len()).filter(|&side| decision.sides[side].has_won).collect(),
            verdict: None,
        })
    }
}

fn duel_digest(replay: &Replay, games: &[Game]) -> u32 {
    // A file ends with its own CRC-32, and including that would give every file the same digest.
    const FILE_CHECKSUM_BYTES: usize = 4;

    let bytes = replay.to_bytes();
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&bytes[..bytes.len() - FILE_CHECKSUM_BYTES]);
    for game in games {
        hasher.update(game.board().to_string().as_bytes());
    }
    hasher.finalize()
}

/// The server takes it from the games that it has played all along, and so need not play them again.
pub fn group_digest<'a>(games: impl IntoIterator<Item = &'a Game>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for game in games {
        hasher.update(game.board().to_string().as_bytes());
        hasher.update(&game.stats().score.to_le_bytes());
        hasher.update(&game.stats().pieces.to_le_bytes());
    }
    hasher.finalize()
}
