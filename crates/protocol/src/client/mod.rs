//! One visit to one room, as plain state.

mod link;
mod table;
mod view;

use fourfall_engine::{Action, Event, Handling, Input, Replay, Seat};
use link::Link;
use table::{Events, Table};
pub use view::Phase;

use crate::limits::{IDLE_BEAT, SILENCE};
use crate::name::plain;
use crate::round::Round;
use crate::wire::{
    Act, Hello, Message, RoomState, RoundState, Stage, ToClient, ToServer, Undecodable, VERSION,
    Want, version_mismatch,
};
use crate::{Ms, Name, ServerUrl};

/// Steps are gathered for this long, and the clock alone is told this often.
const BATCH_EVERY: Ms = 50;
const BEAT_EVERY: Ms = 200;
const OUT_OF_STEP: &str = "the game and the server disagree about the round; update both";

/// What the client wants done with its one socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Open a WebSocket to this URL, in place of any other.
    Connect(String),
    /// Send this as one binary message.
    Send(Vec<u8>),
    /// Close it, after what was sent.
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Bytes(Vec<u8>),
    /// It closed, or never opened, for this reason.
    Closed(String),
}

/// A player or a spectator. Give it the socket's events and the player's inputs, [`tick`] it with
/// each frame and no later than [`wake_at`], and then carry out its [orders].
///
/// [`tick`]: Self::tick
/// [`wake_at`]: Self::wake_at
/// [orders]: Self::take_orders
#[derive(Clone, Debug)]
pub struct Client {
    server: ServerUrl,
    hello: Hello,
    handling: Handling,
    now: Ms,
    link: Link,
    failures: u32,
    spoke_at: Ms,
    room: Option<RoomState>,
    /// When the room last changed, or the link was lost.
    news_at: Ms,
    table: Option<Table>,
    wants_match: bool,
    /// The shift keys that are down, the newest last.
    shifts: Vec<Action>,
    failure: Option<String>,
    orders: Vec<Order>,
    events: Events,
    replays: Vec<Replay>,
}

impl Client {
    /// `key` is a fresh random number. Whoever knows it can take the seat.
    pub fn new(server: ServerUrl, want: Want, name: Name, key: u64, now: Ms) -> Self {
        Self {
            orders: vec![Order::Connect(server.rooms())],
            server,
            hello: Hello { key, name, want },
            handling: Handling::default(),
            now,
            link: Link::opening(now, false),
            failures: 0,
            spoke_at: now,
            room: None,
            news_at: now,
            table: None,
            wants_match: false,
            shifts: Vec::new(),
            failure: None,
            events: Vec::new(),
            replays: Vec::new(),
        }
    }

    /// Asks for a match or a rematch, played with this handling, or takes that back.
    pub fn set_ready(&mut self, ready: bool, handling: Handling) {
        if !self.is_competing() {
            (self.wants_match, self.handling) = (ready, handling);
            self.send(&ToServer::Ready(ready, handling.into()));
        }
    }

    /// Gives up the seat, and with it any match. The client then does nothing more.
    pub fn leave(&mut self) {
        self.tell_all();
        self.send(&ToServer::Leave);
        self.fail("you left the room".into());
    }

    /// Takes a key in any phase. [`Input::Stop`] resigns the round. Handling and garbage are ignored.
    pub fn input(&mut self, now: Ms, input: Input) {
        self.catch_up(now);
        match input {
            Input::Press(shift @ (Action::Left | Action::Right)) | Input::Charge(shift) => {
                self.shifts.retain(|&held| held != shift);
                self.shifts.push(shift);
            }
            Input::Release(action) => self.shifts.retain(|&held| held != action),
            Input::ReleaseAll => self.shifts.clear(),
            _ => {}
        }
        let Some(table) = &mut self.table else { return };
        if let Some(act) = Act::of_key(input) {
            table.act(act, &mut self.events);
        } else if input == Input::Stop {
            let round = table.round.number;
            self.tell_all();
            self.send(&ToServer::Resign { round });
        }
    }

    pub fn socket(&mut self, now: Ms, event: SocketEvent) {
        self.catch_up(now);
        match (event, self.link) {
            _ if self.failure.is_some() => {}
            (SocketEvent::Opened, Link::Opening { give_up_at }) => {
                self.link = Link::Greeting { give_up_at };
                self.orders.push(Order::Send(ToServer::Hello(self.hello.clone()).encode()));
            }
            (SocketEvent::Bytes(bytes), Link::Greeting { .. } | Link::Up { .. }) => {
                if let Err(why) = self.hear(&bytes) {
                    self.fail(why);
                }
            }
            // The rest of a socket that was given up.
            (_, Link::Down { .. }) | (SocketEvent::Opened | SocketEvent::Bytes(_), _) => {}
            (SocketEvent::Closed(why), _) => self.lose_link(&why),
        }
    }

    pub fn tick(&mut self, now: Ms) {
        self.catch_up(now);
        if self.failure.is_some() {
            return;
        }
        if self.now >= self.link.deadline(self.silence()) {
            if let Link::Down { .. } = self.link {
                self.link = Link::opening(self.now, self.room.is_some());
                self.orders.push(Order::Connect(self.server.rooms()));
            } else {
                self.lose_link("it does not answer");
            }
        }
        if self.speak_at().is_some_and(|at| at <= self.now) {
            self.tell_all();
        }
    }

    /// The latest time for the next tick, if there is any need of one.
    pub fn wake_at(&self) -> Option<Ms> {
        let deadline = self.link.deadline(self.silence());
        self.failure.is_none().then(|| self.speak_at().map_or(deadline, |at| at.min(deadline)))
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    /// What has happened in either game since the last call, for effects and sound.
    pub fn take_events(&mut self) -> Vec<(Seat, Event)> {
        std::mem::take(&mut self.events)
    }

    /// The rounds that have ended since the last call, each checked against the server's.
    pub fn take_replays(&mut self) -> Vec<Replay> {
        std::mem::take(&mut self.replays)
    }

    fn is_competing(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.you.is_some() && room.stage.is_in_match())
    }

    fn silence(&self) -> Ms {
        // A player who is ready must not miss the start of the match.
        let is_ready = self.seat().and_then(|seat| self.is_ready(seat)) == Some(true);
        if is_ready || self.is_competing() { SILENCE } else { 3 * IDLE_BEAT }
    }

    fn speak_at(&self) -> Option<Ms> {
        let has_news = self.table.as_ref().is_some_and(Table::has_news);
        let wait = if has_news { BATCH_EVERY } else { BEAT_EVERY };
        (self.link.is_up() && self.is_competing()).then_some(self.spoke_at + wait)
    }

    /// Runs our own game, but not past a silence: after a stall, the server has paused the round.
    fn catch_up(&mut self, now: Ms) {
        self.now = self.now.max(now);
        let lost_at = self.link.deadline(SILENCE);
        let is_lost = self.link.is_up() && self.is_competing() && lost_at <= self.now;
        if let Some(table) = &mut self.table {
            table.run(now.min(lost_at), self.shifts.last().copied(), &mut self.events);
        }
        if is_lost {
            self.lose_link("it does not answer");
        }
    }

    fn send(&mut self, message: &ToServer) {
        if self.link.is_up() {
            self.spoke_at = self.now;
            self.orders.push(Order::Send(message.encode()));
        }
    }

    fn tell_all(&mut self) {
        while let Some(table) = self.table.as_mut().filter(|_| self.link.is_up()) {
            let (round, batch, has_more) =
                (table.round.number, table.next_batch(), table.has_news());
            self.send(&batch.map_or(ToServer::Beat, |batch| ToServer::Steps { round, batch }));
            if !has_more {
                break;
            }
        }
    }

    fn hang_up(&mut self) {
        self.orders.push(Order::Close);
        if let Some(table) = &mut self.table {
            table.stop_clock(&mut self.events);
        }
    }

    fn fail(&mut self, why: String) {
        self.hang_up();
        self.link = Link::Down { retry_at: Ms::MAX };
        self.failure.get_or_insert(why);
    }

    fn lose_link(&mut self, why: &str) {
        if self.link.is_up() {
            self.news_at = self.now;
        }
        self.failures += 1;
        let Some(link) = Link::after_failures(self.failures, self.now, self.room.is_some()) else {
            return self.fail(format!("the server cannot be reached: {}", plain(why)));
        };
        self.hang_up();
        self.link = link;
    }

    fn hear(&mut self, bytes: &[u8]) -> Result<(), String> {
        let message = ToClient::decode(bytes).map_err(|error| match error {
            Undecodable::Version(server) => version_mismatch(VERSION, server),
            Undecodable::Malformed => "the answer is not a fourfall server's".into(),
        })?;
        let is_greeting = !self.link.is_up();
        (self.link, self.failures) = (Link::Up { heard_at: self.now }, 0);
        match (message, &mut self.table) {
            (ToClient::Refused(why), _) => return Err(plain(&why)),
            (ToClient::Room(room, round), _) => self.enter(*room, round.map(|round| *round))?,
            (ToClient::Steps(seat, batch), Some(table)) => {
                let seat = Seat::from(seat);
                table.round.sides[seat as usize]
                    .follow(&batch, &mut |&event| self.events.push((seat, event)))
                    .map_err(|_| OUT_OF_STEP)?;
            }
            (ToClient::Attack(attack), Some(table)) => table.expect(attack),
            _ => {}
        }
        if is_greeting && self.wants_match {
            self.set_ready(true, self.handling);
        }
        self.catch_up(self.now);
        Ok(())
    }

    fn enter(&mut self, room: RoomState, round: Option<RoundState>) -> Result<(), String> {
        let seat = room.you.map(Seat::from);
        let code = room.code.clone();
        self.hello.want = if seat.is_some() { Want::Join(code) } else { Want::Watch(code) };
        if let Some(round) = round {
            let round = Round::new(round).map_err(|_| OUT_OF_STEP)?;
            self.table = Some(Table::new(round, seat, self.table.take()));
        }
        self.wants_match &= !room.stage.is_in_match();
        self.table.take_if(|_| room.stage == Stage::Lobby);
        if let Some(table) = &mut self.table {
            match room.stage {
                Stage::Running { clock, in_ms } => {
                    table.start_clock(clock, self.now + Ms::from(in_ms));
                }
                _ => table.stop_clock(&mut self.events),
            }
            if let Some(decision) = room.decision.filter(|_| table.conclusion.is_none()) {
                let ours = table.round.conclude(&decision);
                let agreed =
                    ours.filter(|ours| ours.digest == decision.digest).ok_or(OUT_OF_STEP)?;
                self.replays.push(agreed.replay.clone());
                table.conclusion = Some(agreed);
            }
        }
        (self.room, self.news_at) = (Some(room), self.now);
        Ok(())
    }
}
