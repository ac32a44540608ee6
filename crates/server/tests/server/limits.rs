//! Each limit, and its refusal.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use fourfall_protocol::wire::{Message, ToServer, VERSION};
use fourfall_protocol::{Call, Failure, Want};

use crate::boards::marathon;
use crate::process::Server;
use crate::raw_socket::RawSocket;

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
fn eventually(mut works: impl FnMut() -> bool) {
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

#[test]
fn uploads_past_the_limit_are_told_to_come_back_and_nothing_else_waits_for_them() {
    let server = Server::start(&[]);
    let stall = |_| {
        let headers = "content-length: 9\r\nexpect: 100-continue\r\n";
        let mut upload = send_head(&server, "POST /api/v1/entries?name=Ada", headers);
        upload.read_exact(&mut [0]).unwrap();
        upload
    };
    let uploads: Vec<_> = (0..64).map(stall).collect();
    let response = exchange(&server, "POST /api/v1/entries?name=Ada", "");
    assert!(response.starts_with("HTTP/1.1 503") && response.contains("retry-after"), "{response}");
    RawSocket::pair(&server, 1);
    drop(uploads);
    eventually(|| server.submit("Ada", &marathon(1)).is_ok());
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
        (vec![VERSION + 1, 0xff], "version 3 and the server 2; update the server"),
        (vec![VERSION, 0xff], "malformed"),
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
