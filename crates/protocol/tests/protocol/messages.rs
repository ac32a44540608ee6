//! The decoder, and a client that meets the wrong server or none.

use fourfall_engine::{Action, Handling, SoftDrop};
use fourfall_protocol::wire::{
    Act, Batch, Message, Step, ToClient, ToServer, Undecodable, VERSION, WireHandling,
};
use fourfall_protocol::{Client, Order, Phase, SocketEvent, Want};

fn steps() -> ToServer {
    let acts = [Act::Press(Action::Hold), Act::Arrival { number: 1, rows: 4 }];
    let steps = acts.map(|act| Step { ms: 300, act }).into();
    ToServer::Steps { round: 2, batch: Batch { steps, clock: 301 } }
}

fn client() -> Client {
    let (server, name) = ("localhost".parse().unwrap(), "Ada".parse().unwrap());
    Client::new(server, Want::Create { first_to: 1 }, name, 7, 0)
}

#[test]
fn the_bytes_of_a_message_change_only_with_the_version() {
    assert_eq!(steps().encode(), [1, 2, 2, 2, 172, 2, 0, 7, 172, 2, 4, 1, 4, 173, 2]);
}

#[test]
fn a_message_that_is_cut_short_or_goes_on_is_refused() {
    let bytes = steps().encode();
    assert_eq!(ToServer::decode(&bytes), Ok(steps()));
    for length in 0..bytes.len() {
        assert_eq!(ToServer::decode(&bytes[..length]), Err(Undecodable::Malformed));
    }
    assert_eq!(ToServer::decode(&[&bytes[..], &[0]].concat()), Err(Undecodable::Malformed));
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
fn a_client_tells_why_a_server_will_not_do() {
    for (bytes, named) in [
        (vec![VERSION + 1, 99, 99], "version 1 and the server 2; update the game"),
        (vec![VERSION, 99], "not a fourfall server"),
        (ToClient::Refused("full\x1b[0m".into()).encode(), "full [0m"),
    ] {
        let mut client = client();
        client.socket(0, SocketEvent::Opened);
        client.socket(1, SocketEvent::Bytes(bytes));
        assert!(matches!(client.phase(), Phase::Failed(why) if why.contains(named)), "{named}");
        assert_eq!((client.take_orders().pop(), client.wake_at()), (Some(Order::Close), None));
    }
}

#[test]
fn a_client_that_gets_no_answer_tries_three_times() {
    let mut client = client();
    while let Some(now) = client.wake_at() {
        assert_eq!(client.phase(), Phase::Connecting);
        client.tick(now);
    }
    let orders = client.take_orders();
    assert_eq!(orders.iter().filter(|order| matches!(order, Order::Connect(_))).count(), 3);
    assert!(matches!(client.phase(), Phase::Failed(why) if why.contains("does not answer")));
}
