//! `healthz` and `metrics`.

use crate::boards::marathon;
use crate::game_client::stranger;
use crate::limits::exchange;
use crate::process::Server;
use crate::rooms::{enter, gather, versus};

#[test]
fn healthz_fails_while_the_disk_has_too_little_room_and_the_log_says_why() {
    let server = Server::start(&["--least-free-mib", "0"]);
    let response = exchange(&server, "GET /healthz", "");
    assert!(response.starts_with("HTTP/1.1 200") && response.ends_with("\r\nok\n"), "{response}");
    if cfg!(unix) {
        let server = Server::start(&["--least-free-mib", "1000000000000"]);
        let response = exchange(&server, "GET /healthz", "");
        assert!(response.starts_with("HTTP/1.1 503") && response.contains("disk"), "{response}");
        assert_eq!(server.logged("unhealthy")[0]["cause"], "the disk is full, or nearly");
    }
}

#[test]
fn healthz_fails_while_the_database_cannot_be_written() {
    let server = Server::start(&["--least-free-mib", "0"]);
    let other_program = rusqlite::Connection::open(server.file("fourfall.db")).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let response = exchange(&server, "GET /healthz", "");
    assert!(response.starts_with("HTTP/1.1 503") && response.contains("written"), "{response}");
}

#[test]
fn metrics_are_served_only_if_asked_for() {
    assert!(exchange(&Server::start(&[]), "GET /metrics", "").starts_with("HTTP/1.1 404"));

    let server = Server::start(&["--metrics", "--rooms-per-address", "1", "--least-free-mib", "0"]);
    let _room = gather(&server, versus(2), &["Ben", "Cy"]);
    enter(&server, versus(2), stranger("Dee"));
    server.submit("Dee", &marathon(1)).unwrap();
    let response = exchange(&server, "GET /metrics", "");
    for line in [
        "fourfall_rooms 1",
        "fourfall_players 2",
        "fourfall_spectators 1",
        "fourfall_healthy 1",
        "fourfall_entries_total 1",
        "fourfall_refusals_total{limit=\"rooms-per-address\"} 1",
        "# TYPE fourfall_tick_lateness_seconds histogram",
    ] {
        assert!(response.lines().any(|it| it == line), "{line} in {response}");
    }
}
