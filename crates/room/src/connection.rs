//! A room's end of one connection. Sending only queues a message, and never blocks.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use fourfall_protocol::Ms;
use fourfall_protocol::wire::{Dialect, ToClient};

pub type ConnectionId = u32;

/// Queues a message, and returns whether there was room for it.
type Queue = Box<dyn FnMut(Arc<[u8]>) -> bool + Send>;

/// Dropping it drops its queue, which should end the connection after what was sent.
pub struct Connection {
    id: ConnectionId,
    pub(crate) dialect: Dialect,
    /// `None` once the client has been cut off.
    queue: Option<Queue>,
    last_sent_at: Ms,
    /// Whether it has yet to be sent the current round.
    pub(crate) needs_round: bool,
}

impl Connection {
    pub fn new(dialect: Dialect, queue: impl FnMut(Arc<[u8]>) -> bool + Send + 'static) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, dialect, queue: Some(Box::new(queue)), last_sent_at: 0, needs_round: true }
    }

    pub fn id(&self) -> ConnectionId {
        self.id
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        self.queue.is_none()
    }

    pub(crate) fn send(&mut self, message: &ToClient, now: Ms) {
        if let Some(bytes) = self.dialect.write_to_client(message) {
            self.send_bytes(bytes.into(), now);
        }
    }

    /// For a message that goes to many, and so has been encoded once, in the current version.
    pub(crate) fn send_shared(&mut self, message: &ToClient, bytes: &Arc<[u8]>, now: Ms) {
        match self.dialect {
            Dialect::Current => self.send_bytes(bytes.clone(), now),
            Dialect::Version1 => self.send(message, now),
        }
    }

    /// A client cannot recover from a missed message, so a full queue cuts it off.
    pub(crate) fn send_bytes(&mut self, bytes: Arc<[u8]>, now: Ms) {
        if self.queue.as_mut().is_some_and(|queue| !queue(bytes)) {
            self.queue = None;
        }
        self.last_sent_at = now;
    }

    pub(crate) fn send_heartbeat_if_due(&mut self, interval: Ms, now: Ms) {
        if now >= self.last_sent_at + interval {
            self.send(&ToClient::Heartbeat, now);
        }
    }
}
