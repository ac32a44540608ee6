//! Any bytes are either refused, or are a message that is written back the same. No run of messages
//! from a server makes a client panic, and every round that can be ended gives a replay that reads.

#![no_main]

use std::fmt::Debug;

use fourfall_engine::{Action, Handling, Input, Replay, Seat};
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::{
    Message, RoomState, RoundPlayer, RoundState, Stage, ToClient, ToServer,
};
use fourfall_protocol::{Client, RoomCode, RoomRules, SocketEvent, Want};

/// Splits the fuzzer's input into messages.
const SEPARATOR: u8 = 0xfe;

fn decoded<M: Message + PartialEq + Debug>(bytes: &[u8]) -> Option<M> {
    let message = M::decode(bytes).ok()?;
    assert_eq!(M::decode(&message.encode()).as_ref(), Ok(&message));
    Some(message)
}

/// A round that has just begun, so that what follows has something to act on.
fn round_start() -> ToClient {
    let player = RoundPlayer { name: "Ada".parse().unwrap(), handling: Handling::default().into() };
    let room = RoomState {
        code: RoomCode::from_random(0),
        you: Some(Seat::First.into()),
        players: [None, None],
        spectators: 0,
        first_to: 1,
        wins: [0, 0],
        stage: Stage::Running { clock: 0, in_ms: 0 },
        decision: None,
    };
    let players = [player.clone(), player];
    let round = RoundState { number: 1, seed: 0, unix_ms: 0, players, sides: Default::default() };
    ToClient::Room(Box::new(room), Some(Box::new(round)))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    decoded::<ToServer>(data);
    if let Some(ToClient::Room(room, Some(round))) = decoded(data)
        && let (Some(decision), Ok(round)) =
            (room.decision, Round::new(&RoomRules::default(), *round))
        && let Some(conclusion) = round.conclude(&decision)
    {
        assert_eq!(Replay::from_bytes(&conclusion.replay.to_bytes()), Ok(conclusion.replay));
    }

    let (server, name) = ("localhost".parse().unwrap(), "Ada".parse().unwrap());
    let mut client = Client::new(server, Want::Create { first_to: 1 }, name, 0, 0);
    client.socket(0, SocketEvent::Opened);
    client.socket(0, SocketEvent::Bytes(round_start().encode()));
    for (now, body) in (0..).step_by(300).zip(data.split(|&byte| byte == SEPARATOR)) {
        client.socket(now, SocketEvent::Bytes(body.into()));
        client.input(now, Input::Press(Action::ALL[body.len() % Action::ALL.len()]));
        client.tick(now);
        client.phase();
    }
});
