//! A socket on which a test sends any message at any time, with no client between. It speaks
//! version 1, as a released game does.

use std::net::TcpStream;
use std::time::Duration;

use fourfall_engine::{Action, Handling};
use fourfall_protocol::RoomCode;
use fourfall_protocol::wire::v1::{RoomState, Stage, ToClient, ToServer, Want};
use fourfall_protocol::wire::{Batch, Message, Step, StepKind};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::process::Server;

pub(crate) struct RawSocket(pub(crate) WebSocket<TcpStream>);

impl RawSocket {
    pub(crate) fn open(server: &Server) -> Self {
        let stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(tungstenite::client(server.url.rooms(), stream).unwrap().0)
    }

    /// Its key follows from its name, so the same name comes back to the same seat.
    pub(crate) fn hello(server: &Server, want: Want, name: &str) -> Self {
        let key = name.bytes().fold(0, |key: u64, byte| key.rotate_left(8) ^ u64::from(byte));
        let mut socket = Self::open(server);
        socket.send(&ToServer::Hello { key, name: name.parse().unwrap(), want });
        socket
    }

    /// Ada and Ben, in the countdown of their first round.
    pub(crate) fn pair(server: &Server, first_to: u8) -> (RoomCode, [Self; 2]) {
        let mut ada = Self::hello(server, Want::Create { first_to }, "Ada");
        let code = ada.room(|_| true).code;
        let mut pair = [ada, Self::hello(server, Want::Join(code.clone()), "Ben")];
        for socket in &mut pair {
            socket.send(&ToServer::Ready { ready: true, handling: Handling::default().into() });
        }
        for socket in &mut pair {
            socket.room(|room| matches!(room.stage, Stage::Running { .. }));
        }
        (code, pair)
    }

    pub(crate) fn send(&mut self, message: &ToServer) {
        self.send_bytes(message.encode());
    }

    pub(crate) fn send_bytes(&mut self, bytes: Vec<u8>) {
        self.0.send(tungstenite::Message::binary(bytes)).unwrap();
    }

    pub(crate) fn play(&mut self, kinds: &[StepKind], clock: u32) {
        let steps = kinds.iter().map(|&kind| Step { ms: clock, kind }).collect();
        self.send(&ToServer::Steps { round: 1, batch: Batch { steps, clock } });
    }

    pub(crate) fn top_out(&mut self, ms: u32) {
        self.play(&[StepKind::Press(Action::HardDrop); 40], ms);
    }

    /// Reads messages until `pick` returns a value.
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
            ToClient::Room(room, _) if test(&room) => Some(*room),
            _ => None,
        })
    }

    pub(crate) fn next_steps(&mut self) -> Batch {
        self.find(|message| match message {
            ToClient::Steps(_, batch) => Some(batch),
            _ => None,
        })
    }

    pub(crate) fn refusal(&mut self) -> String {
        self.find(|message| if let ToClient::Refused(why) = message { Some(why) } else { None })
    }
}
