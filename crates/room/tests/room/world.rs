//! A room and real clients, on a simulated clock and network.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

use fourfall_engine::{Action, Game, Handling, Input, Replay};
use fourfall_protocol::wire::{Dialect, HostOrder, RoomSettings, RoomState, ToClient, ToServer};
use fourfall_protocol::{
    Client, ConnectionError, Identity, Ms, Order, Phase, Refusal, RoomCode, RoomRules, SocketEvent,
    Token, Want,
};
use fourfall_room::{Connection, ConnectionId, MissedRounds, Note, Room};

use crate::bot_driver::BotDriver;

pub(crate) const ADA: usize = 0;
pub(crate) const BEN: usize = 1;
pub(crate) const CY: usize = 2;
pub(crate) const DEE: usize = 3;

const FRAME: Ms = 20;
const MAX_QUEUED_MESSAGES: usize = 256;

/// Things on their way, in order, each with the time when it arrives.
type Queue<T> = VecDeque<(Ms, T)>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    /// Both ends learn of it at once.
    Noticed,
    /// Neither end is told.
    Silent,
}

struct FakeSocket {
    /// Both are there once the room has had the hello.
    id: Option<ConnectionId>,
    outgoing: Option<Receiver<Arc<[u8]>>>,
    dialect: Dialect,
    /// `None` closes it.
    to_server: Queue<Option<Vec<u8>>>,
    to_client: Queue<SocketEvent>,
    is_dead: bool,
}

pub(crate) struct Guest {
    pub(crate) client: Client,
    pub(crate) driver: Option<BotDriver>,
    pub(crate) delay: Ms,
    pub(crate) jitter: Ms,
    /// No new connection opens.
    pub(crate) is_offline: bool,
    /// The program does not run, and its socket is not read.
    pub(crate) is_frozen: bool,
    pub(crate) ignores_attacks: bool,
    /// Its newer hello is refused as a server of version 1 would, so it goes on to speak that.
    pub(crate) is_old: bool,
    /// How far its clock is behind.
    pub(crate) lag: Ms,
    /// Of the rounds that it has played or watched, also before a reload.
    pub(crate) replays: Vec<Replay>,
    identity: Identity,
    socket: Option<FakeSocket>,
    /// Closes that are on their way to the server.
    closing: Queue<ConnectionId>,
}

/// What a server does around a room.
pub(crate) struct Host {
    room: Room,
    missed: MissedRounds,
    pub(crate) is_open: bool,
    /// By round, its places and its boards.
    pub(crate) results: Vec<(Vec<u8>, Vec<String>)>,
}

pub(crate) struct World {
    pub(crate) now: Ms,
    pub(crate) guests: Vec<Guest>,
    pub(crate) server: Host,
}

pub(crate) fn settings(rules: &str, seats: u8, first_to: u8) -> RoomSettings {
    rules.parse::<RoomRules>().unwrap().settings(seats, first_to)
}

pub(crate) fn versus(seats: u8, first_to: u8) -> RoomSettings {
    RoomRules::default().settings(seats, first_to)
}

pub(crate) fn is_over(phase: Phase) -> bool {
    matches!(phase, Phase::MatchOver(_))
}

fn new_client(want: Want, identity: &Identity, now: Ms) -> Client {
    Client::new("localhost".parse().unwrap(), want, identity.clone(), Handling::default(), now)
}

impl World {
    /// Ada has made the room, and is guest 0.
    pub(crate) fn new(settings: RoomSettings, seed: u64) -> Self {
        fastrand::seed(seed);
        let code = RoomCode::from_random(seed);
        let room = Room::new(code, settings.clone(), || fastrand::u64(..), 0, 0).unwrap();
        let server = Host { room, missed: MissedRounds::default(), is_open: true, results: vec![] };
        let mut world = Self { now: 0, guests: Vec::new(), server };
        world.add("Ada", |_| Want::Create(settings.clone()));
        world
    }

    /// With this many players, whose seats are their numbers as guests.
    pub(crate) fn seated(settings: RoomSettings, players: usize, seed: u64) -> Self {
        let mut world = Self::new(settings, seed);
        for number in 1..players {
            let name = ["Ben", "Cy", "Dee"].get(number - 1).map(|name| name.to_string());
            world.add(&name.unwrap_or(format!("P{number}")), Want::Join);
        }
        world
    }

    /// The same, just after their first countdown.
    pub(crate) fn playing(settings: RoomSettings, players: usize, seed: u64) -> Self {
        let mut world = Self::seated(settings, players, seed);
        world.start();
        world
    }

    /// Ada and Ben, in a room of two seats.
    pub(crate) fn duel(first_to: u8, seed: u64) -> Self {
        Self::playing(versus(2, first_to), 2, seed)
    }

    pub(crate) fn start(&mut self) {
        for guest in &mut self.guests {
            guest.client.set_ready(true, Handling::default());
        }
        self.run_until_all(|phase| phase == Phase::Playing);
    }

    pub(crate) fn add(&mut self, name: &str, want: impl Fn(RoomCode) -> Want) {
        self.add_unconnected(name, want);
        self.run_until(|world| world.guests.last().unwrap().client.phase() != Phase::Connecting);
    }

    pub(crate) fn add_unconnected(&mut self, name: &str, want: impl Fn(RoomCode) -> Want) {
        let token = Token::from_random(fastrand::u128(..).to_le_bytes());
        let identity = Identity { name: name.parse().unwrap(), token, other_tokens: Vec::new() };
        self.guests.push(Guest {
            client: new_client(want(self.server.room.code().clone()), &identity, self.now),
            driver: None,
            delay: 100,
            jitter: 0,
            is_offline: false,
            is_frozen: false,
            ignores_attacks: false,
            is_old: false,
            lag: 0,
            replays: Vec::new(),
            identity,
            socket: None,
            closing: Queue::new(),
        });
    }

    /// Adds a guest who is the same person as another, in a second window.
    pub(crate) fn add_window(&mut self, of: usize, want: impl Fn(RoomCode) -> Want) {
        self.add_unconnected("Twin", &want);
        let twin = self.guests.len() - 1;
        self.guests[twin].identity = self.guests[of].identity.clone();
        self.relaunch(twin, want);
        self.run_until(|world| world.phase(twin) != Phase::Connecting);
    }

    /// Ends a guest's program with no word to the server.
    pub(crate) fn kill(&mut self, guest: usize, cut: Cut) {
        self.cut(guest, cut);
        self.guests[guest].is_frozen = true;
    }

    /// Starts a guest's program afresh. It remembers only who the player is.
    pub(crate) fn relaunch(&mut self, guest: usize, want: impl Fn(RoomCode) -> Want) {
        let want = want(self.server.room.code().clone());
        let guest = &mut self.guests[guest];
        guest.client = new_client(want, &guest.identity, self.now);
        guest.driver = guest.driver.as_ref().map(|old| BotDriver::new(old.level.number()));
        guest.is_frozen = false;
        if let Some(socket) = &mut guest.socket {
            socket.to_client.clear();
        }
    }

    pub(crate) fn phase(&self, guest: usize) -> Phase {
        self.guests[guest].client.phase()
    }

    pub(crate) fn room(&self, guest: usize) -> &RoomState {
        self.guests[guest].client.room().unwrap()
    }

    pub(crate) fn game(&self, guest: usize, side: usize) -> &Game {
        self.guests[guest].client.game(side).unwrap()
    }

    pub(crate) fn game_ms(&self, guest: usize) -> Ms {
        self.guests[guest].client.game_ms().unwrap()
    }

    pub(crate) fn press(&mut self, guest: usize, input: Input) {
        self.guests[guest].client.input(self.now, input);
    }

    /// Gives an order, and waits until everyone could have heard of it.
    pub(crate) fn order(&mut self, guest: usize, order: HostOrder) {
        self.guests[guest].client.order(order);
        self.run(300);
    }

    pub(crate) fn top_out(&mut self, guest: usize) {
        for _ in 0..40 {
            self.press(guest, Input::Press(Action::HardDrop));
        }
    }

    /// Breaks a guest's connection, and loses all that is on its way.
    pub(crate) fn cut(&mut self, guest: usize, cut: Cut) {
        let Some(socket) = &mut self.guests[guest].socket else { return };
        socket.to_server.clear();
        socket.to_client.clear();
        socket.is_dead = true;
        if cut == Cut::Noticed {
            let closed = SocketEvent::Closed(ConnectionError::Unexplained);
            socket.to_client.push_back((self.now, closed));
            if let Some(id) = socket.id {
                self.server.room.disconnect(id, self.now);
            }
        }
    }

    pub(crate) fn run(&mut self, ms: Ms) {
        let end = self.now + ms;
        while self.now < end {
            self.now += FRAME;
            for guest in &mut self.guests {
                guest.run_server_end(&mut self.server, self.now);
                if !guest.is_frozen {
                    guest.run_frame(self.now);
                }
            }
            // An empty room is closed, so wait for its creator to enter.
            if self.server.is_open && self.now > 1_000 {
                self.server.tick(self.now);
            }
        }
    }

    /// Returns how long it took.
    #[track_caller]
    pub(crate) fn run_until(&mut self, test: impl Fn(&Self) -> bool) -> Ms {
        let began = self.now;
        while !test(self) {
            let phases = || Vec::from_iter(self.guests.iter().map(|guest| guest.client.phase()));
            assert!(self.now < began + 900_000, "{:?}", phases());
            self.run(FRAME);
        }
        self.now - began
    }

    #[track_caller]
    pub(crate) fn run_until_all(&mut self, test: impl Fn(Phase) -> bool) -> Ms {
        self.run_until(|world| world.guests.iter().all(|guest| test(guest.client.phase())))
    }
}

impl Host {
    fn tick(&mut self, now: Ms) {
        self.room.tick(now);
        if let Some(reason) = self.room.reason_to_close(now) {
            self.room.close(&reason, now);
            self.is_open = false;
        }
        for note in self.room.take_notes() {
            match note {
                Note::Missed { key, round } => {
                    self.missed.add(self.room.code().clone(), key, round);
                }
                Note::RoundOver { places, boards, .. } => self.results.push((places, boards)),
                _ => {}
            }
        }
    }

    /// Returns what the server sends by itself, and not through the room.
    fn receive(&mut self, socket: &mut FakeSocket, bytes: &[u8], now: Ms) -> Vec<Vec<u8>> {
        let seat = socket.id.and_then(|id| self.room.seat_of(id)).unwrap_or(0);
        let dialect = socket.dialect;
        let hello = match (dialect.read_to_server(bytes, seat), socket.id) {
            (Ok(ToServer::Hello(hello)), _) => hello,
            (Ok(message), Some(id)) => {
                self.room.receive(id, message, now);
                return Vec::new();
            }
            (Ok(_), None) => return Vec::new(),
            (Err(_), _) => {
                let refusal = ToClient::Refused(Refusal::Other("update the server".into()));
                return Vec::from_iter(dialect.write_to_client(&refusal));
            }
        };
        let mut answers = Vec::from_iter(std::iter::from_fn(|| self.missed.take(&hello, dialect)));
        let (queue, outgoing) = sync_channel(MAX_QUEUED_MESSAGES);
        let connection = Connection::new(dialect, move |bytes| queue.try_send(bytes).is_ok());
        (socket.id, socket.outgoing) = (Some(connection.id()), Some(outgoing));
        let (key, name, handling) = (hello.key, hello.name, hello.handling);
        let guest = fourfall_room::Guest { key, name, is_name_taken: false, handling, connection };
        if let Err(refusal) = self.room.enter(guest, &hello.want, now) {
            answers.extend(dialect.write_to_client(&ToClient::Refused(refusal)));
        }
        answers
    }
}

fn pop_arrived<T>(queue: &mut Queue<T>, now: Ms) -> Option<T> {
    queue.pop_front_if(|(at, _)| *at <= now).map(|(_, thing)| thing)
}

impl Guest {
    fn arrival_time(&self, now: Ms) -> Ms {
        now + self.delay + fastrand::u64(..=self.jitter)
    }

    fn run_server_end(&mut self, server: &mut Host, now: Ms) {
        let at = self.arrival_time(now);
        if let Some(id) = pop_arrived(&mut self.closing, now) {
            server.room.disconnect(id, now);
        }
        let Some(socket) = self.socket.as_mut().filter(|socket| !socket.is_dead) else { return };
        while let Some(bytes) = pop_arrived(&mut socket.to_server, now) {
            match (bytes, socket.id) {
                (Some(bytes), _) => {
                    let answers = server.receive(socket, &bytes, now).into_iter();
                    socket.to_client.extend(answers.map(|it| (at, SocketEvent::Bytes(it))));
                }
                (None, Some(id)) => server.room.disconnect(id, now),
                (None, None) => {}
            }
        }
        while !self.is_frozen
            && !socket.is_dead
            && let Some(outgoing) = &socket.outgoing
        {
            let event = match outgoing.try_recv() {
                Ok(bytes) => match socket.dialect.read_to_client(&bytes, 0).unwrap() {
                    ToClient::Attack { .. } if self.ignores_attacks => continue,
                    _ => SocketEvent::Bytes(bytes.to_vec()),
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
        let answer = if self.is_offline {
            SocketEvent::Closed(ConnectionError::Unexplained)
        } else {
            SocketEvent::Opened
        };
        let socket = FakeSocket {
            id: None,
            outgoing: None,
            dialect: if self.is_old { Dialect::Version1 } else { Dialect::Current },
            to_server: Queue::new(),
            to_client: [(answer_at, answer)].into(),
            is_dead: self.is_offline,
        };
        if let Some(FakeSocket { id: Some(id), is_dead: false, .. }) = self.socket.replace(socket) {
            self.closing.push_back((now, id));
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
        for ended in self.client.take_ended_rounds() {
            let is_kept = |kept: &Replay| kept.start().unix_ms == ended.replay.start().unix_ms;
            if !self.replays.iter().any(is_kept) {
                self.replays.push(ended.replay);
            }
        }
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
