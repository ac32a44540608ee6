//! A room and real clients, on a simulated clock and network.

use std::collections::VecDeque;

use axum::body::Bytes;
use fourfall_engine::{Action, Game, Handling, Input, Seat};
use fourfall_protocol::wire::{Hello, Message, ToClient, ToServer};
use fourfall_protocol::{
    Client, ConnectionError, Ms, Order, Phase, RoomCode, RoomRules, SocketEvent, Want,
};
use tokio::sync::mpsc::Receiver;
use tokio::sync::mpsc::error::TryRecvError;

use super::bot_driver::BotDriver;
use crate::rooms::connection::{ClientConnection, ConnectionId};
use crate::rooms::room::Room;

pub(super) const ADA: usize = 0;
pub(super) const BEN: usize = 1;
pub(super) const CY: usize = 2;

const FRAME: Ms = 20;

/// Things on their way, in order, each with the time when it arrives.
type Queue<T> = VecDeque<(Ms, T)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// Both ends learn of it at once.
    Noticed,
    /// Neither end is told.
    Silent,
}

struct FakeSocket {
    id: ConnectionId,
    /// It waits here until the room's rules are accepted.
    hello: Option<Hello>,
    /// The room takes this when the guest enters.
    connection: Option<ClientConnection>,
    outgoing: Receiver<Bytes>,
    /// `None` closes it.
    to_server: Queue<Option<Vec<u8>>>,
    to_client: Queue<SocketEvent>,
    is_dead: bool,
}

pub(super) struct Guest {
    pub(super) client: Client,
    pub(super) driver: Option<BotDriver>,
    pub(super) delay: Ms,
    pub(super) jitter: Ms,
    /// No new connection opens.
    pub(super) is_offline: bool,
    /// The program does not run, and its socket is not read.
    pub(super) is_frozen: bool,
    pub(super) ignores_attacks: bool,
    /// How far its clock is behind.
    pub(super) lag: Ms,
    socket: Option<FakeSocket>,
    /// Closes that are on their way to the server.
    closing: Queue<ConnectionId>,
}

pub(super) struct World {
    pub(super) now: Ms,
    pub(super) guests: Vec<Guest>,
    pub(super) is_open: bool,
    room: Room,
    /// What the room offers to each guest, unless it plays `versus`.
    sheet: Option<String>,
}

impl World {
    /// Ada has made the room, and is guest 0.
    pub(super) fn new(first_to: u8, seed: u64) -> Self {
        Self::with_rules(&RoomRules::default(), first_to, seed)
    }

    fn with_rules(rules: &RoomRules, first_to: u8, seed: u64) -> Self {
        fastrand::seed(seed);
        let room = Room::new(
            RoomCode::from_random(seed),
            rules.clone(),
            first_to,
            || fastrand::u64(..),
            0,
        );
        let mut world =
            Self { now: 0, guests: Vec::new(), is_open: true, room, sheet: rules.text() };
        world.add("Ada", |_| rules.new_room(first_to));
        world
    }

    /// Ada and Ben, just after their first countdown.
    pub(super) fn playing(first_to: u8, seed: u64) -> Self {
        Self::playing_by(&RoomRules::default(), first_to, seed)
    }

    pub(super) fn playing_by(rules: &RoomRules, first_to: u8, seed: u64) -> Self {
        let mut world = Self::with_rules(rules, first_to, seed);
        world.add("Ben", Want::Join);
        for guest in &mut world.guests {
            guest.client.set_ready(true, Handling::default());
        }
        world.run_until_all(|phase| phase == Phase::Playing);
        world
    }

    pub(super) fn add(&mut self, name: &str, want: impl Fn(RoomCode) -> Want) {
        let server = "localhost".parse().unwrap();
        let want = want(self.room.code().clone());
        self.guests.push(Guest {
            client: Client::new(server, want, name.parse().unwrap(), fastrand::u64(..), self.now),
            driver: None,
            delay: 100,
            jitter: 0,
            is_offline: false,
            is_frozen: false,
            ignores_attacks: false,
            lag: 0,
            socket: None,
            closing: Queue::new(),
        });
        self.run_until(|world| world.guests.last().unwrap().client.phase() != Phase::Connecting);
    }

    pub(super) fn phase(&self, guest: usize) -> Phase {
        self.guests[guest].client.phase()
    }

    pub(super) fn game(&self, guest: usize, seat: Seat) -> &Game {
        self.guests[guest].client.game(seat).unwrap()
    }

    pub(super) fn game_ms(&self, guest: usize) -> Ms {
        self.guests[guest].client.game_ms().unwrap()
    }

    pub(super) fn press(&mut self, guest: usize, input: Input) {
        self.guests[guest].client.input(self.now, input);
    }

    pub(super) fn top_out(&mut self, guest: usize) {
        for _ in 0..40 {
            self.press(guest, Input::Press(Action::HardDrop));
        }
    }

    /// Breaks a guest's connection, and loses all that is on its way.
    pub(super) fn cut(&mut self, guest: usize, cut: Cut) {
        let Some(socket) = &mut self.guests[guest].socket else { return };
        socket.to_server.clear();
        socket.to_client.clear();
        socket.is_dead = true;
        if cut == Cut::Noticed {
            socket
                .to_client
                .push_back((self.now, SocketEvent::Closed(ConnectionError::Unexplained)));
            self.room.disconnect(socket.id, self.now);
        }
    }

    pub(super) fn run(&mut self, ms: Ms) {
        let end = self.now + ms;
        while self.now < end {
            self.now += FRAME;
            for guest in &mut self.guests {
                guest.run_server_end(&mut self.room, &self.sheet, self.now);
                if !guest.is_frozen {
                    guest.run_frame(self.now);
                }
            }
            // A tick closes an empty room, so wait for its creator to enter.
            if self.is_open && self.guests[ADA].client.code().is_some() {
                self.is_open = self.room.tick(self.now);
            }
        }
    }

    /// Returns how long it took.
    #[track_caller]
    pub(super) fn run_until(&mut self, test: impl Fn(&Self) -> bool) -> Ms {
        let began = self.now;
        while !test(self) {
            assert!(self.now < began + 900_000, "{:?}", [ADA, BEN].map(|guest| self.phase(guest)));
            self.run(FRAME);
        }
        self.now - began
    }

    #[track_caller]
    pub(super) fn run_until_all(&mut self, test: impl Fn(Phase) -> bool) -> Ms {
        self.run_until(|world| world.guests.iter().all(|guest| test(guest.client.phase())))
    }
}

fn pop_arrived<T>(queue: &mut Queue<T>, now: Ms) -> Option<T> {
    queue.pop_front_if(|(at, _)| *at <= now).map(|(_, thing)| thing)
}

impl Guest {
    fn arrival_time(&self, now: Ms) -> Ms {
        now + self.delay + fastrand::u64(..=self.jitter)
    }

    fn run_server_end(&mut self, room: &mut Room, sheet: &Option<String>, now: Ms) {
        let at = self.arrival_time(now);
        if let Some(id) = pop_arrived(&mut self.closing, now) {
            room.disconnect(id, now);
        }
        let Some(socket) = self.socket.as_mut().filter(|socket| !socket.is_dead) else { return };
        while let Some(bytes) = pop_arrived(&mut socket.to_server, now) {
            let mut enter = |hello| {
                room.enter(hello, socket.connection.take().unwrap(), now)
                    .err()
                    .map(ToClient::Refused)
            };
            let answer = match bytes.map(|bytes| ToServer::decode(&bytes).unwrap()) {
                Some(ToServer::Hello(hello)) if sheet.is_some() => {
                    socket.hello = Some(hello);
                    sheet.clone().map(ToClient::Rules)
                }
                Some(ToServer::Hello(hello)) => enter(hello),
                Some(ToServer::AcceptRules) => enter(socket.hello.take().unwrap()),
                Some(message) => {
                    room.receive(socket.id, message, now);
                    None
                }
                None => {
                    room.disconnect(socket.id, now);
                    None
                }
            };
            socket.to_client.extend(answer.map(|it| (at, SocketEvent::Bytes(it.encode()))));
        }
        while !self.is_frozen && !socket.is_dead {
            let event = match socket.outgoing.try_recv() {
                Ok(bytes) => match ToClient::decode(&bytes).unwrap() {
                    ToClient::Attack(_) if self.ignores_attacks => continue,
                    _ => SocketEvent::Bytes(bytes.into()),
                },
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    SocketEvent::Closed(ConnectionError::ClosedByServer)
                }
            };
            socket.is_dead = matches!(event, SocketEvent::Closed(_));
            socket.to_client.push_back((at, event));
        }
    }

    /// Replaces the socket. The client learns whether it opened at the time `answer_at`.
    fn connect(&mut self, now: Ms, answer_at: Ms) {
        let (connection, outgoing) = ClientConnection::new();
        let answer = if self.is_offline {
            SocketEvent::Closed(ConnectionError::Unexplained)
        } else {
            SocketEvent::Opened
        };
        let socket = FakeSocket {
            id: connection.id,
            hello: None,
            connection: Some(connection),
            outgoing,
            to_server: Queue::new(),
            to_client: [(answer_at, answer)].into(),
            is_dead: self.is_offline,
        };
        if let Some(old) = self.socket.replace(socket)
            && !old.is_dead
        {
            self.closing.push_back((now, old.id));
        }
    }

    fn run_frame(&mut self, now: Ms) {
        let own_now = now - self.lag;
        let at = self.arrival_time(now);
        if let Some(driver) = &mut self.driver {
            driver.play(&mut self.client, own_now);
        }
        while let Some(event) =
            self.socket.as_mut().and_then(|socket| pop_arrived(&mut socket.to_client, now))
        {
            self.client.socket(own_now, event);
        }
        self.client.tick(own_now);
        for order in self.client.take_orders() {
            match (order, &mut self.socket) {
                (Order::Connect(_), _) => self.connect(now, at),
                (Order::Send(bytes), Some(socket)) => socket.to_server.push_back((at, Some(bytes))),
                (Order::Close, Some(socket)) => socket.to_server.push_back((at, None)),
                (_, None) => {}
            }
        }
    }
}
