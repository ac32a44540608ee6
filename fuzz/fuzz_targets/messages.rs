//! Any bytes are either refused, or are a message that is written back the same. No run of messages
//! makes a client or a room panic, and every round that can be ended gives a replay that reads.

#![no_main]

use std::fmt::Debug;
use std::sync::mpsc;

use fourfall_engine::{Action, Handling, Input, Replay};
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::{Dialect, Message, ToClient, ToServer, v1};
use fourfall_protocol::{Client, Identity, RoomCode, RoomRules, SocketEvent, Token, Want};
use fourfall_room::{Connection, Guest, Room};

/// Splits the fuzzer's input into messages.
const SEPARATOR: u8 = 0xfe;
const PLAYERS: usize = 3;

fn decoded<M: Message + PartialEq + Debug>(bytes: &[u8]) -> Option<M> {
    let message = M::decode(bytes).ok()?;
    assert_eq!(M::decode(&message.encode()).as_ref(), Ok(&message));
    Some(message)
}

fn client() -> Client {
    let (name, token) = ("Ada".parse().unwrap(), Token::from_random([0; 16]));
    let who = Identity { name, token, other_tokens: Vec::new() };
    let want = Want::Join(RoomCode::from_random(0));
    let mut client = Client::new("localhost".parse().unwrap(), want, who, Handling::default(), 0);
    client.socket(0, SocketEvent::Opened);
    client
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    decoded::<v1::ToServer>(data);
    decoded::<v1::ToClient>(data);
    if let Some(ToClient::Room(room, Some(round))) = decoded(data)
        && let (Some(decision), Ok(round)) =
            (room.decision, Round::new(&RoomRules::default(), *round))
        && let Some(conclusion) = round.conclude(&decision, 0)
    {
        assert_eq!(Replay::from_bytes(&conclusion.replay.to_bytes()), Ok(conclusion.replay));
    }

    // A round has just begun, so that what follows has something to act on.
    let (code, settings) = (RoomCode::from_random(0), RoomRules::default().settings(4, 2));
    let mut room = Room::new(code.clone(), settings, || 1, 0, 0).unwrap();
    let (sender, to_first) = mpsc::channel();
    let handling = Handling::default().into();
    let ids: [_; PLAYERS] = std::array::from_fn(|key| {
        let sender = sender.clone();
        let connection =
            Connection::new(Dialect::Current, move |it| key > 0 || sender.send(it).is_ok());
        let (id, name) = (connection.id(), "Ada".parse().unwrap());
        let guest = Guest { key: key as u64, name, is_name_taken: false, handling, connection };
        room.enter(guest, &Want::Join(code.clone()), 0).unwrap();
        id
    });
    for id in ids {
        room.receive(id, ToServer::Ready { ready: true, handling }, 0);
    }
    let mut client = client();
    for (now, body) in (0..).step_by(100).zip(data.split(|&byte| byte == SEPARATOR)) {
        for bytes in to_first.try_iter() {
            client.socket(now, SocketEvent::Bytes(bytes.to_vec()));
        }
        // Each message goes to the room if it can be read as one for it, and else to the client.
        match decoded(body) {
            Some(message) => room.receive(ids[body.len() % PLAYERS], message, now),
            None => client.socket(now, SocketEvent::Bytes(body.into())),
        }
        client.input(now, Input::Press(Action::ALL[body.len() % Action::ALL.len()]));
        client.tick(now);
        client.phase();
        room.tick(now);
    }
});
