//! Each limit, and its refusal.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use fourfall_protocol::wire::v1::{ToServer, Want};
use fourfall_protocol::wire::{Message, VERSION};
use fourfall_protocol::{Call, Failure, Phase, Refusal};

use crate::boards::{marathon, submission};
use crate::game_client::stranger;
use crate::process::Server;
use crate::raw_socket::RawSocket;
use crate::rooms::{enter, refused, versus};

const CREATE: Want = Want::Create { first_to: 1 };

/// Sends a request's head, with `headers` as whole lines.
fn send_head(server: &Server, line: &str, headers: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let head = format!("{line} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{headers}\r\n");
    stream.write_all(head.as_bytes()).unwrap();
    stream
}

pub(crate) fn exchange(server: &Server, line: &str, headers: &str) -> String {
    io::read_to_string(send_head(server, line, headers)).unwrap()
}

#[track_caller]
pub(crate) fn eventually(mut works: impl FnMut() -> bool) {
    for _ in 0..400 {
        std::thread::sleep(Duration::from_millis(50));
        if works() {
            return;
        }
    }
    panic!("it still fails after 20 seconds");
}

#[test]
fn a_long_replay_is_refused_before_any_of_it_is_sent() {
    let server = Server::start(&[]);
    let response =
        exchange(&server, "POST /api/v1/entries?name=Ada", "content-length: 1048577\r\n");
    assert!(response.starts_with("HTTP/1.1 413") && response.contains("1 MiB"), "{response}");
}

/// An upload whose body never comes. It returns the start of the server's answer too.
fn stall_upload(server: &Server, from: &str) -> (TcpStream, String) {
    let headers =
        format!("content-length: 1048576\r\nexpect: 100-continue\r\nx-forwarded-for: {from}\r\n");
    let mut upload = send_head(server, "POST /api/v1/entries?name=Ada", &headers);
    let mut status = [0; b"HTTP/1.1 100".len()];
    upload.read_exact(&mut status).unwrap();
    (upload, String::from_utf8_lossy(&status[9..]).into())
}

#[test]
fn stalled_uploads_hold_up_only_their_own_address_and_the_log_says_so() {
    let server = Server::start(&["--behind-proxy"]);
    let mut uploads = Vec::new();
    for from in ["127.0.0.2", "127.0.0.3", "127.0.0.4"] {
        let (open, statuses): (Vec<_>, Vec<_>) =
            (0..40).map(|_| stall_upload(&server, from)).unzip();
        assert_eq!(statuses, [vec!["100"; 32], vec!["429"; 8]].concat());
        uploads.push(open);
    }
    server.submit("Ada", &marathon(1)).unwrap();
    let logged = server.logged("limit reached");
    assert_eq!((logged.len(), &logged[0]["limit"]), (1, &"uploads-per-address".into()));
    drop(uploads);
    eventually(|| stall_upload(&server, "127.0.0.2").1 == "100");
}

#[test]
fn an_address_can_send_only_so_much_in_an_hour() {
    let server = Server::start(&["--upload-mib-per-hour", "1"]);
    let mut big = submission("Ada", &marathon(1));
    if let Call::Submit { replay, .. } = &mut big {
        replay.resize(700 << 10, 0);
    }
    assert!(matches!(server.call(&big), Err(Failure::Refused(_))));
    assert!(
        matches!(server.call(&big), Err(Failure::Later(why)) if why.to_string().contains("hour"))
    );
    server.submit("Ada", &marathon(1)).unwrap();
}

#[test]
fn one_address_cannot_take_every_room_or_connection() {
    let server = Server::start(&["--rooms-per-address", "1", "--connections-per-address", "3"]);
    let ada = enter(&server, versus(2), stranger("Ada"));
    let ben = enter(&server, versus(2), stranger("Ben"));
    assert_eq!(ben.client.phase(), refused(Refusal::TooManyRoomsForAddress(1)));
    let idle: Vec<_> = (0..3).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    let response = exchange(&server, "GET /healthz", "");
    assert!(response.starts_with("HTTP/1.1 429") && response.contains("address"), "{response}");
    drop((ada, idle));
    eventually(|| exchange(&server, "GET /healthz", "").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_class_of_thirty_behind_one_address_can_all_make_rooms_and_post_at_once() {
    let server = Server::start(&[]);
    // Each browser keeps up to six connections from loading the page.
    let _pages: Vec<_> = (0..180).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    let pupil = |number: u64| {
        let game = enter(&server, versus(2), stranger(&format!("Pupil {number}")));
        server.submit(&format!("Pupil {number}"), &marathon(number)).unwrap();
        game.client.phase()
    };
    std::thread::scope(|scope| {
        let pupils: Vec<_> = (0..30).map(|number| scope.spawn(move || pupil(number))).collect();
        assert!(pupils.into_iter().all(|pupil| pupil.join().unwrap() == Phase::Waiting));
    });
    assert_eq!(server.logged("limit reached").len(), 0);
}

#[test]
fn the_rate_is_limited_for_each_address_and_a_forwarded_address_counts_only_if_asked_for() {
    let status_for = |server: &Server, addresses: &str| {
        let forwarded = format!("x-forwarded-for: {addresses}\r\n");
        let response = exchange(server, "GET /api/v1/boards/zen", &forwarded);
        response.split(' ').nth(1).unwrap().to_owned()
    };
    let direct = Server::start(&["--requests-per-minute", "1"]);
    assert_eq!(
        ["127.0.0.2", "127.0.0.3"].map(|client| status_for(&direct, client)),
        ["200", "429"]
    );
    let answer = direct.call(&Call::Daily);
    assert!(matches!(answer, Err(Failure::Later(why)) if why.to_string().contains("a minute")));
    assert_eq!(direct.get("healthz").0, 200);

    let proxied = Server::start(&["--requests-per-minute", "1", "--behind-proxy"]);
    let clients = ["127.0.0.2", "127.0.0.3", "127.0.0.4, 127.0.0.2"];
    assert_eq!(clients.map(|client| status_for(&proxied, client)), ["200", "200", "429"]);
}

#[test]
fn a_connection_past_the_limit_is_told_so_until_another_ends() {
    let server = Server::start(&["--max-connections", "2"]);
    let mut sockets = ["Ada", "Ben"].map(|name| RawSocket::hello(&server, CREATE, name));
    for socket in &mut sockets {
        socket.room(|_| true);
    }
    let response = exchange(&server, "GET /healthz", "");
    assert!(response.starts_with("HTTP/1.1 503") && response.contains("connections"), "{response}");
    drop(sockets);
    eventually(|| exchange(&server, "GET /healthz", "").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_room_past_the_limit_is_refused_until_another_closes() {
    let server = Server::start(&["--max-rooms", "1"]);
    let mut ada = RawSocket::hello(&server, CREATE, "Ada");
    let code = ada.room(|_| true).code;
    assert!(RawSocket::hello(&server, CREATE, "Ben").refusal().contains("limit of 1 rooms"));
    ada.send(&ToServer::Leave);
    eventually(|| !server.logged("room closed").is_empty());
    assert!(RawSocket::hello(&server, Want::Join(code), "Ben").refusal().contains("no room"));
    RawSocket::hello(&server, CREATE, "Ben").room(|_| true);
}

#[test]
fn a_bad_message_is_refused_with_the_reason() {
    let server = Server::start(&[]);
    for (bytes, expected) in [
        (vec![VERSION + 1, 0xff], "version 4 and the server 3; update the server"),
        (vec![2, 0xff], "version 2 and the server 3; update the game"),
        (vec![1, 0xff], "malformed"),
        (ToServer::Heartbeat.encode(), "hello"),
        (vec![VERSION; 4097], "4096 bytes"),
    ] {
        let mut socket = RawSocket::open(&server);
        socket.send_bytes(bytes);
        assert!(socket.refusal().contains(expected), "{expected}");
    }
    assert!(
        RawSocket::hello(&server, Want::Create { first_to: 0 }, "Ada")
            .refusal()
            .contains("1 to 15")
    );
}

#[test]
fn a_flood_of_messages_is_cut_off() {
    let server = Server::start(&[]);
    let mut socket = RawSocket::hello(&server, CREATE, "Ada");
    for _ in 0..3_000 {
        socket.0.write(ToServer::Heartbeat.encode().into()).unwrap();
    }
    socket.0.flush().unwrap();
    assert!(socket.refusal().contains("60 messages a second"));
}
