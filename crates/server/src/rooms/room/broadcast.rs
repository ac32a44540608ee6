//! Telling the clients how the room stands.

use fourfall_protocol::Ms;
use fourfall_protocol::limits::{IDLE_HEARTBEAT_MS, MAX_PAUSE_MS, SILENCE_TIMEOUT_MS};
use fourfall_protocol::wire::{Occupant, RoomState, Stage, ToClient};

use super::state::{Absence, Room, RoomPhase, SeatedPlayer, connections};

/// For a player who is ready or in a match, whose client soon takes silence for a lost connection.
const MATCH_HEARTBEAT_MS: Ms = SILENCE_TIMEOUT_MS / 4;

impl Room {
    pub(super) fn broadcast_state(&mut self, now: Ms) {
        self.needs_broadcast = false;
        let occupant =
            |player: &SeatedPlayer| Occupant { name: player.name.clone(), ready: player.ready };
        let state = RoomState {
            code: self.code.clone(),
            you: None,
            players: self.players.each_ref().map(|player| player.as_ref().map(occupant)),
            spectators: self.spectators.len() as u32,
            first_to: self.first_to,
            wins: self.wins,
            stage: self.stage(now),
            decision: self.referee.as_ref().and_then(|referee| referee.decision),
        };
        for (seat, connection) in connections(&mut self.players, &mut self.spectators) {
            let state = Box::new(RoomState { you: seat.map(Into::into), ..state.clone() });
            let needs_round = std::mem::take(&mut connection.needs_round);
            if needs_round && let Some(referee) = &self.referee {
                connection.send(&ToClient::Room(state, Some(Box::new(referee.round.state()))), now);
                // Attacks that were on their way may have been lost with an earlier connection.
                if let Some(seat) = seat {
                    for &attack in referee.unacknowledged(seat) {
                        connection.send(&ToClient::Attack(attack), now);
                    }
                }
            } else {
                connection.send(&ToClient::Room(state, None), now);
            }
        }
    }

    pub(super) fn send_heartbeats(&mut self, now: Ms) {
        let is_in_match = self.is_in_match();
        for player in self.players.iter_mut().flatten() {
            let interval =
                if is_in_match || player.ready { MATCH_HEARTBEAT_MS } else { IDLE_HEARTBEAT_MS };
            if let Some(connection) = &mut player.connection {
                connection.send_heartbeat_if_due(interval, now);
            }
        }
        for connection in &mut self.spectators {
            connection.send_heartbeat_if_due(IDLE_HEARTBEAT_MS, now);
        }
    }

    fn stage(&self, now: Ms) -> Stage {
        let running = self.referee.as_ref().and_then(|referee| referee.stage(now));
        match (self.phase, running) {
            (RoomPhase::Lobby, _) => Stage::Lobby,
            (RoomPhase::MatchOver { winner, forfeit }, _) => {
                Stage::MatchOver { winner: winner.into(), forfeit }
            }
            (RoomPhase::Round, Some(running)) => running,
            (RoomPhase::Round, None) | (RoomPhase::BetweenRounds { .. }, _) => {
                let Some(Absence { seat, since }) = self.longest_absence() else {
                    return Stage::BetweenRounds;
                };
                let left_ms = (since + MAX_PAUSE_MS).saturating_sub(now) as u32;
                Stage::Paused { dropped: seat.into(), left_ms }
            }
        }
    }
}
