//! Telling the clients, and the server's list, how the room stands.

use std::sync::Arc;

use fourfall_protocol::Ms;
use fourfall_protocol::api::ListedRoom;
use fourfall_protocol::limits::{IDLE_HEARTBEAT_MS, MAX_PAUSE_MS, SILENCE_TIMEOUT_MS};
use fourfall_protocol::wire::{Message, Occupant, RoomState, Stage, ToClient};

use super::state::{Player, Room, RoomPhase, connections};
use crate::referee::Referee;

/// For a player who is ready or in a match, whose client soon takes silence for a lost connection.
const MATCH_HEARTBEAT_MS: Ms = SILENCE_TIMEOUT_MS / 4;
/// With more than two sides, steps are gathered for this long, and go to everyone in one message.
const GROUP_RELAY_MS: Ms = 30;

fn occupant(player: &Player) -> Occupant {
    let Player { seat, bot, ready, team, handicap, side, standing, .. } = *player;
    let (name, is_away) = (player.name.clone(), player.is_away());
    Occupant { seat, name, bot, ready, is_away, team, handicap, side, standing }
}

impl Room {
    /// Its entry in the server's list, if the host has asked for one.
    pub fn listing(&self) -> Option<ListedRoom> {
        let host = self.player(self.host?).filter(|_| self.settings.is_listed)?;
        let setup = self.rules.setup();
        Some(ListedRoom {
            code: self.code.clone(),
            host: host.name.clone(),
            mode: setup.mode.name().into(),
            sheet: setup.sheet().map(|sheet| sheet.name().into()),
            form: self.settings.form,
            players: self.players.len() as u8,
            seats: self.settings.seats,
            is_playing: self.is_in_match(),
        })
    }

    pub(super) fn relay_if_due(&mut self, now: Ms) {
        let is_due = |referee: &Referee| {
            let wait = if referee.is_for_two() { 0 } else { GROUP_RELAY_MS };
            referee.unrelayed_since.is_some_and(|since| now >= since + wait)
        };
        if self.referee.as_ref().is_some_and(is_due) {
            self.relay(now);
        }
    }

    fn relay(&mut self, now: Ms) {
        let Some(referee) = &mut self.referee else { return };
        let Some(news) = referee.take_news() else { return };
        let ToClient::Steps { batches, hits } = &news else { return };
        let bytes: Arc<[u8]> = news.encode().into();
        // Only a duel's clients can do without its hits.
        let has_hits = !hits.is_empty() && !referee.round.is_duel();
        for (seat, connection) in connections(&mut self.players, &mut self.spectators) {
            let is_theirs = |&(side, _): &(u8, _)| Some(referee.controller(side.into())) == seat;
            if !connection.needs_round && (has_hits || !batches.iter().all(is_theirs)) {
                connection.send_shared(&news, &bytes, now);
            }
        }
    }

    pub(super) fn broadcast_state(&mut self, now: Ms) {
        // A state may say that a side is out, or be followed by all of the round so far.
        self.relay(now);
        self.needs_broadcast = false;
        let shared = RoomState {
            code: self.code.clone(),
            settings: self.settings.clone(),
            you: None,
            host: self.host,
            bot_driver: self.bot_driver,
            players: self.players.iter().map(occupant).collect(),
            spectators: self.spectators.len() as u32,
            wins: self.wins[..self.settings.seats.into()].to_vec(),
            stage: self.stage(now),
            is_last_round: self.is_last_round,
            sides: self.referee.as_ref().map(Referee::statuses).unwrap_or_default(),
            decision: self.referee.as_ref().and_then(|referee| referee.decision.clone()),
        };
        for (seat, connection) in connections(&mut self.players, &mut self.spectators) {
            let mut state = Box::new(RoomState { you: seat, ..shared.clone() });
            if let (Stage::Running { .. }, Some(referee)) = (&state.stage, &self.referee)
                && let Some(own) = referee.stage(seat, now)
            {
                state.stage = own;
            }
            let needs_round = std::mem::take(&mut connection.needs_round);
            let Some(referee) = self.referee.as_ref().filter(|_| needs_round) else {
                connection.send(&ToClient::Room(state, None), now);
                continue;
            };
            connection.send(&ToClient::Room(state, Some(Box::new(referee.round.state()))), now);
            // Attacks that were on their way may have been lost with an earlier connection.
            for side in seat.into_iter().flat_map(|seat| referee.live_sides_of(seat)) {
                for attack in referee.unacknowledged(side) {
                    connection.send(&ToClient::Attack { side: side as u8, attack }, now);
                }
            }
        }
    }

    pub(super) fn send_heartbeats(&mut self, now: Ms) {
        for index in 0..self.players.len() {
            let is_keen = self.players[index].ready || self.is_competing(&self.players[index]);
            let interval = if is_keen { MATCH_HEARTBEAT_MS } else { IDLE_HEARTBEAT_MS };
            if let Some(connection) = &mut self.players[index].connection {
                connection.send_heartbeat_if_due(interval, now);
            }
        }
        for guest in &mut self.spectators {
            guest.connection.send_heartbeat_if_due(IDLE_HEARTBEAT_MS, now);
        }
    }

    /// As a spectator sees it.
    fn stage(&self, now: Ms) -> Stage {
        let paused = |player: &Player| Stage::Paused {
            dropped: player.seat,
            left_ms: (player.seen_at + MAX_PAUSE_MS).saturating_sub(now) as u32,
        };
        match &self.phase {
            RoomPhase::Lobby => Stage::Lobby,
            RoomPhase::MatchOver(result) => Stage::MatchOver(result.clone()),
            RoomPhase::Round => {
                let running = self.referee.as_ref().and_then(|referee| referee.stage(None, now));
                running
                    .or_else(|| self.longest_absent().map(paused))
                    .unwrap_or(Stage::BetweenRounds)
            }
            RoomPhase::BetweenRounds { .. } => {
                self.awaited_player().map_or(Stage::BetweenRounds, paused)
            }
        }
    }
}
