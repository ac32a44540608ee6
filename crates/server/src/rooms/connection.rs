//! A room's end of one connection. Sending only queues a message, and never blocks.

use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::Bytes;
use fourfall_protocol::Ms;
use fourfall_protocol::wire::{Message, ToClient};
use tokio::sync::mpsc;

use crate::limits::MAX_QUEUED_MESSAGES;

pub(super) type ConnectionId = u64;

/// Dropping it ends the connection, after what was sent.
pub(super) struct ClientConnection {
    pub(super) id: ConnectionId,
    /// `None` once the client has been cut off.
    queue: Option<mpsc::Sender<Bytes>>,
    last_sent_at: Ms,
    /// Whether it has yet to be sent the current round.
    pub(super) needs_round: bool,
}

impl ClientConnection {
    pub(super) fn new() -> (Self, mpsc::Receiver<Bytes>) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (queue, outgoing) = mpsc::channel(MAX_QUEUED_MESSAGES);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        (Self { id, queue: Some(queue), last_sent_at: 0, needs_round: true }, outgoing)
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.queue.is_none()
    }

    pub(super) fn send(&mut self, message: &ToClient, now: Ms) {
        self.send_encoded(message.encode().into(), now);
    }

    /// A client cannot recover from a missed message, so a full queue cuts it off.
    pub(super) fn send_encoded(&mut self, bytes: Bytes, now: Ms) {
        if let Some(queue) = &self.queue
            && queue.try_send(bytes).is_err()
        {
            self.queue = None;
        }
        self.last_sent_at = now;
    }

    pub(super) fn send_heartbeat_if_due(&mut self, interval: Ms, now: Ms) {
        if now >= self.last_sent_at + interval {
            self.send(&ToClient::Heartbeat, now);
        }
    }
}
