//! From the lobby through the rounds of a match, and back.

use fourfall_engine::Seat;
use fourfall_protocol::limits::{MAX_DROPS, MAX_PAUSE_MS};
use fourfall_protocol::round::{Conclusion, Round};
use fourfall_protocol::wire::{Concession, RoundPlayer, RoundState};
use fourfall_protocol::{Forfeit, Ms};

use super::state::{Absence, Room, RoomPhase, connections};
use crate::limits::SEAT_TIMEOUT_MS;
use crate::rooms::referee::Referee;
use crate::system::unix_ms;

const COUNTDOWN_MS: Ms = 3_000;
const COUNTDOWN_AFTER_PAUSE_MS: Ms = 2_000;
const BETWEEN_ROUNDS_MS: Ms = 2_500;

impl Room {
    /// Does all that is due, and tells everyone what changed.
    pub(super) fn update(&mut self, now: Ms) {
        // Judge a top-out first, so that a lost connection cannot change its result.
        let is_away = |seat| self.player(seat).is_none_or(|player| player.connection.is_none());
        if self.current_referee().is_some_and(|referee| referee.is_decided(is_away)) {
            self.end_round(None, now);
        }
        if let Some((seat, why)) = self.due_forfeit(now) {
            self.forfeit(seat, why, now);
        }
        match self.phase {
            RoomPhase::Round => self.pause_or_resume(now),
            RoomPhase::BetweenRounds { .. } if self.longest_absence().is_some() => {
                self.phase = RoomPhase::BetweenRounds { until: now + BETWEEN_ROUNDS_MS };
            }
            RoomPhase::BetweenRounds { until } if now >= until => self.start_round(now),
            RoomPhase::BetweenRounds { .. } => {}
            RoomPhase::Lobby | RoomPhase::MatchOver { .. } => self.wait_for_match(now),
        }
        if self.needs_broadcast {
            self.broadcast_state(now);
        }
    }

    /// The referee of a round that is still being played.
    pub(super) fn current_referee(&self) -> Option<&Referee> {
        if self.phase == RoomPhase::Round { self.referee.as_ref() } else { None }
    }

    fn due_forfeit(&self, now: Ms) -> Option<(Seat, Forfeit)> {
        if let Some(seat) = self.seat_where(|player| player.drops > MAX_DROPS) {
            Some((seat, Forfeit::DroppedTooOften))
        } else if let Some(Absence { seat, since }) = self.longest_absence() {
            (now >= since + MAX_PAUSE_MS).then_some((seat, Forfeit::StayedAway))
        } else {
            let referee = self.current_referee()?;
            let seat = Seat::BOTH.into_iter().find(|&seat| referee.is_lagging(seat, now))?;
            Some((seat, Forfeit::Lagged))
        }
    }

    fn pause_or_resume(&mut self, now: Ms) {
        let is_anyone_away = self.longest_absence().is_some();
        let Some(referee) = &mut self.referee else { return };
        // There is no pause after a top-out, since the other side only has to reach that moment.
        self.needs_broadcast |= if is_anyone_away && referee.round.first_top_out_ms().is_none() {
            referee.pause(now)
        } else {
            referee.resume(now + COUNTDOWN_AFTER_PAUSE_MS)
        };
    }

    fn wait_for_match(&mut self, now: Ms) {
        if let Some(Absence { seat, since }) = self.longest_absence()
            && now >= since + SEAT_TIMEOUT_MS
        {
            self.free_seat(seat);
        }
        if self.players.iter().all(|player| player.as_ref().is_some_and(|player| player.ready)) {
            for player in self.players.iter_mut().flatten() {
                player.ready = false;
                player.drops = 0;
                player.seen_at = now;
            }
            self.wins = [0, 0];
            self.last_active_at = now;
            self.start_round(now);
        }
    }

    fn start_round(&mut self, now: Ms) {
        let [Some(first), Some(second)] = &self.players else { return };
        self.round_number += 1;
        let round = Round::new(
            &self.rules,
            RoundState {
                number: self.round_number,
                seed: (self.next_seed)(),
                unix_ms: unix_ms() + COUNTDOWN_MS,
                players: [first, second].map(|player| RoundPlayer {
                    name: player.name.clone(),
                    handling: player.handling,
                }),
                sides: Default::default(),
            },
        );
        self.referee = Some(Referee::new(round.expect("it has no steps yet"), now + COUNTDOWN_MS));
        self.set_phase(RoomPhase::Round);
        for (_, connection) in connections(&mut self.players, &mut self.spectators) {
            connection.needs_round = true;
        }
    }

    pub(super) fn end_round(&mut self, concession: Option<Concession>, now: Ms) {
        self.decide_round(concession, now);
        let has_won = |seat: &Seat| self.wins[*seat as usize] >= self.first_to;
        if let Some(winner) = Seat::BOTH.into_iter().find(has_won) {
            self.end_match(winner, None);
        }
    }

    fn decide_round(&mut self, concession: Option<Concession>, now: Ms) {
        if self.phase != RoomPhase::Round {
            return;
        }
        let Some(referee) = &mut self.referee else { return };
        let Some(Conclusion { verdict, games, digest, .. }) = referee.decide(concession) else {
            return;
        };
        tracing::info!(
            room = %self.code,
            round = self.round_number,
            winner = verdict.winner.map(|seat| referee.round.name(seat).as_str()),
            cause = %verdict.cause,
            ms = verdict.ms,
            digest,
            first_board = %games[0].board(),
            second_board = %games[1].board(),
            "round over"
        );
        self.set_phase(RoomPhase::BetweenRounds { until: now + BETWEEN_ROUNDS_MS });
        if let Some(winner) = verdict.winner {
            self.wins[winner as usize] += 1;
        }
    }

    /// Makes `seat` lose the match, unless a top-out that has already happened decides it.
    pub(super) fn forfeit(&mut self, seat: Seat, why: Forfeit, now: Ms) {
        if self.current_referee().is_some_and(|referee| referee.round.first_top_out_ms().is_some())
        {
            self.end_round(None, now);
        }
        if self.is_in_match() {
            self.decide_round(Some(Concession::Forfeited(seat.into())), now);
            self.end_match(seat.other(), Some(why));
        }
    }

    fn end_match(&mut self, winner: Seat, forfeit: Option<Forfeit>) {
        let name = self.player(winner).map(|player| player.name.as_str());
        let why = forfeit.map(tracing::field::debug);
        tracing::info!(room = %self.code, winner = name, forfeit = why, "match over");
        self.set_phase(RoomPhase::MatchOver { winner, forfeit });
        for player in self.players.iter_mut().flatten() {
            player.drops = 0;
        }
    }
}
