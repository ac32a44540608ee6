//! Being in a room on the server.

use std::hash::{DefaultHasher, Hash, Hasher};

use fourfall_engine::{Mode, Setup};
use fourfall_protocol::{Client, Name, ServerUrl, SocketEvent, Want};

use super::{App, Place};
use crate::play::{Room, Session, Table};
use crate::{OnlineRequest, Request};

impl App {
    pub(super) fn enter_room(&mut self, server: ServerUrl, want: Want, name: Name) {
        // A seed is seen in replays, so a seat's key comes from a secret of its own.
        let mut key = DefaultHasher::new();
        (self.online.secret, self.next_seed()).hash(&mut key);
        let room = Room::new(Client::new(server, want, name, key.finish(), self.now), self.now);
        self.leave_game(true);
        self.begin(Session::new(Table::Room(Box::new(room)), &Setup::new(Mode::VERSUS)), 0);
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.session()?.room()
    }

    fn room_mut(&mut self) -> Option<&mut Room> {
        let Place::Play(session) = &mut self.place else { return None };
        if let Table::Room(room) = &mut session.table { Some(room) } else { None }
    }

    fn client(&mut self) -> Option<&mut Client> {
        Some(&mut self.room_mut()?.client)
    }

    pub(super) fn hear_room(&mut self, event: SocketEvent) {
        let now = self.now;
        if let Some(client) = self.client() {
            client.socket(now, event);
            self.run_clock();
        }
    }

    pub(super) fn set_ready(&mut self, is_ready: bool) {
        let handling = self.settings.handling;
        self.focus = 0;
        self.client().into_iter().for_each(|client| client.set_ready(is_ready, handling));
    }

    pub(super) fn copy_link(&mut self) {
        if let Some(link) = self.room().and_then(|room| room.client.link()) {
            self.copy(link);
        }
    }

    /// Gives up the player's seat, if there is one, so that nobody is left waiting.
    pub fn leave_room(&mut self) {
        self.client().into_iter().for_each(Client::leave);
        self.tend_room();
    }

    /// Passes on what the client has to send, and keeps the rounds that have ended.
    pub(super) fn tend_room(&mut self) {
        let Some(Room { client, replay, .. }) = self.room_mut() else { return };
        let (orders, replays, has_played) =
            (client.take_orders(), client.take_replays(), client.seat().is_some());
        *replay = replays.last().cloned().or(replay.take());
        self.requests.extend(orders.into_iter().map(OnlineRequest::Socket).map(Request::Online));
        replays.iter().filter(|_| has_played).for_each(|replay| self.keep_replay(replay));
    }
}
