//! What happens to a room from outside: clients come, send messages and go, and time passes.

use axum::body::Bytes;
use fourfall_engine::Seat;
use fourfall_protocol::limits::{MAX_STEPS, SILENCE_TIMEOUT_MS};
use fourfall_protocol::wire::{Batch, Concession, Hello, Message, ToClient, ToServer};
use fourfall_protocol::{Forfeit, Ms, Name, Want};

use super::state::{Room, RoomPhase, SeatedPlayer, connections};
use crate::limits::{MAX_SHEET_ROUND_MS, MAX_SPECTATORS, ROOM_TIMEOUT_MS};
use crate::rooms::connection::{ClientConnection, ConnectionId};

const CLOSED: &str = "the room has closed";
const ROUND_TOO_LONG: &str = "the room has closed, as a round went past the limit of an hour";

impl Room {
    /// Lets a client in, as a player or a spectator. An error is the message to send it.
    pub(crate) fn enter(
        &mut self,
        hello: Hello,
        connection: ClientConnection,
        now: Ms,
    ) -> Result<(), String> {
        if self.is_closed {
            return Err(CLOSED.into());
        }
        let Hello { key, name, want } = hello;
        let wants_seat = !matches!(want, Want::Watch(_));
        if let Some(seat) = self.seat_where(|player| player.key == key) {
            // The client may have seen its old connection fail before we did.
            self.drop_player(seat, now);
            self.update(now);
            let player = self.players[seat as usize].as_mut().ok_or(CLOSED)?;
            player.connection = Some(connection);
            player.seen_at = now;
        } else if wants_seat && let Some(seat) = self.seat_for_newcomer(&name) {
            self.players[seat as usize] = Some(SeatedPlayer::new(key, name, connection, now));
            self.phase = RoomPhase::Lobby;
            self.wins = [0, 0];
            self.referee = None;
        } else if self.spectators.len() < MAX_SPECTATORS {
            self.spectators.push(connection);
        } else {
            return Err(format!("the room is at its limit of {MAX_SPECTATORS} spectators"));
        }
        self.needs_broadcast = true;
        self.update(now);
        Ok(())
    }

    /// A spectator's messages are ignored.
    pub(crate) fn receive(&mut self, id: ConnectionId, message: ToServer, now: Ms) {
        let is_in_match = self.is_in_match();
        let Some(seat) = self.seat_of(id) else { return };
        let Some(player) = &mut self.players[seat as usize] else { return };
        player.seen_at = now;
        let is_current = |round| self.phase == RoomPhase::Round && round == self.round_number;
        match message {
            ToServer::Ready { ready, handling } if !is_in_match => {
                self.needs_broadcast |= player.ready != ready;
                player.ready = ready;
                player.handling = handling;
            }
            ToServer::Steps { round, batch } if is_current(round) => {
                self.relay_steps(seat, &batch, now);
            }
            ToServer::Resign { round } if is_current(round) => {
                self.end_round(Some(Concession::Resigned(seat.into())), now);
            }
            ToServer::Leave => {
                self.forfeit(seat, Forfeit::Left, now);
                self.free_seat(seat);
            }
            _ => {}
        }
        self.update(now);
    }

    pub(crate) fn disconnect(&mut self, id: ConnectionId, now: Ms) {
        if let Some(seat) = self.seat_of(id) {
            self.drop_player(seat, now);
        }
        self.drop_spectators(|connection| connection.id == id);
        self.update(now);
    }

    /// Returns whether the room is still open.
    pub(crate) fn tick(&mut self, now: Ms) -> bool {
        let is_in_match = self.is_in_match();
        let is_lost = |player: &SeatedPlayer| {
            let is_silent = is_in_match && now >= player.seen_at + SILENCE_TIMEOUT_MS;
            player
                .connection
                .as_ref()
                .is_some_and(|connection| is_silent || connection.is_cut_off())
        };
        while let Some(seat) = self.seat_where(is_lost) {
            self.drop_player(seat, now);
        }
        self.drop_spectators(ClientConnection::is_cut_off);
        self.update(now);
        self.send_heartbeats(now);

        let is_deserted = self.players.iter().all(Option::is_none);
        if is_deserted || now >= self.last_active_at + ROOM_TIMEOUT_MS {
            self.close(CLOSED, now);
        } else if self.is_round_too_long(now) {
            self.close(ROUND_TOO_LONG, now);
        }
        !self.is_closed
    }

    fn is_round_too_long(&self, now: Ms) -> bool {
        let clock = self.current_referee().map_or(0, |referee| referee.clock(now));
        self.rules.setup().sheet().is_some() && Ms::from(clock) >= MAX_SHEET_ROUND_MS
    }

    fn close(&mut self, reason: &str, now: Ms) {
        for (_, connection) in connections(&mut self.players, &mut self.spectators) {
            connection.send(&ToClient::Refused(reason.into()), now);
        }
        self.players = [None, None];
        self.spectators.clear();
        self.is_closed = true;
    }

    fn seat_for_newcomer(&self, name: &Name) -> Option<Seat> {
        // A reloaded page has a new key. Outside a match, its name is enough to get its seat back.
        let own_seat =
            self.seat_where(|player| player.connection.is_none() && player.name == *name);
        if own_seat.is_some() && !self.is_in_match() {
            return own_seat;
        }
        Seat::BOTH.into_iter().find(|&seat| self.player(seat).is_none())
    }

    fn seat_of(&self, id: ConnectionId) -> Option<Seat> {
        self.seat_where(|player| {
            player.connection.as_ref().is_some_and(|connection| connection.id == id)
        })
    }

    /// Ends a player's connection, but keeps the seat for them.
    fn drop_player(&mut self, seat: Seat, now: Ms) {
        let is_in_match = self.is_in_match();
        let Some(player) = &mut self.players[seat as usize] else { return };
        if player.connection.take().is_some() {
            player.ready = false;
            player.seen_at = now;
            if is_in_match {
                player.drops += 1;
            }
            self.needs_broadcast = true;
            tracing::info!(room = %self.code, name = %player.name, is_in_match, "player dropped");
        }
    }

    fn drop_spectators(&mut self, should_drop: impl Fn(&ClientConnection) -> bool) {
        let before = self.spectators.len();
        self.spectators.retain(|connection| !should_drop(connection));
        self.needs_broadcast |= self.spectators.len() != before;
    }

    /// Plays a player's steps, and sends them to everyone else, with any attacks to the opponent.
    fn relay_steps(&mut self, seat: Seat, batch: &Batch, now: Ms) {
        let Some(referee) = &mut self.referee else { return };
        let old_step_count = referee.round.side(seat).step_count();
        let old_clock = referee.round.side(seat).clock();
        let result = referee.play_batch(seat, batch, now);

        // Relay only the steps that were accepted, so that every mirror matches the server's game.
        let played = referee.round.side(seat).batch(old_step_count, MAX_STEPS);
        if !played.steps.is_empty() {
            self.last_active_at = now;
        }
        let has_advanced = !played.steps.is_empty() || played.clock != old_clock;
        let steps = Bytes::from(ToClient::Steps(seat.into(), played).encode());
        let attacks = referee.forward_attacks(seat.other(), now);
        for (to, connection) in connections(&mut self.players, &mut self.spectators) {
            if has_advanced && to != Some(seat) {
                connection.send_encoded(steps.clone(), now);
            }
            if to == Some(seat.other()) {
                for &attack in attacks {
                    connection.send(&ToClient::Attack(attack), now);
                }
            }
        }
        if let Err(why) = result {
            self.forfeit(seat, why, now);
        }
    }
}
