//! From the lobby through the rounds of a match, and back.

use fourfall_protocol::limits::{MAX_DROPS, MAX_PAUSE_MS};
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::{Batch, Dialect, Exit, Form, RoundPlayer, RoundState};
use fourfall_protocol::{Forfeit, Ms};

use super::state::{Player, Room, RoomPhase, absence_test, connections};
use crate::limits::MAX_ROUND_MS;
use crate::referee::Referee;

const COUNTDOWN_MS: Ms = 3_000;

impl Room {
    /// Does all that is due, and tells everyone what changed.
    pub(super) fn update(&mut self, now: Ms) {
        // Judge a top-out first, so that a lost connection cannot change its result.
        self.end_round_if_decided(now);
        while let Some((seat, why)) = self.due_forfeit(now) {
            self.forfeit(seat, why, now);
        }
        match self.phase {
            RoomPhase::Round => {
                if let Some(referee) = &mut self.referee {
                    self.needs_broadcast |=
                        referee.follow_absences(absence_test(&self.players), now);
                }
            }
            RoomPhase::BetweenRounds { .. } if self.is_last_round || !self.has_enough_players() => {
                self.end_match_early();
            }
            RoomPhase::BetweenRounds { .. } if self.awaited_player().is_some() => {
                self.wait_between_rounds(now);
            }
            RoomPhase::BetweenRounds { until } if now >= until => self.start_round(now),
            RoomPhase::BetweenRounds { .. } => {}
            RoomPhase::Lobby | RoomPhase::MatchOver(_) => {
                if self.players.iter().all(|player| player.ready || player.is_away()) {
                    self.start_match(now);
                }
            }
        }
        if self.needs_broadcast {
            self.broadcast_state(now);
        } else {
            self.relay_if_due(now);
        }
    }

    fn end_round_if_decided(&mut self, now: Ms) {
        let is_over = |referee: &Referee| {
            Ms::from(referee.clock(now)) >= MAX_ROUND_MS
                || referee.is_decided(absence_test(&self.players))
        };
        if self.current_referee().is_some_and(is_over) {
            self.end_round(now);
        }
    }

    fn due_forfeit(&self, now: Ms) -> Option<(u8, Forfeit)> {
        if let Some(seat) = self.seat_where(|player| player.drops > MAX_DROPS) {
            return Some((seat, Forfeit::DroppedTooOften));
        }
        if let Some(player) = self.longest_absent()
            && now >= player.seen_at + MAX_PAUSE_MS
        {
            return Some((player.seat, Forfeit::StayedAway));
        }
        Some((self.current_referee()?.lagging_seat(now)?, Forfeit::Lagged))
    }

    /// Takes a seat out of the match, and its sides out of the round. A top-out that has already
    /// happened still decides a duel.
    pub(super) fn forfeit(&mut self, seat: u8, why: Forfeit, now: Ms) {
        let is_lost = |referee: &Referee| {
            referee.round.is_duel()
                && referee.round.first_end_ms().is_some()
                && referee.live_sides_of(seat).next().is_some()
        };
        if self.current_referee().is_some_and(is_lost) {
            self.end_round(now);
        }
        let (is_in_match, is_in_round) = (self.is_in_match(), self.is_in_round());
        let mut own_side = None;
        if let Some(player) = self.player_mut(seat) {
            player.drops = 0;
            own_side = player.side.map(usize::from);
            if is_in_match {
                let is_unlucky = !matches!(why, Forfeit::Left | Forfeit::BrokeRules);
                player.was_cut_off = std::mem::take(&mut player.ready) && is_unlucky;
                self.last_forfeit = Some((seat, why));
                self.needs_broadcast = true;
            }
        }
        let Some(referee) = self.referee.as_mut().filter(|_| is_in_round) else { return };
        // Their own side goes first, so that it loses a duel against a bot that they play.
        let sides: Vec<usize> = own_side.into_iter().chain(referee.live_sides_of(seat)).collect();
        for side in sides {
            if let Some(referee) = &mut self.referee
                && referee.decision.is_none()
            {
                referee.concede(side, Exit::Forfeited(why), now);
                if referee.round.is_duel() {
                    self.end_round_if_decided(now);
                }
            }
        }
    }

    /// Does nothing unless enough players are ready.
    pub(super) fn start_match(&mut self, now: Ms) {
        if self.has_enough_players() {
            self.wins = Default::default();
            self.last_active_at = now;
            self.start_round(now);
        }
    }

    /// The player whose game is to play the bots: the host, if they can.
    fn choose_bot_driver(&self) -> Option<u8> {
        let can_drive =
            |player: &&Player| player.connection.is_some() && player.dialect == Dialect::Current;
        let drivers = self.players.iter().filter(can_drive);
        let best = drivers.min_by_key(|player| (!player.ready, Some(player.seat) != self.host));
        best.map(|player| player.seat)
    }

    /// If everyone who is ready is on one team, the last of them changes sides.
    fn split_lone_team(&mut self) {
        let Some(team) = self.line_up().next().map(|player| player.team) else { return };
        if self.line_up().all(|player| player.team == team)
            && let Some(last) = self.players.iter_mut().rfind(|player| player.ready)
        {
            last.team = 1 - team;
        }
    }

    fn start_round(&mut self, now: Ms) {
        let bot_driver = self.choose_bot_driver();
        if bot_driver.is_none() && self.line_up().any(|player| player.bot.is_some()) {
            return;
        }
        let has_teams = self.settings.form == Form::Teams;
        if has_teams {
            self.split_lone_team();
        }
        let mut entrants = Vec::new();
        for seat in 0..self.settings.seats {
            let Some(player) = self.line_up().find(|player| player.seat == seat) else { continue };
            let Player { handling, bot, handicap, .. } = *player;
            let (name, team) = (player.name.clone(), has_teams.then_some(player.team));
            entrants.push(RoundPlayer { seat, name, handling, bot, team, handicap });
        }
        self.forget_round();
        for player in &mut self.players {
            player.side = entrants.iter().position(|it| it.seat == player.seat).map(|it| it as u8);
            if !player.is_away() {
                player.seen_at = now;
            }
            if self.settings.seats > 2 {
                player.drops = 0;
            }
        }
        self.round_number += 1;
        let state = RoundState {
            number: self.round_number,
            seed: (self.next_seed)(),
            unix_ms: self.epoch_unix_ms + now + COUNTDOWN_MS,
            sides: vec![Batch::default(); entrants.len()],
            players: entrants,
            hits: Vec::new(),
        };
        let round = Round::new(&self.rules, state).expect("it has two sides or more, and no steps");
        self.referee = Some(Referee::new(round, bot_driver.unwrap_or(0), now + COUNTDOWN_MS));
        self.bot_driver = bot_driver;
        self.last_forfeit = None;
        self.set_phase(RoomPhase::Round);
        for (_, connection) in connections(&mut self.players, &mut self.spectators) {
            connection.needs_round = true;
        }
    }
}
