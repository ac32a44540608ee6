//! A socket on which a test says just what it likes, when it likes.

use std::net::TcpStream;
use std::time::Duration;

use fourfall_engine::{Action, Handling};
use fourfall_protocol::wire::{
    Act, Batch, Hello, Message, RoomState, Stage, Step, ToClient, ToServer,
};
use fourfall_protocol::{RoomCode, Want};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::running::Server;

pub(crate) struct Raw(pub(crate) WebSocket<TcpStream>);

impl Raw {
    pub(crate) fn open(server: &Server) -> Self {
        let stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(tungstenite::client(server.url.rooms(), stream).unwrap().0)
    }

    /// Its key follows from its name, so the same name comes back to the same seat.
    pub(crate) fn hello(server: &Server, want: Want, name: &str) -> Self {
        let key = name.bytes().fold(0, |key: u64, byte| key.rotate_left(8) ^ u64::from(byte));
        let mut raw = Self::open(server);
        raw.send(&ToServer::Hello(Hello { key, name: name.parse().unwrap(), want }));
        raw
    }

    /// Ada and Ben, in the countdown of their first round.
    pub(crate) fn pair(server: &Server, first_to: u8) -> (RoomCode, [Self; 2]) {
        let mut ada = Self::hello(server, Want::Create { first_to }, "Ada");
        let code = ada.room(|_| true).code;
        let mut pair = [ada, Self::hello(server, Want::Join(code.clone()), "Ben")];
        pair.iter_mut()
            .for_each(|raw| raw.send(&ToServer::Ready(true, Handling::default().into())));
        for raw in &mut pair {
            raw.room(|room| matches!(room.stage, Stage::Running { .. }));
        }
        (code, pair)
    }

    pub(crate) fn send(&mut self, message: &ToServer) {
        self.send_bytes(message.encode());
    }

    pub(crate) fn send_bytes(&mut self, bytes: Vec<u8>) {
        self.0.send(tungstenite::Message::binary(bytes)).unwrap();
    }

    pub(crate) fn play(&mut self, acts: &[Act], clock: u32) {
        let steps = acts.iter().map(|&act| Step { ms: clock, act }).collect();
        self.send(&ToServer::Steps { round: 1, batch: Batch { steps, clock } });
    }

    pub(crate) fn top_out(&mut self, ms: u32) {
        self.play(&[Act::Press(Action::HardDrop); 40], ms);
    }

    /// Reads on to the first message that `pick` makes something of.
    pub(crate) fn find<T>(&mut self, mut pick: impl FnMut(ToClient) -> Option<T>) -> T {
        loop {
            if let tungstenite::Message::Binary(bytes) = self.0.read().unwrap()
                && let Some(found) = pick(ToClient::decode(&bytes).unwrap())
            {
                return found;
            }
        }
    }

    pub(crate) fn room(&mut self, test: impl Fn(&RoomState) -> bool) -> RoomState {
        self.find(|message| match message {
            ToClient::Room(room, _) => Some(*room).filter(&test),
            _ => None,
        })
    }

    pub(crate) fn refusal(&mut self) -> String {
        self.find(|message| if let ToClient::Refused(why) = message { Some(why) } else { None })
    }
}
