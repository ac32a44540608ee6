//! The decoder, and a client that meets the wrong server or none.

use fourfall_engine::{Action, Handling, Seat, SoftDrop};
use fourfall_protocol::wire::v1::{ToClient, ToServer};
use fourfall_protocol::wire::{
    Batch, DecodeError, Message, Step, StepKind, VERSION, VersionMismatch, WireHandling,
};
use fourfall_protocol::{
    Client, ConnectionError, Identity, Order, Phase, Refusal, RoomFailure, RoomRules, SocketEvent,
    Token, Want, wire,
};

fn steps() -> ToServer {
    let kinds = [StepKind::Press(Action::Hold), StepKind::Arrival { number: 1, rows: 4 }];
    let steps = kinds.map(|kind| Step { ms: 300, kind }).into();
    ToServer::Steps { round: 2, batch: Batch { steps, clock: 301 } }
}

fn client_for(want: Want) -> Client {
    let (name, token) = ("Ada".parse().unwrap(), Token::from_random([7; 16]));
    let who = Identity { name, token, other_tokens: Vec::new() };
    Client::new("localhost".parse().unwrap(), want, who, Handling::default(), 0)
}

fn client() -> Client {
    client_for(Want::Create(RoomRules::default().settings(16, 1)))
}

#[test]
fn the_bytes_of_version_1_never_change() {
    assert_eq!(steps().encode(), [1, 2, 2, 2, 172, 2, 0, 7, 172, 2, 4, 1, 4, 173, 2]);

    let mut handling: Handling = "das=1,arr=2,das_cut=3,drop_guard=4,buffer=off".parse().unwrap();
    handling.soft_drop = SoftDrop::Times(5);
    handling.resume_charged = true;
    let ready = ToServer::Ready { ready: true, handling: handling.into() };
    assert_eq!(ready.encode(), [1, 1, 1, 1, 2, 3, 4, 1, 5, 0, 1]);
    assert_eq!(ToClient::Steps(Seat::Second.into(), Batch::default()).encode(), [1, 1, 1, 0, 0]);
}

#[test]
fn every_action_has_its_own_code() {
    for (code, &action) in (0..).zip(Action::ALL) {
        let steps = vec![Step { ms: 0, kind: StepKind::Press(action) }];
        let message = ToServer::Steps { round: 0, batch: Batch { steps, clock: 0 } };
        assert_eq!(message.encode(), [1, 2, 0, 1, 0, 0, code, 0]);
        assert_eq!(ToServer::decode(&message.encode()), Ok(message));
    }
}

#[test]
fn a_message_that_is_cut_short_or_goes_on_is_refused() {
    let bytes = steps().encode();
    assert_eq!(ToServer::decode(&bytes), Ok(steps()));
    for length in 0..bytes.len() {
        assert_eq!(ToServer::decode(&bytes[..length]), Err(DecodeError::Malformed));
    }
    assert_eq!(ToServer::decode(&[&bytes[..], &[0]].concat()), Err(DecodeError::Malformed));
}

#[test]
fn every_part_of_the_handling_travels() {
    let mut handling: Handling = "das=1,arr=2,das_cut=3,drop_guard=4,buffer=off".parse().unwrap();
    for soft_drop in [SoftDrop::Instant, SoftDrop::Times(5)] {
        handling.soft_drop = soft_drop;
        assert_eq!(Handling::from(WireHandling::from(handling)), handling);
    }
}

#[test]
fn a_client_reports_why_it_cannot_use_a_server() {
    let mismatch = VersionMismatch { game: 3, server: 4 };
    let refusal = |text: &str| Refusal::Other(text.into());
    for (bytes, failure) in [
        (vec![VERSION + 1, 99, 99], RoomFailure::VersionMismatch(mismatch)),
        (vec![VERSION, 99], RoomFailure::NotFourfall),
        (
            wire::ToClient::Refused(refusal("full\x1b[0m")).encode(),
            RoomFailure::Refused(refusal("full [0m")),
        ),
    ] {
        let mut client = client();
        client.socket(0, SocketEvent::Opened);
        client.socket(1, SocketEvent::Bytes(bytes));
        assert_eq!(client.phase(), Phase::Failed(failure));
        assert_eq!((client.take_orders().pop(), client.wake_at()), (Some(Order::Close), None));
    }
}

#[test]
fn a_client_that_cannot_connect_tries_three_times() {
    let mut client = client();
    let mut now = 0;
    for _ in 0..3 {
        client.tick(now);
        assert_eq!(client.phase(), Phase::Connecting);
        client.socket(now, SocketEvent::Closed(ConnectionError::Unexplained));
        now += 1_000;
    }
    let orders = client.take_orders();
    assert_eq!(orders.iter().filter(|order| matches!(order, Order::Connect(_))).count(), 3);
    assert!(matches!(client.phase(), Phase::Failed(RoomFailure::Unreachable(_))));
}

#[test]
fn a_client_that_gets_no_answer_gives_up_after_eight_seconds() {
    let mut client = client();
    client.tick(7_999);
    assert_eq!(client.phase(), Phase::Connecting);
    client.tick(8_000);
    assert_eq!(client.phase(), Phase::Failed(RoomFailure::Unreachable(ConnectionError::TimedOut)));
}

#[test]
fn a_server_of_version_1_is_asked_again_in_its_own_version_if_it_can_have_the_room() {
    let refusal = || SocketEvent::Bytes(ToClient::Refused("update the server".into()).encode());
    let mut client = client();
    for event in [SocketEvent::Opened, refusal(), SocketEvent::Opened] {
        client.socket(0, event);
    }
    let Some(Order::Send(hello)) = client.take_orders().pop() else { panic!() };
    let want = wire::v1::Want::Create { first_to: 1 };
    assert!(matches!(ToServer::decode(&hello), Ok(ToServer::Hello { want: it, .. }) if it == want));

    let league: RoomRules = "base = 'league'".parse().unwrap();
    let mut client = client_for(Want::Create(league.settings(2, 1)));
    client.socket(0, SocketEvent::Opened);
    client.socket(0, refusal());
    assert_eq!(client.phase(), Phase::Failed(RoomFailure::RulesTooNewForServer));
}
