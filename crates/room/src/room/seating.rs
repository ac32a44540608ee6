//! Taking, keeping and giving up seats.

use fourfall_protocol::limits::MAX_SPECTATORS;
use fourfall_protocol::wire::{Dialect, Standing, ToClient, WireHandling};
use fourfall_protocol::{Forfeit, Ms, Name, Refusal, Want};

use super::state::{Departed, Guest, Player, Room};
use crate::limits::MAX_REMEMBERED;
use crate::note::Note;

impl Room {
    /// Lets a client in, as a player or a spectator.
    pub fn enter(&mut self, guest: Guest, want: &Want, now: Ms) -> Result<(), Refusal> {
        if self.is_closed {
            return Err(Refusal::Closed);
        }
        if self.removed.contains(&guest.key) {
            return Err(Refusal::Removed);
        }
        if guest.connection.dialect == Dialect::Version1 && !self.suits_version_1() {
            return Err(Refusal::NeedsNewerGame);
        }
        let own_player = self.own_seat(&guest).and_then(|seat| self.player(seat));
        match (want, own_player.map(|player| (player.seat, player.is_away()))) {
            (Want::Watch(_), _) => self.add_spectator(guest)?,
            (Want::Return(_), None) => return Err(Refusal::NoSeat),
            (Want::Return(_), Some((_, false))) => return Err(Refusal::SeatInUse),
            (_, Some((seat, _))) => self.return_to_seat(seat, guest, now)?,
            (_, None) if guest.is_name_taken => return Err(Refusal::NameTaken),
            (_, None) => match self.free_seat() {
                Some(seat) => self.seat_guest(seat, guest, now),
                None => self.add_spectator(guest)?,
            },
        }
        self.needs_broadcast = true;
        self.update(now);
        Ok(())
    }

    fn own_seat(&self, guest: &Guest) -> Option<u8> {
        // A game of version 1 has a new key after a reload. Outside a match, its name is enough.
        let has_name = |player: &Player| {
            let are_old = [player.dialect, guest.connection.dialect] == [Dialect::Version1; 2];
            are_old && player.is_away() && player.name == guest.name && !self.is_in_match()
        };
        self.seat_where(|player| player.key == Some(guest.key))
            .or_else(|| self.seat_where(has_name))
    }

    /// A seat from the latest round comes last, so that its result can stay in view.
    pub(super) fn free_seat(&self) -> Option<u8> {
        let free = (0..self.settings.seats).filter(|&seat| self.player(seat).is_none());
        free.min_by_key(|&seat| self.was_in_latest_round(seat))
    }

    fn was_in_latest_round(&self, seat: u8) -> bool {
        let Some(referee) = &self.referee else { return false };
        referee.round.players.iter().any(|player| player.seat == seat)
    }

    fn add_spectator(&mut self, guest: Guest) -> Result<(), Refusal> {
        if self.spectators.len() >= MAX_SPECTATORS {
            return Err(Refusal::TooManySpectators);
        }
        self.spectators.push(guest);
        Ok(())
    }

    fn return_to_seat(&mut self, seat: u8, guest: Guest, now: Ms) -> Result<(), Refusal> {
        // Either the client has seen its old connection fail before we did, or it is a new window.
        self.send_off(seat, Refusal::SeatInUse, now);
        self.update(now);
        let is_in_match = self.is_in_match();
        let player = self.player_mut(seat).ok_or(Refusal::Closed)?;
        let Guest { key, name, is_name_taken, handling, mut connection } = guest;
        for missed in &player.missed {
            missed.send(&mut connection, now);
        }
        if !is_in_match && !is_name_taken {
            player.name = name;
        }
        // Version 1 tells its handling only as it gets ready.
        if connection.dialect == Dialect::Current {
            player.handling = handling;
        }
        player.ready |= std::mem::take(&mut player.was_cut_off);
        (player.key, player.dialect, player.seen_at) = (Some(key), connection.dialect, now);
        player.connection = Some(connection);
        Ok(())
    }

    /// Whoever sits down during a match plays its next round.
    pub(super) fn seat_guest(&mut self, mut seat: u8, guest: Guest, now: Ms) {
        let Guest { key, name, handling, mut connection, .. } = guest;
        let earlier = self.departed.iter().position(|departed| departed.key == key);
        let earlier = earlier.and_then(|index| self.departed.remove(index));
        let mut side = None;
        match &earlier {
            Some(departed)
                if departed.side.is_some()
                    && !self.is_in_round()
                    && self.player(departed.seat).is_none() =>
            {
                (seat, side) = (departed.seat, departed.side);
            }
            _ => self.clear_seat(seat),
        }
        connection.needs_round = true;
        let player = Player {
            key: Some(key),
            ready: self.is_in_match(),
            dialect: connection.dialect,
            connection: Some(connection),
            standing: earlier.map(|departed| departed.standing).unwrap_or_default(),
            side,
            ..self.new_player(seat, name, handling, now)
        };
        self.players.push(player);
        self.host.get_or_insert(seat);
        self.needs_broadcast = true;
    }

    /// Takes away what a seat's last player has left on it.
    pub(super) fn clear_seat(&mut self, seat: u8) {
        self.wins[usize::from(seat)] = 0;
        for departed in self.departed.iter_mut().filter(|departed| departed.seat == seat) {
            departed.side = None;
        }
        if !self.is_in_match() && self.was_in_latest_round(seat) {
            self.return_to_lobby();
        }
    }

    /// They join the smaller team.
    pub(super) fn new_player(
        &self,
        seat: u8,
        name: Name,
        handling: WireHandling,
        now: Ms,
    ) -> Player {
        let first_team = self.players.iter().filter(|player| player.team == 0).count();
        Player {
            seat,
            key: None,
            name,
            bot: None,
            handling,
            ready: false,
            connection: None,
            dialect: Dialect::Current,
            seen_at: now,
            drops: 0,
            was_cut_off: false,
            team: u8::from(2 * first_team > self.players.len()),
            handicap: 0,
            standing: Standing::default(),
            side: None,
            missed: Vec::new(),
        }
    }

    /// Ends a player's connection with this reason, but keeps the seat for them.
    pub(super) fn send_off(&mut self, seat: u8, why: Refusal, now: Ms) {
        if let Some(connection) = self.player_mut(seat).and_then(|it| it.connection.as_mut()) {
            connection.send(&ToClient::Refused(why), now);
        }
        self.drop_player(seat, now);
    }

    /// Ends a player's connection, but keeps the seat for them.
    pub(super) fn drop_player(&mut self, seat: u8, now: Ms) {
        let is_in_match = self.player(seat).is_some_and(|player| self.is_competing(player));
        let Some(player) = self.player_mut(seat) else { return };
        if player.connection.take().is_some() {
            player.ready &= is_in_match;
            player.seen_at = now;
            player.drops += u8::from(is_in_match);
            let name = player.name.clone();
            self.notes.push(Note::PlayerDropped { name, is_in_match });
            self.needs_broadcast = true;
        }
    }

    /// A host's place goes to the next person in the queue, if possible one who is there.
    pub(super) fn give_up_seat(&mut self, seat: u8, now: Ms) {
        if self.player(seat).is_some_and(|player| self.is_competing(player)) {
            self.forfeit(seat, Forfeit::Left, now);
        }
        let Some(index) = self.players.iter().position(|player| player.seat == seat) else {
            return;
        };
        let Player { key, side, standing, missed, .. } = self.players.remove(index);
        if let Some(key) = key {
            self.notes.extend(missed.into_iter().map(|round| Note::Missed { key, round }));
            if self.departed.len() == MAX_REMEMBERED {
                self.departed.pop_front();
            }
            self.departed.push_back(Departed { key, seat, side, standing });
        }
        if self.host == Some(seat) {
            let people = self.players.iter().filter(|player| player.bot.is_none());
            let next = people.min_by_key(|it| (it.is_away(), it.dialect == Dialect::Version1));
            self.host = next.map(|player| player.seat);
        }
        self.needs_broadcast = true;
    }
}
