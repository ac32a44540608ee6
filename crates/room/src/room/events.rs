//! What happens to a room from outside: clients send messages and go, and time passes.

use fourfall_protocol::limits::SILENCE_TIMEOUT_MS;
use fourfall_protocol::wire::{Batch, Exit, ToClient, ToServer};
use fourfall_protocol::{Ms, Refusal};

use super::state::{Guest, Player, Room, connections};
use crate::connection::ConnectionId;
use crate::limits::{MAX_ROUND_MS, ROOM_TIMEOUT_MS, SEAT_TIMEOUT_MS};
use crate::note::Note;

impl Room {
    pub fn receive(&mut self, id: ConnectionId, message: ToServer, now: Ms) {
        match self.seat_of(id) {
            Some(seat) => self.receive_from_player(seat, message, now),
            None if message == ToServer::TakeSeat => self.seat_spectator(id, now),
            None => return,
        }
        self.update(now);
    }

    fn receive_from_player(&mut self, seat: u8, message: ToServer, now: Ms) {
        // In a room of two seats, the only way out of a match is to leave.
        let can_change_mind = !self.is_in_match() || self.settings.seats > 2;
        let current_round = self.current_referee().map(|referee| referee.round.number);
        let is_host = self.host == Some(seat);
        let Some(player) = self.player_mut(seat) else { return };
        player.seen_at = now;
        match message {
            ToServer::Ready { ready, handling } if can_change_mind => {
                (player.handling, player.was_cut_off) = (handling, false);
                self.needs_broadcast |= std::mem::replace(&mut player.ready, ready) != ready;
            }
            ToServer::Steps { round, batches } if Some(round) == current_round => {
                for (side, batch) in batches {
                    self.play_steps(seat, side.into(), &batch, now);
                }
            }
            ToServer::Resign { round } if Some(round) == current_round => {
                if let (Some(side), Some(referee)) = (player.side, &mut self.referee) {
                    referee.concede(side.into(), Exit::Resigned, now);
                    self.needs_broadcast = true;
                }
            }
            ToServer::Kept { round } => {
                player.missed.retain(|missed| missed.round.state.number != round);
            }
            ToServer::Leave => self.give_up_seat(seat, now),
            ToServer::Order(order) if is_host => self.obey(seat, order, now),
            _ => {}
        }
    }

    /// Plays a side's steps, and sends any attacks straight to their targets.
    fn play_steps(&mut self, seat: u8, side: usize, batch: &Batch, now: Ms) {
        let Some(referee) = self.referee.as_mut().filter(|it| it.decision.is_none()) else {
            return;
        };
        if !referee.live_sides_of(seat).any(|own| own == side) {
            return;
        }
        let result = referee.play_batch(side, batch, now);
        if !batch.steps.is_empty() {
            self.last_active_at = now;
        }
        for (to, attack) in referee.route_attacks(side, now) {
            let target = self.players.iter_mut().find(|it| it.seat == referee.controller(to));
            if let Some(connection) = target.and_then(|player| player.connection.as_mut()) {
                connection.send(&ToClient::Attack { side: to as u8, attack }, now);
            }
        }
        self.needs_broadcast |= referee.note_ending(side);
        if let Err(why) = result {
            self.forfeit(seat, why, now);
        }
    }

    fn seat_spectator(&mut self, id: ConnectionId, now: Ms) {
        let Some(index) = self.spectators.iter().position(|it| it.connection.id() == id) else {
            return;
        };
        let Some(seat) = self.free_seat() else { return };
        let mut guest = self.spectators.remove(index);
        self.needs_broadcast = true;
        if guest.is_name_taken {
            guest.connection.send(&ToClient::Refused(Refusal::NameTaken), now);
        } else if self.seat_where(|player| player.key == Some(guest.key)).is_some() {
            guest.connection.send(&ToClient::Refused(Refusal::SeatInUse), now);
        } else {
            self.seat_guest(seat, guest, now);
        }
    }

    pub fn disconnect(&mut self, id: ConnectionId, now: Ms) {
        if let Some(seat) = self.seat_of(id) {
            self.drop_player(seat, now);
        }
        self.drop_spectators(|guest| guest.connection.id() == id);
        self.update(now);
    }

    /// Call it every few tens of milliseconds.
    pub fn tick(&mut self, now: Ms) {
        while let Some(seat) = self.seat_where(|player| self.is_lost(player, now)) {
            self.drop_player(seat, now);
        }
        let is_gone = |player: &Player| player.is_away() && now >= player.seen_at + SEAT_TIMEOUT_MS;
        // A player keeps the seat until the round that they were in has a result to give them.
        let is_in_round = self.is_in_round();
        while let Some(seat) =
            self.seat_where(|it| is_gone(it) && !(is_in_round && it.side.is_some()))
        {
            self.give_up_seat(seat, now);
        }
        self.drop_spectators(|guest| guest.connection.is_cut_off());
        self.update(now);
        self.send_heartbeats(now);
    }

    fn is_lost(&self, player: &Player, now: Ms) -> bool {
        let is_silent = || now >= player.seen_at + SILENCE_TIMEOUT_MS && self.is_competing(player);
        player.connection.as_ref().is_some_and(|connection| connection.is_cut_off() || is_silent())
    }

    fn drop_spectators(&mut self, should_drop: impl Fn(&Guest) -> bool) {
        let before = self.spectators.len();
        self.spectators.retain(|guest| !should_drop(guest));
        self.needs_broadcast |= self.spectators.len() != before;
    }

    /// Why a server should close the room now, if it should.
    pub fn reason_to_close(&self, now: Ms) -> Option<Refusal> {
        let is_deserted = self.players.iter().all(|player| player.bot.is_some());
        let round_ms = self.current_referee().map_or(0, |referee| referee.clock(now));
        if is_deserted || now >= self.last_active_at + ROOM_TIMEOUT_MS {
            Some(Refusal::Closed)
        } else {
            // Any round but a duel has been ended by now.
            (Ms::from(round_ms) >= MAX_ROUND_MS).then_some(Refusal::RoundTooLong)
        }
    }

    pub fn close(&mut self, reason: &Refusal, now: Ms) {
        for (_, connection) in connections(&mut self.players, &mut self.spectators) {
            connection.send(&ToClient::Refused(reason.clone()), now);
        }
        for Player { key, missed, .. } in self.players.drain(..) {
            let Some(key) = key else { continue };
            self.notes.extend(missed.into_iter().map(|round| Note::Missed { key, round }));
        }
        self.spectators.clear();
        self.return_to_lobby();
        self.is_closed = true;
    }
}
