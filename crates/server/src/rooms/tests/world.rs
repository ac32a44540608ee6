//! A room and real clients, on a made-up clock and network.

use std::collections::VecDeque;

use axum::body::Bytes;
use fourfall_engine::{Game, Handling, Seat};
use fourfall_protocol::wire::{Message, ToClient, ToServer};
use fourfall_protocol::{Client, Ms, Order, Phase, RoomCode, SocketEvent, Want};
use tokio::sync::mpsc::Receiver;
use tokio::sync::mpsc::error::TryRecvError;

use super::ADA;
use super::hands::Hands;
use crate::rooms::line::{Line, LineId};
use crate::rooms::room::Room;

const FRAME: Ms = 20;

/// Things on their way, in order, each with the time when it arrives.
type Queue<T> = VecDeque<(Ms, T)>;

struct Wire {
    id: LineId,
    /// Until the hello arrives.
    line: Option<Line>,
    unsent: Receiver<Bytes>,
    /// `None` closes it.
    up: Queue<Option<Vec<u8>>>,
    down: Queue<SocketEvent>,
    is_dead: bool,
}

pub(super) struct Guest {
    pub(super) client: Client,
    pub(super) hands: Option<Hands>,
    pub(super) delay: Ms,
    pub(super) jitter: Ms,
    /// No new connection opens.
    pub(super) is_offline: bool,
    /// The program does not run, and its socket is not read.
    pub(super) is_frozen: bool,
    pub(super) ignores_attacks: bool,
    /// How far its clock is behind.
    pub(super) lag: Ms,
    wire: Option<Wire>,
    /// A close that is on its way to the server.
    closing: Queue<LineId>,
}

pub(super) struct World {
    pub(super) now: Ms,
    pub(super) guests: Vec<Guest>,
    pub(super) is_open: bool,
    room: Room,
}

impl World {
    /// Ada has made the room, and is guest 0.
    pub(super) fn new(first_to: u8, seed: u64) -> Self {
        fastrand::seed(seed);
        let room = Room::new(RoomCode::from_random(seed), first_to, || fastrand::u64(..), 0);
        let mut world = Self { now: 0, guests: Vec::new(), is_open: true, room };
        world.add("Ada", |_| Want::Create { first_to });
        world
    }

    /// Ada and Ben, just after their first countdown.
    pub(super) fn playing(first_to: u8, seed: u64) -> Self {
        let mut world = Self::new(first_to, seed);
        world.add("Ben", Want::Join);
        world.guests.iter_mut().for_each(|guest| guest.client.set_ready(true, Handling::default()));
        world.run_until_all(|phase| phase == Phase::Playing);
        world
    }

    pub(super) fn add(&mut self, name: &str, want: impl Fn(RoomCode) -> Want) {
        let (server, want) = ("localhost".parse().unwrap(), want(self.room.code().clone()));
        self.guests.push(Guest {
            client: Client::new(server, want, name.parse().unwrap(), fastrand::u64(..), self.now),
            hands: None,
            delay: 100,
            jitter: 0,
            is_offline: false,
            is_frozen: false,
            ignores_attacks: false,
            lag: 0,
            wire: None,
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

    /// Loses all that is on its way. Unless it is `silent`, both ends notice at once.
    pub(super) fn cut(&mut self, guest: usize, silent: bool) {
        let Some(wire) = &mut self.guests[guest].wire else { return };
        (wire.up, wire.down, wire.is_dead) = (Queue::new(), Queue::new(), true);
        if !silent {
            wire.down.push_back((self.now, SocketEvent::Closed("cut".into())));
            self.room.hang_up(wire.id, self.now);
        }
    }

    pub(super) fn run(&mut self, ms: Ms) {
        let end = self.now + ms;
        while self.now < end {
            self.now += FRAME;
            for guest in &mut self.guests {
                guest.carry(&mut self.room, self.now);
                if !guest.is_frozen {
                    guest.run_frame(self.now);
                }
            }
            // A real room comes to be only as its maker enters.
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
            assert!(self.now < began + 900_000, "{:?}", [0, 1].map(|guest| self.phase(guest)));
            self.run(FRAME);
        }
        self.now - began
    }

    #[track_caller]
    pub(super) fn run_until_all(&mut self, test: impl Fn(Phase) -> bool) -> Ms {
        self.run_until(|world| world.guests.iter().all(|guest| test(guest.client.phase())))
    }
}

fn arrived<T>(queue: &mut Queue<T>, now: Ms) -> Option<T> {
    queue.pop_front_if(|(at, _)| *at <= now).map(|(_, thing)| thing)
}

impl Guest {
    fn arrival(&self, now: Ms) -> Ms {
        now + self.delay + fastrand::u64(..=self.jitter)
    }

    /// The server's end.
    fn carry(&mut self, room: &mut Room, now: Ms) {
        let at = self.arrival(now);
        if let Some(id) = arrived(&mut self.closing, now) {
            room.hang_up(id, now);
        }
        let Some(wire) = self.wire.as_mut().filter(|wire| !wire.is_dead) else { return };
        while let Some(bytes) = arrived(&mut wire.up, now) {
            match (bytes.map(|bytes| ToServer::decode(&bytes).unwrap()), wire.line.take()) {
                (Some(ToServer::Hello(hello)), Some(line)) => {
                    if let Err(why) = room.enter(hello, line, now) {
                        wire.down
                            .push_back((at, SocketEvent::Bytes(ToClient::Refused(why).encode())));
                    }
                }
                (Some(message), _) => room.hear(wire.id, message, now),
                (None, _) => room.hang_up(wire.id, now),
            }
        }
        while !self.is_frozen && !wire.is_dead {
            let event = match wire.unsent.try_recv() {
                Ok(bytes) => match ToClient::decode(&bytes).unwrap() {
                    ToClient::Attack(_) if self.ignores_attacks => continue,
                    _ => SocketEvent::Bytes(bytes.into()),
                },
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => SocketEvent::Closed("closed".into()),
            };
            wire.is_dead = matches!(event, SocketEvent::Closed(_));
            wire.down.push_back((at, event));
        }
    }

    fn run_frame(&mut self, now: Ms) {
        let (own_now, at) = (now - self.lag, self.arrival(now));
        if let Some(hands) = &mut self.hands {
            hands.play(&mut self.client, own_now);
        }
        while let Some(event) = self.wire.as_mut().and_then(|wire| arrived(&mut wire.down, now)) {
            self.client.socket(own_now, event);
        }
        self.client.tick(own_now);
        for order in self.client.take_orders() {
            match (order, &mut self.wire) {
                (Order::Connect(_), wire) => {
                    let (line, unsent) = Line::new();
                    let (id, line, is_dead) = (line.id, Some(line), self.is_offline);
                    let first = if is_dead {
                        SocketEvent::Closed("offline".into())
                    } else {
                        SocketEvent::Opened
                    };
                    let (up, down) = (Queue::new(), [(at, first)].into());
                    if let Some(old) = wire.replace(Wire { id, line, unsent, up, down, is_dead }) {
                        self.closing.extend((!old.is_dead).then_some((now, old.id)));
                    }
                }
                (Order::Send(bytes), Some(wire)) => wire.up.push_back((at, Some(bytes))),
                (Order::Close, Some(wire)) => wire.up.push_back((at, None)),
                (_, None) => {}
            }
        }
    }
}
