//! What a client knows, and when it sends.

use fourfall_engine::{Action, Handling, Replay};

use super::connection::{Connection, RetryPolicy};
use super::local_round::{Events, LocalRound};
use crate::limits::{IDLE_HEARTBEAT_MS, MAX_TOKENS, SILENCE_TIMEOUT_MS};
use crate::wire::{Dialect, Forfeit, Hello, RoomState, RoundPlayer, ToServer, Want};
use crate::{ConnectionError, Ms, Name, RoomFailure, RoomRules, ServerUrl, Token};

/// Steps are gathered for this long before they are sent, unless they attack or end the game.
const BATCH_INTERVAL_MS: Ms = 80;
/// With more than two sides the server gathers steps too, so they wait less here.
const GROUP_BATCH_INTERVAL_MS: Ms = 40;
/// With no steps to send, the clock alone is sent this often.
const CLOCK_INTERVAL_MS: Ms = 200;
/// For a player who is in a match, but has no side in play.
const HEARTBEAT_INTERVAL_MS: Ms = SILENCE_TIMEOUT_MS / 4;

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

/// Who the player is on a server.
#[derive(Clone, Debug)]
pub struct Identity {
    pub name: Name,
    /// Their seat follows from it.
    pub token: Token,
    /// Any of these may own the name instead.
    pub other_tokens: Vec<Token>,
}

/// A round that has ended, checked against the server's.
#[derive(Clone, Debug)]
pub struct EndedRound {
    pub replay: Replay,
    /// The player's own, if they played in it.
    pub side: Option<usize>,
}

/// How a round came out while the player was away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missed {
    pub winners: Vec<RoundPlayer>,
    pub has_won: bool,
    pub forfeit: Option<Forfeit>,
}

/// A player or a spectator. Give it the socket's events and the player's inputs, [`tick`] it with
/// each frame and no later than [`wake_at`], and then carry out its [orders].
///
/// [`tick`]: Self::tick
/// [`wake_at`]: Self::wake_at
/// [orders]: Self::take_orders
#[derive(Clone, Debug)]
pub struct Client {
    pub(super) server: ServerUrl,
    pub(super) hello: Hello,
    pub(super) dialect: Dialect,
    pub(super) now: Ms,
    pub(super) connection: Connection,
    /// Connections that have failed in a row.
    pub(super) failures: u32,
    last_sent_at: Ms,
    /// The room's. They are `versus` until the server has said otherwise.
    pub(super) rules: RoomRules,
    pub(super) room: Option<RoomState>,
    /// Whether the present connection has yet to bring the room's state.
    pub(super) awaits_room: bool,
    /// When the room last changed, or the connection was lost.
    pub(super) changed_at: Ms,
    /// The latest round.
    pub(super) local: Option<LocalRound>,
    /// The number of the latest round that has been put among `ended`.
    pub(super) last_ended: Option<u32>,
    pub(super) missed: Option<Missed>,
    pub(super) wants_match: bool,
    /// The shift keys that are down, the newest last.
    pub(super) held_shifts: Vec<Action>,
    pub(super) failure: Option<RoomFailure>,
    pub(super) orders: Vec<Order>,
    pub(super) events: Events,
    pub(super) ended: Vec<EndedRound>,
}

/// The code is in the address only so that a proxy can choose among several servers by it.
fn rooms_url(server: &ServerUrl, want: &Want) -> String {
    match want.code() {
        Some(code) => format!("{}?room={code}", server.rooms()),
        None => server.rooms(),
    }
}

impl Client {
    /// `handling` is for a round that the player joins without having said that they are ready.
    pub fn new(server: ServerUrl, want: Want, who: Identity, handling: Handling, now: Ms) -> Self {
        let Identity { name, token, other_tokens } = who;
        let key = token.seat_key();
        let url = rooms_url(&server, &want);
        let tokens = std::iter::once(token).chain(other_tokens).take(MAX_TOKENS).collect();
        Self {
            orders: vec![Order::Connect(url)],
            server,
            hello: Hello { key, name, tokens, handling: handling.into(), want },
            dialect: Dialect::Current,
            now,
            connection: Connection::opening(now, RetryPolicy::FIRST_CONNECTION),
            failures: 0,
            last_sent_at: now,
            rules: RoomRules::default(),
            room: None,
            awaits_room: true,
            changed_at: now,
            local: None,
            last_ended: None,
            missed: None,
            wants_match: false,
            held_shifts: Vec::new(),
            failure: None,
            events: Vec::new(),
            ended: Vec::new(),
        }
    }

    /// Our own seat. A spectator has none.
    pub fn seat(&self) -> Option<u8> {
        self.room.as_ref()?.you
    }

    pub fn is_ready(&self) -> bool {
        self.room.as_ref().and_then(RoomState::own_player).is_some_and(|player| player.ready)
    }

    /// Whether a match counts on this client, for a round in play or for the next.
    pub fn is_competing(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.stage.is_in_match())
            && (self.is_ready() || self.local.as_ref().is_some_and(LocalRound::plays_any))
    }

    pub(super) fn retry_policy(&self) -> RetryPolicy {
        if self.room.is_some() { RetryPolicy::RECONNECTION } else { RetryPolicy::FIRST_CONNECTION }
    }

    pub(super) fn silence_timeout(&self) -> Ms {
        // A player who is ready must not miss the start of the match.
        if self.is_ready() || self.is_competing() {
            SILENCE_TIMEOUT_MS
        } else {
            3 * IDLE_HEARTBEAT_MS
        }
    }

    pub(super) fn next_send_at(&self) -> Option<Ms> {
        if !self.connection.is_up() || !self.is_competing() {
            return None;
        }
        let interval = match self.local.as_ref().filter(|local| local.plays_any()) {
            None => HEARTBEAT_INTERVAL_MS,
            Some(local) if local.has_urgent_news() => 0,
            Some(local) if !local.has_unsent_steps() => CLOCK_INTERVAL_MS,
            Some(local) if local.round.sides.len() > 2 => GROUP_BATCH_INTERVAL_MS,
            Some(_) => BATCH_INTERVAL_MS,
        };
        Some(self.last_sent_at + interval)
    }

    /// Runs our own game to `now`, but no further than the connection's timeout. If this program
    /// stalled for longer than that, the server has stopped its clock.
    pub(super) fn catch_up(&mut self, now: Ms) {
        self.now = self.now.max(now);
        let lost_at = self.connection.deadline(SILENCE_TIMEOUT_MS);
        let is_lost = self.connection.is_up() && self.is_competing() && lost_at <= self.now;
        let until = if is_lost { lost_at } else { now };
        if let Some(local) = &mut self.local {
            local.advance(until, self.held_shifts.last().copied(), &mut self.events);
        }
        if is_lost {
            self.connection_lost(ConnectionError::TimedOut);
        }
    }

    pub(super) fn send(&mut self, message: &ToServer) {
        if self.connection.is_up()
            && let Some(bytes) = self.dialect.write_to_server(message)
        {
            self.last_sent_at = self.now;
            self.orders.push(Order::Send(bytes));
        }
    }

    /// Sends our clock and every unsent step, or a heartbeat if we play no side.
    pub(super) fn send_steps(&mut self) {
        if !self.connection.is_up() || self.awaits_room {
            return self.send(&ToServer::Heartbeat);
        }
        loop {
            let Some(local) = self.local.as_mut().filter(|local| local.plays_any()) else {
                return self.send(&ToServer::Heartbeat);
            };
            let (round, batches) = (local.round.number, local.next_batches());
            let has_more = local.has_unsent_steps();
            self.send(&ToServer::Steps { round, batches });
            if !has_more {
                return;
            }
        }
    }

    pub(super) fn connect(&mut self) {
        self.connection = Connection::opening(self.now, self.retry_policy());
        self.awaits_room = true;
        self.orders.push(Order::Connect(rooms_url(&self.server, &self.hello.want)));
    }

    fn disconnect(&mut self) {
        self.orders.push(Order::Close);
        if let Some(local) = &mut self.local {
            local.stop_clock(&mut self.events);
        }
    }

    /// Stops for good. The first failure is the one that is kept.
    pub(super) fn fail(&mut self, failure: RoomFailure) {
        self.disconnect();
        self.connection = Connection::Down { retry_at: Ms::MAX };
        self.failure.get_or_insert(failure);
    }

    pub(super) fn connection_lost(&mut self, error: ConnectionError) {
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
}
