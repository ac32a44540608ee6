//! Internal to fourfall: HTTP and WebSockets that never block the caller, on a desktop and in a
//! browser. Both have the same `fetch`, [`Line`] and `random`.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::time::Duration;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use fourfall_protocol::{Order, SocketEvent};

/// For a whole request and its response.
const REQUEST_TIME: Duration = Duration::from_secs(30);

/// The one socket of a room's client, from each connection to the next.
pub struct Line {
    socket: Option<Socket>,
    wake: Wake,
}

impl Line {
    /// `wake` is called whenever there is an event to take.
    pub fn new(wake: Wake) -> Self {
        Self { socket: None, wake }
    }

    pub fn obey(&mut self, order: Order) {
        match (order, &self.socket) {
            (Order::Connect(url), _) => self.socket = Some(Socket::open(url, self.wake.clone())),
            (Order::Send(bytes), Some(socket)) => socket.send(bytes),
            (Order::Send(_), None) => {}
            (Order::Close, _) => self.socket = None,
        }
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        self.socket.as_mut()?.next_event()
    }
}
