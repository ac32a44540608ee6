//! One visit to one room, as plain state.

mod connection;
mod local_round;
mod view;

use connection::{Connection, RetryPolicy};
use fourfall_engine::{Action, Event, Handling, Input, Replay, Seat};
use local_round::{Events, LocalRound};
pub use view::Phase;

use crate::limits::{IDLE_HEARTBEAT_MS, SILENCE_TIMEOUT_MS};
use crate::round::Round;
use crate::text::safe_line;
use crate::wire::{
    DecodeError, Hello, Message, RoomState, RoundState, Stage, StepKind, ToClient, ToServer,
    VERSION, VersionMismatch, Want,
};
use crate::{ConnectionError, Ms, Name, RoomFailure, RoomRules, ServerUrl};

/// Steps are gathered for this long before they are sent.
const BATCH_INTERVAL_MS: Ms = 50;
/// With no steps to send, the clock alone is sent this often.
const HEARTBEAT_INTERVAL_MS: Ms = 200;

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
    Closed(ConnectionError),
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
    connection: Connection,
    /// Connections that have failed in a row.
    failures: u32,
    last_sent_at: Ms,
    /// What the server has said that the room is played by, if that is not `versus`.
    rules: Option<RoomRules>,
    room: Option<RoomState>,
    /// When the room last changed, or the connection was lost.
    changed_at: Ms,
    /// The latest round.
    local: Option<LocalRound>,
    wants_match: bool,
    /// The shift keys that are down, the newest last.
    held_shifts: Vec<Action>,
    failure: Option<RoomFailure>,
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
            connection: Connection::opening(now, RetryPolicy::FIRST_CONNECTION),
            failures: 0,
            last_sent_at: now,
            rules: None,
            room: None,
            changed_at: now,
            local: None,
            wants_match: false,
            held_shifts: Vec::new(),
            failure: None,
            events: Vec::new(),
            replays: Vec::new(),
        }
    }

    /// Asks for a match or a rematch, played with this handling, or takes that back.
    pub fn set_ready(&mut self, ready: bool, handling: Handling) {
        if !self.is_competing() {
            self.wants_match = ready;
            self.handling = handling;
            self.send(&ToServer::Ready { ready, handling: handling.into() });
        }
    }

    /// Gives up the seat, and with it any match. The client then does nothing more.
    pub fn leave(&mut self) {
        self.send_steps();
        self.send(&ToServer::Leave);
        self.fail(RoomFailure::Left);
    }

    /// Connects again after a temporary failure, and asks for the same seat.
    pub fn try_again(&mut self, now: Ms) {
        if self.failure.as_ref().is_some_and(RoomFailure::is_temporary) {
            self.now = self.now.max(now);
            self.failure = None;
            self.failures = 0;
            self.room = None;
            self.wants_match = false;
            self.connection = Connection::opening(self.now, self.retry_policy());
            self.orders.push(Order::Connect(self.server.rooms()));
        }
    }

    /// Takes a key in any phase. [`Input::Stop`] resigns the round, and [`Input::Assisted`] marks
    /// only our own replay. Handling and garbage inputs are ignored.
    pub fn input(&mut self, now: Ms, input: Input) {
        self.catch_up(now);
        match input {
            Input::Press(shift @ (Action::Left | Action::Right)) | Input::Charge(shift) => {
                self.held_shifts.retain(|&held| held != shift);
                self.held_shifts.push(shift);
            }
            Input::Release(action) => self.held_shifts.retain(|&held| held != action),
            Input::ReleaseAll => self.held_shifts.clear(),
            _ => {}
        }
        let Some(local) = &mut self.local else { return };
        if let Some(step) = StepKind::from_key_input(input) {
            local.step_now(step, &mut self.events);
        } else if input == Input::Assisted {
            local.mark_assisted();
        } else if input == Input::Stop {
            let round = local.round.number;
            self.send_steps();
            self.send(&ToServer::Resign { round });
        }
    }

    pub fn socket(&mut self, now: Ms, event: SocketEvent) {
        self.catch_up(now);
        if self.failure.is_some() {
            return;
        }
        match (event, self.connection) {
            (SocketEvent::Opened, Connection::Opening { give_up_at }) => {
                self.connection = Connection::HelloSent { give_up_at };
                self.orders.push(Order::Send(ToServer::Hello(self.hello.clone()).encode()));
            }
            (SocketEvent::Bytes(bytes), Connection::HelloSent { .. } | Connection::Up { .. }) => {
                if let Err(failure) = self.receive(&bytes) {
                    self.fail(failure);
                }
            }
            // Ignore late events from a socket that was given up.
            (_, Connection::Down { .. }) | (SocketEvent::Opened | SocketEvent::Bytes(_), _) => {}
            (SocketEvent::Closed(error), _) => self.connection_lost(error),
        }
    }

    pub fn tick(&mut self, now: Ms) {
        self.catch_up(now);
        if self.failure.is_some() {
            return;
        }
        if self.now >= self.connection.deadline(self.silence_timeout()) {
            if let Connection::Down { .. } = self.connection {
                self.connection = Connection::opening(self.now, self.retry_policy());
                self.orders.push(Order::Connect(self.server.rooms()));
            } else {
                self.connection_lost(ConnectionError::TimedOut);
            }
        }
        if self.next_send_at().is_some_and(|at| at <= self.now) {
            self.send_steps();
        }
    }

    /// The latest time for the next tick, if there is any need of one.
    pub fn wake_at(&self) -> Option<Ms> {
        if self.failure.is_some() {
            return None;
        }
        let deadline = self.connection.deadline(self.silence_timeout());
        Some(self.next_send_at().map_or(deadline, |at| at.min(deadline)))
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

    /// Our own seat. A spectator has none.
    pub fn seat(&self) -> Option<Seat> {
        self.room.as_ref()?.you.map(Seat::from)
    }

    /// Whether a seat's player is ready, or `None` if it is empty.
    pub fn is_ready(&self, seat: Seat) -> Option<bool> {
        self.room.as_ref()?.players[seat as usize].as_ref().map(|player| player.ready)
    }

    fn is_competing(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.you.is_some() && room.stage.is_in_match())
    }

    fn retry_policy(&self) -> RetryPolicy {
        if self.room.is_some() { RetryPolicy::RECONNECTION } else { RetryPolicy::FIRST_CONNECTION }
    }

    fn silence_timeout(&self) -> Ms {
        // A player who is ready must not miss the start of the match.
        let is_ready = self.seat().and_then(|seat| self.is_ready(seat)) == Some(true);
        if is_ready || self.is_competing() { SILENCE_TIMEOUT_MS } else { 3 * IDLE_HEARTBEAT_MS }
    }

    fn next_send_at(&self) -> Option<Ms> {
        if !self.connection.is_up() || !self.is_competing() {
            return None;
        }
        let has_steps = self.local.as_ref().is_some_and(LocalRound::has_unsent_steps);
        let interval = if has_steps { BATCH_INTERVAL_MS } else { HEARTBEAT_INTERVAL_MS };
        Some(self.last_sent_at + interval)
    }

    /// Runs our own game to `now`, but no further than the connection's timeout. If this program
    /// stalled for longer than that, the server has paused the round.
    fn catch_up(&mut self, now: Ms) {
        self.now = self.now.max(now);
        let lost_at = self.connection.deadline(SILENCE_TIMEOUT_MS);
        let is_lost = self.connection.is_up() && self.is_competing() && lost_at <= self.now;
        if let Some(local) = &mut self.local {
            local.advance(now.min(lost_at), self.held_shifts.last().copied(), &mut self.events);
        }
        if is_lost {
            self.connection_lost(ConnectionError::TimedOut);
        }
    }

    fn send(&mut self, message: &ToServer) {
        if self.connection.is_up() {
            self.last_sent_at = self.now;
            self.orders.push(Order::Send(message.encode()));
        }
    }

    /// Sends our clock and every unsent step, or a heartbeat if we are not playing a round.
    fn send_steps(&mut self) {
        if !self.connection.is_up() {
            return;
        }
        while let Some(local) = &mut self.local {
            let message = match local.next_batch() {
                Some(batch) => ToServer::Steps { round: local.round.number, batch },
                None => ToServer::Heartbeat,
            };
            let has_more = local.has_unsent_steps();
            self.send(&message);
            if !has_more {
                break;
            }
        }
    }

    fn disconnect(&mut self) {
        self.orders.push(Order::Close);
        if let Some(local) = &mut self.local {
            local.stop_clock(&mut self.events);
        }
    }

    /// Stops for good. The first failure is the one that is kept.
    fn fail(&mut self, failure: RoomFailure) {
        self.disconnect();
        self.connection = Connection::Down { retry_at: Ms::MAX };
        self.failure.get_or_insert(failure);
    }

    fn connection_lost(&mut self, error: ConnectionError) {
        if self.connection.is_up() {
            self.changed_at = self.now;
        }
        self.failures += 1;
        // Someone who is not yet in a room waits for a silent server only once.
        let has_waited = self.room.is_none() && error == ConnectionError::TimedOut;
        match Connection::after_failures(self.failures, self.now, self.retry_policy()) {
            Some(waiting) if !has_waited => {
                self.disconnect();
                self.connection = waiting;
            }
            _ => self.fail(RoomFailure::Unreachable(error.sanitized())),
        }
    }

    fn receive(&mut self, bytes: &[u8]) -> Result<(), RoomFailure> {
        let message = ToClient::decode(bytes).map_err(|error| match error {
            DecodeError::Version(server) => {
                RoomFailure::VersionMismatch(VersionMismatch { game: VERSION, server })
            }
            DecodeError::Malformed => RoomFailure::NotFourfall,
        })?;
        if let ToClient::Rules(sheet) = &message {
            return self.accept_rules(sheet);
        }
        let is_first_message = !self.connection.is_up();
        self.connection = Connection::Up { last_received_at: self.now };
        self.failures = 0;
        match (message, &mut self.local) {
            (ToClient::Refused(text), _) => return Err(self.refusal(&text)),
            (ToClient::Room(room, round), _) => {
                self.update_room(*room, round.map(|round| *round))?;
            }
            (ToClient::Steps(seat, batch), Some(local)) => {
                let seat = Seat::from(seat);
                local.round.sides[seat as usize]
                    .play_batch(&batch, &mut |&event| self.events.push((seat, event)))
                    .map_err(|_| RoomFailure::OutOfSync)?;
            }
            (ToClient::Attack(attack), Some(local)) => local.queue_attack(attack),
            _ => {}
        }
        // The server forgets that a player was ready when the connection drops.
        if is_first_message && self.wants_match {
            self.set_ready(true, self.handling);
        }
        self.catch_up(self.now);
        Ok(())
    }

    fn accept_rules(&mut self, sheet: &str) -> Result<(), RoomFailure> {
        self.rules = Some(sheet.parse().map_err(|_| RoomFailure::RulesTooNewForGame)?);
        self.orders.push(Order::Send(ToServer::AcceptRules.encode()));
        Ok(())
    }

    fn refusal(&self, text: &str) -> RoomFailure {
        // A server that can read the rules sends them back before it refuses for any other reason.
        if matches!(self.hello.want, Want::CreateWithRules { .. }) && self.rules.is_none() {
            RoomFailure::RulesTooNewForServer
        } else {
            RoomFailure::Refused(safe_line(text))
        }
    }

    fn update_room(
        &mut self,
        room: RoomState,
        round: Option<RoundState>,
    ) -> Result<(), RoomFailure> {
        let seat = room.you.map(Seat::from);
        // A reconnection must return to this room, in the same role.
        let code = room.code.clone();
        self.hello.want = if seat.is_some() { Want::Join(code) } else { Want::Watch(code) };
        if let Some(round) = round {
            let round = Round::new(&self.rules.clone().unwrap_or_default(), round)
                .map_err(|_| RoomFailure::OutOfSync)?;
            self.local = Some(LocalRound::new(round, seat, self.local.take()));
        }
        if room.stage.is_in_match() {
            self.wants_match = false;
        }
        if room.stage == Stage::Lobby {
            self.local = None;
        }
        if let Some(local) = &mut self.local {
            match room.stage {
                Stage::Running { clock, in_ms } => {
                    local.start_clock(clock, self.now + Ms::from(in_ms));
                }
                _ => local.stop_clock(&mut self.events),
            }
            if let Some(decision) = room.decision
                && local.conclusion.is_none()
            {
                let ours = local.round.conclude(&decision).ok_or(RoomFailure::OutOfSync)?;
                if ours.digest != decision.digest {
                    return Err(RoomFailure::OutOfSync);
                }
                self.replays.push(ours.replay.clone());
                local.conclusion = Some(ours);
            }
        }
        self.room = Some(room);
        self.changed_at = self.now;
        Ok(())
    }
}
