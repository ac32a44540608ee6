//! Starting, stopping, being killed, and serving the web build.

use std::fs;
use std::sync::{Arc, mpsc};

use fourfall_engine::Mode;
use fourfall_net::fetch_blocking;
use fourfall_protocol::{Answer, Board, Call, Failure};
use rusqlite::{Connection, params};
use tempfile::TempDir;

use crate::boards::{marathon, short_and_long_grade, submission};
use crate::limits::exchange;
use crate::process::{Server, command};

fn refusal_to_start(folder: &TempDir, args: &[&str]) -> String {
    let output = command(folder, args).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    error
}

#[test]
fn every_acknowledged_score_survives_a_kill_in_the_midst_of_others() {
    let server = Server::start(&[]);
    let folder = server.folder.clone();
    let (acknowledge, acknowledged) = mpsc::channel();
    for sender in 0..3 {
        let url = server.url.clone();
        let acknowledge = acknowledge.clone();
        std::thread::spawn(move || {
            for seed in sender * 30..sender * 30 + 30 {
                let call = submission("Ada", &marathon(seed));
                match call.answer(fetch_blocking(call.request(&url))) {
                    Ok(Answer::Submitted(receipt)) => acknowledge.send(receipt.entry).unwrap(),
                    _ => break,
                }
            }
        });
    }
    drop(acknowledge);
    let mut entries: Vec<_> = acknowledged.iter().take(10).collect();
    drop(server);
    entries.extend(acknowledged);

    let server = Server::start_in(folder, &[]);
    let kept = server.top(Mode::MARATHON);
    assert!(entries.len() >= 10 && entries.iter().all(|entry| kept.contains(entry)));
    for entry in &kept {
        server.call(&Call::Watch { id: entry.id }).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn after_its_time_for_rounds_sigterm_tells_the_rooms_finishes_an_upload_and_leaves_one_whole_file()
{
    use std::io::{Read, Write};

    use rustix::process::{Pid, Signal, kill_process};

    let mut server = Server::start(&["--shutdown-seconds", "1"]);
    let (_, mut players) = crate::raw_socket::RawSocket::pair(&server, 1);
    let request = submission("Ada", &marathon(1)).request(&server.url);
    let mut upload = std::net::TcpStream::connect(server.address).unwrap();
    let (_, token) = request.headers.iter().find(|(name, _)| *name == "authorization").unwrap();
    let length = request.body.len();
    let head =
        format!("authorization: {token}\r\ncontent-length: {length}\r\nexpect: 100-continue");
    write!(upload, "POST /api/v1/entries?name=Ada HTTP/1.1\r\nhost: x\r\n{head}\r\n\r\n").unwrap();
    upload.read_exact(&mut [0; b"HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    assert!(players.iter_mut().all(|player| player.refusal().contains("shutting down")));
    drop(players);
    upload.write_all(&request.body).unwrap();
    assert!(std::io::read_to_string(upload).unwrap().starts_with("HTTP/1.1 201"));
    assert!(server.process.wait().unwrap().success());
    assert_eq!(server.logged("stopped")[0]["requests_finished"], true);
    assert!(!server.file("fourfall.db-wal").exists());
    assert!(matches!(server.submit("Ada", &marathon(2)), Err(Failure::Later(_))));
    assert_eq!(Server::start_in(server.folder.clone(), &[]).top(Mode::MARATHON).len(), 1);
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_round_finish_and_meanwhile_makes_no_room() {
    use fourfall_protocol::{Phase, Refusal, RoomRules, Want};
    use rustix::process::{Pid, Signal, kill_process};

    use crate::game_client::stranger;
    use crate::rooms::{
        drop_pieces_unless_first, enter, gather, get_ready, refused, run_until, versus,
    };

    let mut server = Server::start(&[]);
    let mut idle = gather(&server, versus(2), &[]);
    let mut all =
        gather(&server, Want::Create(RoomRules::default().settings(3, 5)), &["Ben", "Cy"]);
    get_ready(&mut all);
    run_until(&mut all, |client| matches!(client.phase(), Phase::Countdown { .. }));

    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    run_until(&mut idle, |client| client.phase() == refused(Refusal::ShuttingDown));
    assert_eq!(
        enter(&server, versus(2), stranger("Dee")).client.phase(),
        refused(Refusal::ShuttingDown)
    );
    assert!(exchange(&server, "GET /healthz", "").starts_with("HTTP/1.1 503"));
    run_until(&mut all, |client| {
        drop_pieces_unless_first(client);
        client.phase() == refused(Refusal::ShuttingDown)
    });
    assert!(all.iter_mut().all(|game| game.client.take_ended_rounds().len() == 1));
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_database_of_version_1_opens_with_its_scores_names_and_games() {
    let folder = Arc::new(TempDir::new().unwrap());
    let db = Connection::open(folder.path().join("fourfall.db")).unwrap();
    db.execute_batch(include_str!("version1.sql")).unwrap();
    drop(db);

    let server = Server::start_in(folder, &[]);
    let top = server.top(Mode::MARATHON);
    assert_eq!((top[0].name.as_str(), top[0].score), ("Zoë", marathon(1).game().stats().score));
    server.call(&Call::Watch { id: top[0].id }).unwrap();
    assert!(server.submit("Zoë", &marathon(1)).unwrap_err().to_string().contains("duplicate"));
    assert!(matches!(server.submit("Ｚoë", &marathon(2)), Err(Failure::NameTaken(_))));
    server.submit("Zoë", &marathon(2)).unwrap();
}

#[test]
fn the_grade_board_of_version_1_is_ranked_again() {
    let folder = Arc::new(TempDir::new().unwrap());
    let db = Connection::open(folder.path().join("fourfall.db")).unwrap();
    db.execute_batch(include_str!("version1.sql")).unwrap();
    // Version 1 ranked by the grade and then the time, so the short game was the best.
    let [short, long] = short_and_long_grade(1).map(|game| game.replay());
    for (id, time_ms, file) in [
        (2, short.outcome().time_ms as i64, short.to_bytes()),
        (3, long.outcome().time_ms as i64, long.to_bytes()),
        (4, 900_000, b"damaged".to_vec()),
    ] {
        let entry = "INSERT INTO entries \
            VALUES (?1, 'grade', 1, 0, ?2, ?1 = 2, 0, 0, 9, ?2, '9', NULL, 0)";
        db.execute(entry, params![id, time_ms]).unwrap();
        db.execute("INSERT INTO replays VALUES (?, ?)", params![id, file]).unwrap();
    }
    // Another player's entry of a higher grade, which has lost its replay.
    let better = "INSERT INTO players VALUES (9, 'Cy', 'cy', zeroblob(32));
        INSERT INTO entries VALUES (5, 'grade', 9, -1, 900000, 1, 400, 4, 9, 900000, '8', NULL, 0)";
    db.execute_batch(better).unwrap();
    drop(db);

    let server = Server::start_in(folder, &[]);
    let list = |mode, bests| server.list(Board::Mode { mode, goal: None }, bests);
    let ids = |mode, bests| list(mode, bests).iter().map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!(ids(Mode::GRADE, false), [5, 3, 2, 4]);
    assert_eq!(ids(Mode::GRADE, true), [5, 3]);
    assert_eq!(list(Mode::GRADE, true)[1].level, Some(long.outcome().level));
    assert_eq!(ids(Mode::MARATHON, true), [1]);

    // New games rank among the old ones.
    for (name, game) in ["Ben", "Dee"].into_iter().zip(short_and_long_grade(2)) {
        server.submit(name, &game).unwrap();
    }
    let levels: Vec<_> = list(Mode::GRADE, false).iter().map(|entry| entry.level).collect();
    assert!(levels[0].is_none() && levels[1..].iter().rev().is_sorted(), "{levels:?}");
}

#[test]
fn a_file_that_is_newer_or_not_ours_is_refused_and_left_as_it_is() {
    let folder = Server::start(&[]).folder.clone();
    let path = |name| folder.path().join(name);
    let prepare = |name, sql| Connection::open(path(name)).unwrap().execute_batch(sql).unwrap();
    prepare("fourfall.db", "PRAGMA user_version = 99");
    prepare("other.db", "CREATE TABLE recipes (name)");
    fs::write(path("notes.txt"), "Buy milk.\n".repeat(200)).unwrap();
    for (name, expected) in
        [("fourfall.db", "newer"), ("other.db", "other program"), ("notes.txt", "not a database")]
    {
        let before = fs::read(path(name)).unwrap();
        let error = refusal_to_start(&folder, &["--listen", "127.0.0.1:0", "--db", name]);
        assert!(error.contains(expected) && error.contains(name), "{error}");
        assert_eq!(fs::read(path(name)).unwrap(), before);
    }
}

#[test]
fn a_port_in_use_or_a_folder_with_no_page_is_named() {
    let server = Server::start(&[]);
    let folder = TempDir::new().unwrap();
    let taken = server.address.to_string();
    assert!(refusal_to_start(&folder, &["--listen", &taken]).contains(&taken));
    assert!(
        refusal_to_start(&folder, &["--listen", "127.0.0.1:0", "--web", "."])
            .contains("index.html")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_web_build_is_served_with_only_its_versioned_folder_cached() {
    let folder = Arc::new(TempDir::new().unwrap());
    let web = folder.path().join("web");
    fs::create_dir_all(web.join("1a2b")).unwrap();
    for file in ["index.html", "worker.js", "1a2b/game.wasm"] {
        fs::write(web.join(file), file).unwrap();
    }
    let server = Server::start_in(folder, &["--web", "web"]);
    for (path, wanted) in [
        ("/", ["200 OK", "cache-control: no-cache", "\nindex.html"]),
        ("/worker.js", ["text/javascript", "cache-control: no-cache", "nosniff"]),
        ("/1a2b/game.wasm", ["application/wasm", "immutable", "\n1a2b/game.wasm"]),
        ("/0000/game.wasm", ["404", "cache-control: no-cache", "nosniff"]),
        ("/../fourfall.db", ["404", "no-cache", "nosniff"]),
        ("/api/v1/boards/zen", ["application/json", "no-cache", "[]"]),
    ] {
        let response = exchange(&server, &format!("GET {path}"), "");
        assert!(wanted.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
}
