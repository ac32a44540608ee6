//! Carrying messages between one WebSocket and its room.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use fourfall_protocol::limits::{IDLE_BEAT, MOST_MESSAGE_BYTES};
use fourfall_protocol::wire::{
    Message, ToClient, ToServer, Undecodable, VERSION, version_mismatch,
};
use governor::{Quota, RateLimiter};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::line::{Line, LineId};
use super::{Rooms, SharedRoom};
use crate::limits::{MESSAGES_A_SECOND, MESSAGES_AT_ONCE, SOCKET_TIME};
use crate::listen::Peer;
use crate::locked;

/// Why a conversation ended, if the client is to be told.
type Parting = Option<String>;

pub(super) async fn upgrade(
    State(rooms): State<Arc<Rooms>>,
    Extension(mut peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .read_buffer_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .max_message_size(MOST_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let parting = tokio::select! {
            parting = visit(&rooms, &mut socket) => parting,
            () = peer.shutdown() => Some("the server is shutting down".into()),
        };
        let _ = timeout(Duration::from_secs(1), part(socket, parting)).await;
        drop(peer);
    })
}

async fn visit(rooms: &Arc<Rooms>, socket: &mut WebSocket) -> Parting {
    let hello = match read(timeout(SOCKET_TIME, socket.recv()).await.ok()?) {
        Ok(Some(ToServer::Hello(hello))) => hello,
        Ok(_) => return Some("the first message must be a hello".into()),
        Err(parting) => return parting,
    };
    let (line, unsent) = Line::new();
    let id = line.id;
    let room = match rooms.admit(hello, line) {
        Ok(room) => room,
        Err(why) => return Some(why),
    };
    let parting = carry(rooms, &room, id, socket, unsent).await;
    locked(&room).hang_up(id, rooms.now());
    parting
}

async fn carry(
    rooms: &Rooms,
    room: &SharedRoom,
    id: LineId,
    socket: &mut WebSocket,
    mut unsent: mpsc::Receiver<Bytes>,
) -> Parting {
    let pace =
        RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGES_AT_ONCE));
    // A browser answers pings even while the page sleeps in the background.
    let period = Duration::from_millis(IDLE_BEAT);
    let (mut pings, mut unanswered) = (interval_at(Instant::now() + period, period), 0);
    loop {
        let frame = tokio::select! {
            heard = socket.recv() => {
                unanswered = 0;
                if pace.check().is_err() {
                    return Some(format!("past the limit of {MESSAGES_A_SECOND} messages a second"));
                }
                match read(heard) {
                    Ok(Some(message)) => locked(room).hear(id, message, rooms.now()),
                    Ok(None) => {}
                    Err(parting) => return parting,
                }
                continue;
            }
            bytes = unsent.recv() => ws::Message::Binary(bytes?),
            _ = pings.tick() => {
                unanswered += 1;
                (unanswered < 3).then(|| ws::Message::Ping(Bytes::new()))?
            }
        };
        timeout(SOCKET_TIME, socket.send(frame)).await.ok()?.ok()?;
    }
}

/// A ping or a pong is no message.
fn read(heard: Option<Result<ws::Message, axum::Error>>) -> Result<Option<ToServer>, Parting> {
    let malformed = || Some("the game sent a malformed message; update it".into());
    match heard.ok_or(None)? {
        Ok(ws::Message::Binary(bytes)) => match ToServer::decode(&bytes) {
            Ok(message) => Ok(Some(message)),
            Err(Undecodable::Version(game)) => Err(Some(version_mismatch(game, VERSION))),
            Err(Undecodable::Malformed) => Err(malformed()),
        },
        Ok(ws::Message::Text(_)) => Err(malformed()),
        Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => Ok(None),
        Ok(ws::Message::Close(_)) => Err(None),
        Err(error) => Err(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                Some(format!("a message is past the limit of {MOST_MESSAGE_BYTES} bytes"))
            }
            _ => None,
        }),
    }
}

async fn part(mut socket: WebSocket, parting: Parting) -> Result<(), axum::Error> {
    if let Some(reason) = parting {
        tracing::info!(reason, "socket refused");
        socket.send(ws::Message::Binary(ToClient::Refused(reason).encode().into())).await?;
    }
    socket.send(ws::Message::Close(None)).await?;
    // Closing with unread data would reset the connection, and could lose the reason.
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}
