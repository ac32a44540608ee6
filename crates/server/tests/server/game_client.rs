//! The game's own client on the game's own socket.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use fourfall_engine::Handling;
use fourfall_net::RoomSocket;
use fourfall_protocol::{Client, Identity, Ms, ServerUrl, Token, Want};

pub(crate) fn now() -> Ms {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed().as_millis() as Ms
}

/// Someone whom the server has never seen.
pub(crate) fn stranger(name: &str) -> Identity {
    let token = Token::from_random(fourfall_net::random());
    Identity { name: name.parse().unwrap(), token, other_tokens: Vec::new() }
}

pub(crate) struct GameClient {
    pub(crate) client: Client,
    socket: RoomSocket,
}

impl GameClient {
    pub(crate) fn new(server: &ServerUrl, want: Want, who: Identity, handling: Handling) -> Self {
        let client = Client::new(server.clone(), want, who, handling, now());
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
