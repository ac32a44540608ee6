//! Internal to fourfall: HTTP and WebSockets that never block the caller, on a desktop and in a
//! browser. Both have the same `fetch`, [`RoomSocket`] and `random`.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use fourfall_protocol::{Order, SocketEvent};

/// The WebSocket of a room's client. Each reconnection replaces the socket inside it.
pub struct RoomSocket {
    socket: Option<Socket>,
    wake: Wake,
}

impl RoomSocket {
    /// `wake` is called whenever there is an event to take.
    pub fn new(wake: Wake) -> Self {
        Self { socket: None, wake }
    }

    pub fn execute(&mut self, order: Order) {
        match order {
            Order::Connect(url) => self.socket = Some(Socket::open(url, self.wake.clone())),
            Order::Send(bytes) => {
                if let Some(socket) = &self.socket {
                    socket.send(bytes);
                }
            }
            Order::Close => self.socket = None,
        }
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        self.socket.as_mut()?.next_event()
    }
}
