//! `fourfall submit`, against a stand-in for the server, whose own tests make the same calls.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use tempfile::TempDir;

const RECEIPT: &str = r#"{"board":"marathon","rank":3,"entry":{"id":7,"name":"Ada L","score":1,
    "lines":0,"pieces":1,"time_ms":0,"grade":null,"start_level":1,"posted_unix_ms":0}}"#;

/// The exit code, and all that was printed.
fn fourfall(home: &TempDir, args: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    let output =
        command.current_dir(home).env("FOURFALL_HOME", "data").args(args).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn home_with_a_game() -> TempDir {
    let home = TempDir::new().unwrap();
    fourfall(&home, &["sim", "--mode", "marathon", "--inputs", "drop*40", "--save", "game.ffr"]);
    home
}

/// Answers one request, and returns its head and its body.
fn answer(listener: &TcpListener, status: u16, body: &str) -> (String, Vec<u8>) {
    answer_on(BufReader::new(listener.accept().unwrap().0), status, body)
}

fn read_head(stream: &mut BufReader<TcpStream>) -> Vec<String> {
    stream.lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect()
}

fn answer_on(mut stream: BufReader<TcpStream>, status: u16, body: &str) -> (String, Vec<u8>) {
    let head = read_head(&mut stream);
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let mut sent = vec![0; length.parse().unwrap()];
    stream.read_exact(&mut sent).unwrap();
    write!(stream.get_mut(), "HTTP/1.1 {status} X\r\nconnection: close\r\n\r\n{body}").unwrap();
    (head.join("\n"), sent)
}

#[test]
fn the_file_goes_with_a_token_that_is_kept_for_the_next_time() {
    let home = home_with_a_game();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let server = std::thread::spawn(move || {
        let refusal = r#"{"error":"duplicate","message":"it is a duplicate\u001b[2J"}"#;
        [answer(&listener, 201, RECEIPT), answer(&listener, 409, refusal)]
    });
    let submit = |url: String| {
        fourfall(&home, &["submit", "game.ffr", "--server", &url, "--name", " Ada  L "])
    };
    let output = "Entry 7 by Ada L is on the board marathon, in place 3\n";
    assert_eq!(submit(format!("{address}/club")), (Some(0), output.into()));
    let (code, output) = submit(format!("HTTP://{address}/club/#room=CD47XW"));
    assert!(code == Some(1) && output.ends_with("it is a duplicate [2J\n"), "{output:?}");

    let [(head, body), (second_head, _)] = server.join().unwrap();
    assert!(head.starts_with("POST /club/api/v1/entries?name=Ada%20L "), "{head}");
    assert_eq!((body, &second_head), (fs::read(home.path().join("game.ffr")).unwrap(), &head));
    let token = head.lines().find_map(|line| line.strip_prefix("authorization: Bearer ")).unwrap();
    assert!(fs::read_to_string(home.path().join("data/online.json")).unwrap().contains(token));
}

#[test]
fn a_name_that_is_taken_is_tried_with_a_token_from_an_import() {
    let home = home_with_a_game();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let [own, imported, spare] = ["1", "2", "3"].map(|digit| digit.repeat(32));
    let account = serde_json::json!({"token": own, "other_tokens": [imported, spare]});
    let accounts = serde_json::json!({"format": 1, "servers": {&url: account}});
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/online.json"), accounts.to_string()).unwrap();
    let server = std::thread::spawn(move || {
        let refusal = r#"{"error":"name-taken","message":"that name is taken"}"#;
        [answer(&listener, 403, refusal).0, answer(&listener, 201, RECEIPT).0]
    });
    let (code, output) =
        fourfall(&home, &["submit", "game.ffr", "--server", &url, "--name", "Ada"]);
    assert_eq!(code, Some(0), "{output}");
    let [first, second] = server.join().unwrap();
    assert!(first.contains(&own) && second.contains(&imported));
}

#[test]
fn a_bad_argument_or_file_is_named_before_anything_is_sent() {
    let home = home_with_a_game();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = listener.local_addr().unwrap().to_string();
    let tokens = home.path().join("data/online.json");
    fourfall(&home, &["sim", "--mode", "marathon", "--inputs", "drop", "--save", "begun.ffr"]);
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(&tokens, "{\"format\": 1, \"ser").unwrap();
    for (file, server, name, code, expected) in [
        ("game.ffr", url.as_str(), "\x1b[2J", 2, "control"),
        ("game.ffr", "ftp://127.0.0.1", "Ada", 2, "neither http nor https"),
        ("none.ffr", &url, "Ada", 1, "none.ffr"),
        ("begun.ffr", &url, "Ada", 1, "unfinished"),
        ("game.ffr", &url, "Ada", 1, "online.json"),
    ] {
        let (got, output) = fourfall(&home, &["submit", file, "--server", server, "--name", name]);
        assert!(got == Some(code) && output.contains(expected), "{output}");
        assert!(!output.trim_end().contains(char::is_control), "{output:?}");
    }
    assert_eq!(fs::read_to_string(tokens).unwrap(), "{\"format\": 1, \"ser");
    listener.set_nonblocking(true).unwrap();
    listener.accept().unwrap_err();
}

#[test]
fn it_goes_through_the_proxy_that_the_environment_names() {
    let home = home_with_a_game();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let proxy = std::thread::spawn(move || {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let tunnel = read_head(&mut stream).remove(0);
        write!(stream.get_mut(), "HTTP/1.1 200 OK\r\n\r\n").unwrap();
        answer_on(stream, 201, RECEIPT);
        tunnel
    });
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    command.current_dir(&home).env("FOURFALL_HOME", "data").env("http_proxy", address);
    command.args(["submit", "game.ffr", "--server=http://club.invalid:7070", "--name=Ada L"]);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(proxy.join().unwrap(), "CONNECT club.invalid:7070 HTTP/1.1");
}

#[test]
fn a_game_goes_as_format_1_if_it_can_and_otherwise_may_need_a_newer_server() {
    let home = TempDir::new().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = listener.local_addr().unwrap().to_string();
    let server = std::thread::spawn(move || {
        let newer =
            r#"{"error":"newer","message":"the server must be updated first, for format 2"}"#;
        [answer(&listener, 201, RECEIPT).1, answer(&listener, 422, newer).1]
    });
    for (mode, code, expected) in [("grade", 0, "Entry 7"), ("survival", 1, "must be updated")] {
        fourfall(&home, &["sim", "--mode", mode, "--inputs", "+down 600000ms", "--save", mode]);
        assert!(fs::read(home.path().join(mode)).unwrap().starts_with(b"FOURFALL\x02"));
        let (got, output) = fourfall(&home, &["submit", mode, "--server", &url, "--name", "Ada"]);
        assert!(got == Some(code) && output.contains(expected), "{output}");
    }
    assert_eq!(server.join().unwrap().map(|file| file[8]), [1, 2]);
}
