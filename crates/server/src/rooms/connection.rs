//! A room's end of one connection. Nothing sent on it ever waits.

use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::Bytes;
use fourfall_protocol::Ms;
use fourfall_protocol::wire::{Message, ToClient};
use tokio::sync::mpsc;

use crate::limits::MOST_UNSENT;

pub(super) type LineId = u64;

/// Dropping it ends the connection, after what was sent.
pub(super) struct Line {
    pub(super) id: LineId,
    outlet: Option<mpsc::Sender<Bytes>>,
    spoke_at: Ms,
    /// It has yet to be sent the present round.
    pub(super) lacks_round: bool,
}

impl Line {
    pub(super) fn new() -> (Self, mpsc::Receiver<Bytes>) {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let (outlet, unsent) = mpsc::channel(MOST_UNSENT);
        let id = MADE.fetch_add(1, Ordering::Relaxed);
        (Self { id, outlet: Some(outlet), spoke_at: 0, lacks_round: true }, unsent)
    }

    pub(super) fn is_cut(&self) -> bool {
        self.outlet.is_none()
    }

    pub(super) fn send(&mut self, message: &ToClient, now: Ms) {
        self.send_encoded(message.encode().into(), now);
    }

    /// A stream with a gap is of no use, so a full queue cuts the line.
    pub(super) fn send_encoded(&mut self, bytes: Bytes, now: Ms) {
        self.outlet.take_if(|outlet| outlet.try_send(bytes).is_err());
        self.spoke_at = now;
    }

    pub(super) fn beat(&mut self, every: Ms, now: Ms) {
        if now >= self.spoke_at + every {
            self.send(&ToClient::Beat, now);
        }
    }
}
