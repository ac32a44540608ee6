//! The game's own client on the game's own socket.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use fourfall_net::RoomSocket;
use fourfall_protocol::{Client, Ms, ServerUrl, Want};

pub(crate) fn now() -> Ms {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed().as_millis() as Ms
}

pub(crate) struct GameClient {
    pub(crate) client: Client,
    socket: RoomSocket,
}

impl GameClient {
    pub(crate) fn new(server: &ServerUrl, want: Want, name: &str) -> Self {
        let key = u128::from_le_bytes(fourfall_net::random()) as u64;
        let client = Client::new(server.clone(), want, name.parse().unwrap(), key, now());
        Self { client, socket: RoomSocket::new(Arc::new(|| {})) }
    }

    pub(crate) fn run_frame(&mut self, now: Ms) {
        while let Some(event) = self.socket.next_event() {
            self.client.socket(now, event);
        }
        self.client.tick(now);
        for order in self.client.take_orders() {
            self.socket.execute(order);
        }
    }
}
