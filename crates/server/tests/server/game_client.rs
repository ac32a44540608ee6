//! The game's own client on the game's own socket.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use fourfall_net::Line;
use fourfall_protocol::{Client, Ms, ServerUrl, Want};

pub(crate) fn now() -> Ms {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed().as_millis() as Ms
}

pub(crate) struct Visitor {
    pub(crate) client: Client,
    line: Line,
}

impl Visitor {
    pub(crate) fn new(server: &ServerUrl, want: Want, name: &str) -> Self {
        let key = u128::from_le_bytes(fourfall_net::random()) as u64;
        let client = Client::new(server.clone(), want, name.parse().unwrap(), key, now());
        Self { client, line: Line::new(Arc::new(|| {})) }
    }

    /// One frame of the game.
    pub(crate) fn pump(&mut self, now: Ms) {
        while let Some(event) = self.line.next_event() {
            self.client.socket(now, event);
        }
        self.client.tick(now);
        self.client.take_orders().into_iter().for_each(|order| self.line.obey(order));
    }
}
