//! From the lobby through the rounds of a match, and back.

use fourfall_engine::Seat;
use fourfall_protocol::limits::{LONGEST_PAUSE, MOST_DROPS};
use fourfall_protocol::round::{Conclusion, Round};
use fourfall_protocol::wire::{Concession, RoundState};
use fourfall_protocol::{Forfeit, Ms};

use super::{Phase, Referee, Room};
use crate::limits::SEAT_KEPT;

const COUNTDOWN: Ms = 3_000;
const COUNTDOWN_AFTER_PAUSE: Ms = 2_000;
const BETWEEN_ROUNDS: Ms = 2_500;

impl Room {
    /// Does all that is due, and tells everyone what changed.
    pub(super) fn settle(&mut self, now: Ms) {
        // A knock-out comes first, so that no trouble with a line can undo it.
        let away = self.players.each_ref().map(|p| p.as_ref().is_none_or(|p| p.line.is_none()));
        if self.live_referee().is_some_and(|referee| referee.is_settled(away)) {
            self.end_round(None, now);
        }
        if let Some((seat, why)) = self.offender(now) {
            self.forfeit(seat, why, now);
        }
        match self.phase {
            Phase::Round => self.pause_or_resume(now),
            Phase::BetweenRounds { .. } if self.longest_away().is_some() => {
                self.phase = Phase::BetweenRounds { until: now + BETWEEN_ROUNDS };
            }
            Phase::BetweenRounds { until } if now >= until => self.start_round(now),
            Phase::BetweenRounds { .. } => {}
            Phase::Lobby | Phase::MatchOver { .. } => self.wait_for_match(now),
        }
        if std::mem::take(&mut self.has_news) {
            self.tell_news(now);
        }
    }

    fn live_referee(&self) -> Option<&Referee> {
        self.referee.as_ref().filter(|_| self.phase == Phase::Round)
    }

    fn offender(&self, now: Ms) -> Option<(Seat, Forfeit)> {
        if let Some(seat) = self.seat_where(|player| player.drops > MOST_DROPS) {
            Some((seat, Forfeit::DroppedTooOften))
        } else if let Some((seat, since)) = self.longest_away() {
            (now >= since + LONGEST_PAUSE).then_some((seat, Forfeit::StayedAway))
        } else {
            let referee = self.live_referee()?;
            Seat::BOTH.into_iter().find(|&seat| referee.lags(seat, now)).zip(Some(Forfeit::Lagged))
        }
    }

    fn pause_or_resume(&mut self, now: Ms) {
        let is_anyone_away = self.longest_away().is_some();
        let Some(referee) = &mut self.referee else { return };
        // After a top-out, the other side only has to reach that moment.
        self.has_news |= if is_anyone_away && referee.round.knock_out().is_none() {
            referee.pause(now)
        } else {
            referee.resume(now + COUNTDOWN_AFTER_PAUSE)
        };
    }

    fn wait_for_match(&mut self, now: Ms) {
        if let Some((seat, _)) = self.longest_away().filter(|&(_, since)| now >= since + SEAT_KEPT)
        {
            (self.players[seat as usize], self.has_news) = (None, true);
        }
        if self.players.iter().all(|player| player.as_ref().is_some_and(|player| player.ready)) {
            for player in self.players.iter_mut().flatten() {
                (player.ready, player.drops, player.seen_at) = (false, 0, now);
            }
            (self.wins, self.busy_at) = ([0, 0], now);
            self.start_round(now);
        }
    }

    fn start_round(&mut self, now: Ms) {
        let [Some(first), Some(second)] = &self.players else { return };
        self.rounds += 1;
        let round = Round::new(RoundState {
            number: self.rounds,
            seed: (self.seeds)(),
            unix_ms: crate::unix_ms() + COUNTDOWN,
            players: [first, second].map(|player| (player.name.clone(), player.handling)),
            sides: Default::default(),
        });
        self.referee = Some(Referee::new(round.expect("it has no steps yet"), now + COUNTDOWN));
        (self.phase, self.has_news) = (Phase::Round, true);
        self.lines().for_each(|(_, line)| line.lacks_round = true);
    }

    pub(super) fn end_round(&mut self, concession: Option<Concession>, now: Ms) {
        self.decide_round(concession, now);
        if let Some(winner) = self.wins.iter().position(|&wins| wins >= self.first_to) {
            self.end_match(Seat::BOTH[winner], None);
        }
    }

    fn decide_round(&mut self, concession: Option<Concession>, now: Ms) {
        let Some(referee) = self.referee.as_mut().filter(|_| self.phase == Phase::Round) else {
            return;
        };
        let Some(Conclusion { verdict, games, digest, .. }) = referee.decide(concession) else {
            return;
        };
        tracing::info!(
            room = %self.code,
            round = self.rounds,
            winner = verdict.winner.map(|seat| referee.round.name(seat).as_str()),
            cause = %verdict.cause,
            ms = verdict.ms,
            digest,
            first_board = %games[0].board(),
            second_board = %games[1].board(),
            "round over"
        );
        (self.phase, self.has_news) = (Phase::BetweenRounds { until: now + BETWEEN_ROUNDS }, true);
        if let Some(winner) = verdict.winner {
            self.wins[winner as usize] += 1;
        }
    }

    /// Loses the match, unless a knock-out that has already happened decides it.
    pub(super) fn forfeit(&mut self, seat: Seat, why: Forfeit, now: Ms) {
        if self.live_referee().is_some_and(|referee| referee.round.knock_out().is_some()) {
            self.end_round(None, now);
        }
        if self.is_in_match() {
            self.decide_round(Some(Concession::Forfeited(seat.into())), now);
            self.end_match(seat.other(), Some(why));
        }
    }

    fn end_match(&mut self, winner: Seat, forfeit: Option<Forfeit>) {
        let name = self.players[winner as usize].as_ref().map(|player| player.name.as_str());
        let why = forfeit.map(tracing::field::debug);
        tracing::info!(room = %self.code, winner = name, forfeit = why, "match over");
        (self.phase, self.has_news) = (Phase::MatchOver { winner, forfeit }, true);
        self.players.iter_mut().flatten().for_each(|player| player.drops = 0);
    }
}
