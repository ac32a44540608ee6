//! A room in this program, which its client reaches with no socket.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use fourfall_protocol::wire::{Dialect, Message, RoomSettings, ToServer};
use fourfall_protocol::{Client, Order, RoomCode, SocketEvent};
use fourfall_room::{Connection, ConnectionId, Guest, Room};

use crate::clock::Ms;
use crate::services::Services;

pub(super) struct LocalRoom {
    room: Room,
    connection: Option<(ConnectionId, Receiver<Arc<[u8]>>)>,
}

impl LocalRoom {
    /// Its clock starts at 0.
    pub(super) fn new(settings: RoomSettings, services: &mut Services) -> Self {
        // The engine stirs each seed, so those of a match need only differ.
        let mut seed = services.next_seed();
        let next_seed = move || {
            seed = seed.wrapping_add(1);
            seed
        };
        let room = Room::new(RoomCode::from_random(0), settings, next_seed, services.unix_ms(), 0);
        Self { room: room.expect("the menus offer only what a room allows"), connection: None }
    }

    /// Carries messages both ways, until neither end has more to say.
    pub(super) fn exchange(&mut self, client: &mut Client, now: Ms) {
        self.room.tick(now);
        loop {
            while let Some(Ok(bytes)) = self.connection.as_ref().map(|(_, queue)| queue.try_recv())
            {
                client.socket(now, SocketEvent::Bytes(bytes.to_vec()));
            }
            let orders = client.take_orders();
            if orders.is_empty() {
                break;
            }
            for order in orders {
                match order {
                    Order::Connect(_) => client.socket(now, SocketEvent::Opened),
                    Order::Send(bytes) => self.receive(&bytes, now),
                    Order::Close => self.connection = None,
                }
            }
        }
        self.room.take_notes();
    }

    fn receive(&mut self, bytes: &[u8], now: Ms) {
        match (ToServer::decode(bytes), &self.connection) {
            (Ok(ToServer::Hello(hello)), _) => {
                let (sender, queue) = channel();
                let connection =
                    Connection::new(Dialect::Current, move |it| sender.send(it).is_ok());
                self.connection = Some((connection.id(), queue));
                let (key, name, handling) = (hello.key, hello.name, hello.handling);
                let guest = Guest { key, name, is_name_taken: false, handling, connection };
                self.room.enter(guest, &hello.want, now).expect("its one player always has a seat");
            }
            (Ok(message), Some((id, _))) => self.room.receive(*id, message, now),
            _ => {}
        }
    }
}
