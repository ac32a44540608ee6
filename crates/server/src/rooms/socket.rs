//! Carrying messages between one WebSocket and its room.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use fourfall_protocol::RoomRules;
use fourfall_protocol::limits::{IDLE_HEARTBEAT_MS, MAX_MESSAGE_BYTES};
use fourfall_protocol::wire::{
    DecodeError, Hello, Message, ToClient, ToServer, VERSION, VersionMismatch,
};
use governor::{Quota, RateLimiter};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::connection::{ClientConnection, ConnectionId};
use super::registry::{Registry, SharedRoom};
use crate::limits::{MESSAGE_BURST, MESSAGES_PER_SECOND, SOCKET_TIMEOUT};
use crate::peer::Peer;
use crate::system::lock;

const MAX_UNANSWERED_PINGS: u32 = 2;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// How a socket is to be closed.
enum Close {
    /// The client has gone, or is free to connect again.
    Silently,
    /// The client is sent this reason, and stops.
    Refuse(String),
}

pub(super) async fn upgrade(
    State(rooms): State<Arc<Registry>>,
    Extension(mut peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let close = tokio::select! {
            close = serve(&rooms, &mut socket) => close,
            () = peer.wait_for_shutdown() => Close::Refuse("the server is shutting down".into()),
        };
        let _ = timeout(CLOSE_TIMEOUT, close_socket(socket, close)).await;
        drop(peer);
    })
}

async fn serve(rooms: &Arc<Registry>, socket: &mut WebSocket) -> Close {
    let (hello, rules) = match timeout(SOCKET_TIMEOUT, greet(rooms, socket)).await {
        Ok(Ok(greeting)) => greeting,
        Ok(Err(close)) => return close,
        Err(_) => return Close::Silently,
    };
    let (connection, outgoing) = ClientConnection::new();
    let id = connection.id;
    let room = match rooms.admit(hello, rules, connection) {
        Ok(room) => room,
        Err(reason) => return Close::Refuse(reason),
    };
    let close = relay(rooms, &room, id, socket, outgoing).await;
    lock(&room).disconnect(id, rooms.now());
    close
}

/// Reads the hello and, unless the room plays `versus`, has the client accept its rules.
async fn greet(rooms: &Registry, socket: &mut WebSocket) -> Result<(Hello, RoomRules), Close> {
    let Some(ToServer::Hello(hello)) = decode(socket.recv().await)? else {
        return Err(Close::Refuse("the first message must be a hello".into()));
    };
    let rules = rooms.rules_of(&hello.want).map_err(Close::Refuse)?;
    if let Some(sheet) = rules.text() {
        let offer = ws::Message::Binary(ToClient::Rules(sheet).encode().into());
        socket.send(offer).await.map_err(|_| Close::Silently)?;
        if decode(socket.recv().await)? != Some(ToServer::AcceptRules) {
            return Err(Close::Refuse(
                "the room has other rules than versus; update the game".into(),
            ));
        }
    }
    Ok((hello, rules))
}

async fn relay(
    rooms: &Registry,
    room: &SharedRoom,
    id: ConnectionId,
    socket: &mut WebSocket,
    mut outgoing: mpsc::Receiver<Bytes>,
) -> Close {
    let rate_limit =
        RateLimiter::direct(Quota::per_second(MESSAGES_PER_SECOND).allow_burst(MESSAGE_BURST));
    // Pings show that a client is alive, as a browser answers them even while the page sleeps.
    let period = Duration::from_millis(IDLE_HEARTBEAT_MS);
    let mut pings = interval_at(Instant::now() + period, period);
    let mut unanswered_pings = 0;
    loop {
        let frame = tokio::select! {
            received = socket.recv() => {
                unanswered_pings = 0;
                if rate_limit.check().is_err() {
                    let limit = MESSAGES_PER_SECOND;
                    return Close::Refuse(format!("past the limit of {limit} messages a second"));
                }
                match decode(received) {
                    Ok(Some(message)) => lock(room).receive(id, message, rooms.now()),
                    Ok(None) => {}
                    Err(close) => return close,
                }
                continue;
            }
            bytes = outgoing.recv() => match bytes {
                Some(bytes) => ws::Message::Binary(bytes),
                None => return Close::Silently,
            },
            _ = pings.tick() => {
                if unanswered_pings == MAX_UNANSWERED_PINGS {
                    return Close::Silently;
                }
                unanswered_pings += 1;
                ws::Message::Ping(Bytes::new())
            }
        };
        let Ok(Ok(())) = timeout(SOCKET_TIMEOUT, socket.send(frame)).await else {
            return Close::Silently;
        };
    }
}

/// A ping or a pong gives `Ok(None)`.
fn decode(received: Option<Result<ws::Message, axum::Error>>) -> Result<Option<ToServer>, Close> {
    let malformed = || Close::Refuse("the game sent a malformed message; update it".into());
    match received.ok_or(Close::Silently)? {
        Ok(ws::Message::Binary(bytes)) => match ToServer::decode(&bytes) {
            Ok(message) => Ok(Some(message)),
            Err(DecodeError::Version(game)) => Err(Close::Refuse(version_message(game))),
            Err(DecodeError::Malformed) => Err(malformed()),
        },
        Ok(ws::Message::Text(_)) => Err(malformed()),
        Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => Ok(None),
        Ok(ws::Message::Close(_)) => Err(Close::Silently),
        Err(error) => Err(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                Close::Refuse(format!("a message is past the limit of {MAX_MESSAGE_BYTES} bytes"))
            }
            _ => Close::Silently,
        }),
    }
}

fn version_message(game: u8) -> String {
    let mismatch = VersionMismatch { game, server: VERSION };
    let older = if mismatch.game_is_older() { "game" } else { "server" };
    format!("the game speaks protocol version {game} and the server {VERSION}; update the {older}")
}

async fn close_socket(mut socket: WebSocket, close: Close) -> Result<(), axum::Error> {
    if let Close::Refuse(reason) = close {
        tracing::info!(reason, "socket refused");
        socket.send(ws::Message::Binary(ToClient::Refused(reason).encode().into())).await?;
    }
    socket.send(ws::Message::Close(None)).await?;
    // Closing with unread data would reset the connection, and could lose the reason.
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}
