//! Carrying messages between one WebSocket and its room.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use fourfall_protocol::Refusal;
use fourfall_protocol::limits::{IDLE_HEARTBEAT_MS, MAX_MESSAGE_BYTES};
use fourfall_protocol::wire::{
    DecodeError, Dialect, Hello, ToClient, ToServer, VERSION, VersionMismatch,
};
use fourfall_room::{Connection, ConnectionId, Guest};
use governor::{Quota, RateLimiter};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::names;
use super::registry::{Registry, SharedRoom};
use crate::address_limit::ClientAddress;
use crate::api_error::ApiError;
use crate::limits::{MAX_QUEUED_MESSAGES, MESSAGE_BURST, MESSAGES_PER_SECOND, SOCKET_TIMEOUT};
use crate::metrics::{Limit, METRICS, limit_reached};
use crate::peer::Peer;
use crate::system::lock;

const MAX_UNANSWERED_PINGS: u32 = 2;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// It is cleared before each read, and nearly every message is a few dozen bytes.
const READ_BUFFER_BYTES: usize = 512;

/// How a socket is to be closed.
enum Close {
    /// The client has gone, or is free to connect again.
    Silently,
    /// The client is sent this reason, and stops.
    Refuse(Refusal),
}

fn refuse(text: impl Into<String>) -> Close {
    Close::Refuse(Refusal::Other(text.into()))
}

struct Socket {
    socket: WebSocket,
    /// Until a hello says otherwise it is version 1, which every game can read.
    dialect: Dialect,
}

pub(super) async fn upgrade(
    State(rooms): State<Arc<Registry>>,
    Extension(mut peer): Extension<Peer>,
    Extension(address): Extension<ClientAddress>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    let mut permit = None;
    if let Some(limit) = &rooms.sockets_per_address {
        let too_many = || ApiError::too_fast(format_args!("{} connections", limit.most));
        permit = Some(limit.try_acquire(address).ok_or_else(too_many)?);
    }
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut socket = Socket { socket, dialect: Dialect::Version1 };
        let hello = tokio::select! {
            hello = timeout(SOCKET_TIMEOUT, socket.read_hello()) => hello.unwrap_or(Err(Close::Silently)),
            () = peer.wait_for_shutdown() => Err(Close::Refuse(Refusal::ShuttingDown)),
        };
        let Err(close) = match hello {
            Ok(hello) => socket.serve(&rooms, hello, address).await,
            Err(close) => Err(close),
        };
        let _ = timeout(CLOSE_TIMEOUT, socket.close(close)).await;
        drop((peer, permit));
    }))
}

impl Socket {
    async fn read_hello(&mut self) -> Result<Hello, Close> {
        let bytes = payload(self.socket.recv().await)?.unwrap_or_default();
        if bytes.first() == Some(&VERSION) {
            self.dialect = Dialect::Current;
        }
        match decode(self.dialect, &bytes, 0)? {
            ToServer::Hello(hello) => Ok(hello),
            _ => Err(refuse("the first message must be a hello")),
        }
    }

    async fn send(&mut self, frame: ws::Message) -> Result<(), Close> {
        match timeout(SOCKET_TIMEOUT, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Close::Silently),
        }
    }

    /// It returns only when the socket is to be closed.
    async fn serve(
        &mut self,
        rooms: &Registry,
        hello: Hello,
        address: ClientAddress,
    ) -> Result<Infallible, Close> {
        let checked = names::check(&rooms.store, &hello, self.dialect).await;
        let (name, is_name_taken) = checked.map_err(Close::Refuse)?;
        let next_missed = |dialect| lock(&rooms.missed).take(&hello, dialect);
        while let Some(bytes) = next_missed(self.dialect) {
            self.send(ws::Message::Binary(bytes.into())).await?;
        }
        let (queue, outgoing) = mpsc::channel(MAX_QUEUED_MESSAGES);
        let connection = Connection::new(self.dialect, move |bytes| queue.try_send(bytes).is_ok());
        let id = connection.id();
        let Hello { key, handling, want, .. } = hello;
        let guest = Guest { key, name, is_name_taken, handling, connection };
        let room = rooms.admit(guest, &want, address).map_err(Close::Refuse)?;
        let closed = self.relay(rooms, &room, id, outgoing).await;
        lock(&room).disconnect(id, rooms.now());
        closed
    }

    async fn relay(
        &mut self,
        rooms: &Registry,
        room: &SharedRoom,
        id: ConnectionId,
        mut outgoing: mpsc::Receiver<Arc<[u8]>>,
    ) -> Result<Infallible, Close> {
        let rate_limit =
            RateLimiter::direct(Quota::per_second(MESSAGES_PER_SECOND).allow_burst(MESSAGE_BURST));
        // Pings show that a client is alive, as a browser answers them even while the page sleeps.
        let period = Duration::from_millis(IDLE_HEARTBEAT_MS);
        let mut pings = interval_at(Instant::now() + period, period);
        let mut unanswered_pings = 0;
        loop {
            tokio::select! {
                biased;
                bytes = outgoing.recv() => {
                    let bytes = Bytes::from_owner(bytes.ok_or(Close::Silently)?);
                    self.send(ws::Message::Binary(bytes)).await?;
                }
                received = self.socket.recv() => {
                    unanswered_pings = 0;
                    if rate_limit.check().is_err() {
                        limit_reached(Limit::MessagesPerSecond);
                        let limit = MESSAGES_PER_SECOND;
                        return Err(refuse(format!("past the limit of {limit} messages a second")));
                    }
                    let Some(bytes) = payload(received)? else { continue };
                    METRICS.messages.inc();
                    let mut room = lock(room);
                    let message = decode(self.dialect, &bytes, room.seat_of(id).unwrap_or(0))?;
                    room.receive(id, message, rooms.now());
                }
                _ = pings.tick() => {
                    if unanswered_pings == MAX_UNANSWERED_PINGS {
                        return Err(Close::Silently);
                    }
                    unanswered_pings += 1;
                    self.send(ws::Message::Ping(Bytes::new())).await?;
                }
            }
        }
    }

    async fn close(mut self, close: Close) -> Result<(), axum::Error> {
        if let Close::Refuse(reason) = close {
            tracing::info!(%reason, "socket refused");
            let bytes = self.dialect.write_to_client(&ToClient::Refused(reason));
            self.socket.send(ws::Message::Binary(bytes.unwrap_or_default().into())).await?;
        }
        self.socket.send(ws::Message::Close(None)).await?;
        // Closing with unread data would reset the connection, and could lose the reason.
        while self.socket.recv().await.transpose()?.is_some() {}
        Ok(())
    }
}

fn malformed() -> Close {
    refuse("the game sent a malformed message; update it")
}

/// A ping or a pong gives `Ok(None)`.
fn payload(received: Option<Result<ws::Message, axum::Error>>) -> Result<Option<Bytes>, Close> {
    match received.ok_or(Close::Silently)? {
        Ok(ws::Message::Binary(bytes)) => Ok(Some(bytes)),
        Ok(ws::Message::Text(_)) => Err(malformed()),
        Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => Ok(None),
        Ok(ws::Message::Close(_)) => Err(Close::Silently),
        Err(error) => Err(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                refuse(format!("a message is past the limit of {MAX_MESSAGE_BYTES} bytes"))
            }
            _ => Close::Silently,
        }),
    }
}

fn decode(dialect: Dialect, bytes: &[u8], seat: u8) -> Result<ToServer, Close> {
    dialect.read_to_server(bytes, seat).map_err(|error| match error {
        DecodeError::Version(game) => refuse(version_message(game)),
        DecodeError::Malformed => malformed(),
    })
}

fn version_message(game: u8) -> String {
    let mismatch = VersionMismatch { game, server: VERSION };
    let older = if mismatch.game_is_older() { "game" } else { "server" };
    format!("the game speaks protocol version {game} and the server {VERSION}; update the {older}")
}
