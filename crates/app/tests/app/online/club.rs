//! A real room, with other players in it, at the far end of the app's socket.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use fourfall_app::Ms;
use fourfall_engine::{Action, Handling, Input};
use fourfall_protocol::wire::{Dialect, Message, RoomSettings, ToClient, ToServer};
use fourfall_protocol::{Client, Identity, Order, RoomCode, SocketEvent, Token, Want};
use fourfall_room::{Connection, ConnectionId, Guest, Room};

pub(crate) const CODE: &str = "234679";

/// One client's socket.
#[derive(Default)]
struct Line {
    connection: Option<(ConnectionId, Receiver<Arc<[u8]>>)>,
    events: Vec<SocketEvent>,
}

pub(crate) struct Club {
    room: Room,
    app_line: Line,
    pub(crate) others: Vec<Client>,
    other_lines: Vec<Line>,
    now: Ms,
}

fn code() -> RoomCode {
    CODE.parse().unwrap()
}

impl Line {
    fn carry_out(&mut self, order: Order, room: &mut Room, now: Ms) {
        let message = match order {
            Order::Send(bytes) => ToServer::decode(&bytes).unwrap(),
            Order::Connect(_) => return self.events.push(SocketEvent::Opened),
            Order::Close => return self.hang_up(room, now),
        };
        match (message, &self.connection) {
            (ToServer::Hello(hello), _) => {
                let (sender, queue) = channel();
                let connection =
                    Connection::new(Dialect::Current, move |it| sender.send(it).is_ok());
                self.connection = Some((connection.id(), queue));
                let (key, name, handling) = (hello.key, hello.name, hello.handling);
                let is_name_taken = name.as_str() == "Taken";
                let guest = Guest { key, name, is_name_taken, handling, connection };
                if let Err(why) = room.enter(guest, &hello.want, now) {
                    self.events.push(SocketEvent::Bytes(ToClient::Refused(why).encode()));
                }
            }
            (message, Some((id, _))) => room.receive(*id, message, now),
            (_, None) => {}
        }
    }

    fn hang_up(&mut self, room: &mut Room, now: Ms) {
        if let Some((id, _)) = self.connection.take() {
            room.disconnect(id, now);
        }
    }

    fn take_events(&mut self) -> Vec<SocketEvent> {
        let queued = self.connection.iter().flat_map(|(_, queue)| queue.try_iter());
        self.events.extend(queued.map(|bytes| SocketEvent::Bytes(bytes.to_vec())));
        std::mem::take(&mut self.events)
    }
}

impl Club {
    /// Whatever room the app asks for, it gets this one.
    pub(crate) fn new(settings: RoomSettings) -> Self {
        let room = Room::new(code(), settings, || 1, 0, 0).unwrap();
        Self {
            room,
            app_line: Line::default(),
            others: Vec::new(),
            other_lines: Vec::new(),
            now: 0,
        }
    }

    /// They are ready as soon as they are in.
    pub(crate) fn add(&mut self, name: &str) -> &mut Client {
        let token = Token::from_random([100 + self.others.len() as u8; 16]);
        let who = Identity { name: name.parse().unwrap(), token, other_tokens: Vec::new() };
        let (server, handling) = ("localhost".parse().unwrap(), Handling::default());
        let mut client = Client::new(server, Want::Join(code()), who, handling, self.now);
        client.set_ready(true, handling);
        self.others.push(client);
        self.other_lines.push(Line::default());
        for _ in 0..3 {
            self.run_others();
        }
        self.others.last_mut().unwrap()
    }

    pub(crate) fn top_out(&mut self, other: usize) {
        for _ in 0..40 {
            self.others[other].input(self.now, Input::Press(Action::HardDrop));
        }
    }

    /// The app's program has ended, and its socket with it.
    pub(crate) fn lose_app(&mut self) {
        self.app_line.hang_up(&mut self.room, self.now);
    }

    /// That player's program ends.
    pub(crate) fn drop_other(&mut self, other: usize) {
        self.others.remove(other);
        self.other_lines.remove(other).hang_up(&mut self.room, self.now);
    }

    pub(crate) fn has_app(&self) -> bool {
        self.app_line.connection.as_ref().is_some_and(|&(id, _)| self.room.seat_of(id).is_some())
    }

    fn run_others(&mut self) {
        for (client, line) in self.others.iter_mut().zip(&mut self.other_lines) {
            for event in line.take_events() {
                client.socket(self.now, event);
            }
            client.tick(self.now);
            for order in client.take_orders() {
                line.carry_out(order, &mut self.room, self.now);
            }
        }
    }

    /// Takes what the app has asked of its socket, lets time pass, and returns what the app is to hear.
    pub(crate) fn step(&mut self, orders: Vec<Order>, ms: Ms) -> Vec<SocketEvent> {
        self.now += ms;
        for order in orders {
            self.app_line.carry_out(order, &mut self.room, self.now);
        }
        self.run_others();
        self.room.tick(self.now);
        self.app_line.take_events()
    }
}
