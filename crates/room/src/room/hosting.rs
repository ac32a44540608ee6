//! What the host can do.

use fourfall_protocol::limits::MAX_HANDICAP;
use fourfall_protocol::wire::{Dialect, HostOrder, RoomSettings, ToClient, WireHandling};
use fourfall_protocol::{Ms, Refusal};

use super::state::{Player, Room, checked_rules};
use crate::limits::MAX_REMEMBERED;

impl Room {
    /// An order that cannot be carried out just now is ignored, as it may have crossed a change.
    pub(super) fn obey(&mut self, host: u8, order: HostOrder, now: Ms) {
        match order {
            HostOrder::Change(settings) if !self.is_in_match() => self.change(settings, now),
            HostOrder::AddBot { level, handling } => self.add_bot(level, handling, now),
            HostOrder::SetTeam { seat, team } => {
                if let Some(player) = self.player_mut(seat) {
                    player.team = team.min(1);
                }
            }
            HostOrder::SetHandicap { seat, percent } => {
                if let Some(player) = self.player_mut(seat) {
                    player.handicap = percent.min(MAX_HANDICAP);
                }
            }
            HostOrder::Remove { seat } if seat != host => self.remove(seat, now),
            HostOrder::HandOver { seat }
                if self.player(seat).is_some_and(|it| it.bot.is_none()) =>
            {
                self.host = Some(seat);
            }
            HostOrder::Start if !self.is_in_match() => self.start_match(now),
            HostOrder::EndRound => self.end_round(now),
            HostOrder::EndMatch if self.is_in_match() && self.settings.seats > 2 => {
                self.is_last_round = true;
            }
            _ => {}
        }
        self.last_active_at = now;
        self.needs_broadcast = true;
        if !self.suits_version_1() {
            self.send_off_old_games(now);
        }
    }

    fn change(&mut self, settings: RoomSettings, now: Ms) {
        let rules = match checked_rules(&settings) {
            Ok(rules) if usize::from(settings.seats) >= self.players.len() => rules,
            _ => return,
        };
        let is_listed = settings.is_listed;
        if settings != (RoomSettings { is_listed, ..self.settings.clone() }) {
            self.return_to_lobby();
        }
        (self.settings, self.rules) = (settings, rules);
        while let Some(old) = self.seat_where(|player| player.seat >= self.settings.seats)
            && let Some(seat) = self.free_seat()
            && let Some(player) = self.player_mut(old)
        {
            (player.seat, player.seen_at) = (seat, now);
            if self.host == Some(old) {
                self.host = Some(seat);
            }
        }
    }

    fn add_bot(&mut self, level: u8, handling: WireHandling, now: Ms) {
        let Some(seat) = self.free_seat() else { return };
        self.clear_seat(seat);
        // Games show a bot by its level. This name is for the log, and for the replay of a duel.
        let name = format!("Bot {}", seat + 1).parse().expect("it is short and plain");
        let bot =
            Player { bot: Some(level), ready: true, ..self.new_player(seat, name, handling, now) };
        self.players.push(bot);
    }

    fn remove(&mut self, seat: u8, now: Ms) {
        if let Some(key) = self.player(seat).and_then(|player| player.key) {
            if self.removed.len() == MAX_REMEMBERED {
                self.removed.pop_front();
            }
            self.removed.push_back(key);
        }
        self.send_off(seat, Refusal::Removed, now);
        self.give_up_seat(seat, now);
    }

    fn send_off_old_games(&mut self, now: Ms) {
        while let Some(seat) = self.seat_where(|player| player.dialect == Dialect::Version1) {
            self.send_off(seat, Refusal::NeedsNewerGame, now);
            self.give_up_seat(seat, now);
        }
        for mut guest in
            self.spectators.extract_if(.., |it| it.connection.dialect == Dialect::Version1)
        {
            guest.connection.send(&ToClient::Refused(Refusal::NeedsNewerGame), now);
        }
    }
}
