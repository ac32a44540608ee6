//! `perft`, `bot` and `arena`, through the real binary.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const FOURFALL: &str = env!("CARGO_BIN_EXE_fourfall");

fn fourfall(args: &[&str]) -> Output {
    Command::new(FOURFALL).args(args).stdin(Stdio::null()).output().unwrap()
}

#[test]
fn every_perft_case_passes() {
    let cases: Vec<_> = include_str!("cases/perft.jsonl").lines().collect();
    assert_eq!(cases.len(), 5);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let (board, queue) = (case["board"].as_str().unwrap(), case["queue"].as_str().unwrap());
        for (last, nodes) in case["nodes"].as_array().unwrap().iter().enumerate() {
            let output = fourfall(&["perft", "--queue", &queue[..=last], "--board", board]);
            assert_eq!(String::from_utf8_lossy(&output.stdout), format!("{nodes}\n"), "{line}");
        }
    }
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn bot(input: Vec<u8>) -> Output {
    let mut command = Command::new(FOURFALL);
    command.arg("bot").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

#[test]
fn the_bot_answers_past_bad_lines_until_its_input_ends() {
    let start =
        r#"{"type":"start","hold":null,"queue":["O"],"combo":0,"back_to_back":false,"board":[]}"#;
    let mut input = b"{\"type\":\"rules\"}\r\n\xff\x1b[2J\n".to_vec();
    input.extend(format!("{start}\n{{\"type\":\"suggest\"}}\n").bytes());
    let output = bot(input);
    let answers: Vec<Value> = text(&output.stdout).lines().map(|it| it.parse().unwrap()).collect();
    let kinds: Vec<_> = answers.iter().map(|answer| &answer["type"]).collect();
    assert_eq!(kinds, ["info", "ready", "suggestion"]);
    assert_eq!(answers[2]["moves"][0]["location"]["type"], "O");
    assert_eq!((text(&output.stderr).lines().count(), output.status.code()), (1, Some(0)));
}

#[test]
fn the_bot_refuses_an_endless_line() {
    let output = bot(vec![b'['; 300_000]);
    let message = "fourfall: the frontend sent a line of more than 262144 bytes\n";
    assert_eq!((text(&output.stderr), output.status.code()), (message, Some(1)));
}

fn our_bot() -> String {
    format!("'{FOURFALL}' bot")
}

#[test]
fn an_arena_game_that_runs_out_of_pieces_is_a_draw() {
    let output = fourfall(&["arena", &our_bot(), &our_bot(), "--games=2", "--ms=0", "--pieces=12"]);
    let lines: Vec<_> = text(&output.stdout).lines().collect();
    assert!(lines[1].starts_with("B (fourfall): 24 pieces, "), "{output:?}");
    let result =
        ["A won 0, lost 0 and drew 2 of 2", "A's win rate: 50.0% (95% confidence: 9.5% to 90.5%)"];
    assert_eq!(lines[2..], result);
}

#[cfg(unix)]
#[test]
fn the_arena_and_the_bot_play_by_the_leagues_rules_if_asked() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let bots = [format!("{} --mode league", our_bot()), logged_bot(log.path())];
    let flags = ["--mode=league", "--games=1", "--ms=0", "--pieces=20"];
    let output = fourfall(&[&["arena", &bots[0], &bots[1]][..], &flags].concat());
    assert!(text(&output.stdout).starts_with("A (fourfall): 20 pieces, "), "{output:?}");
    assert_eq!(text(&output.stderr), "");
    assert!(std::fs::read_to_string(&log).unwrap().contains("difficult_clears"));
    assert_eq!(fourfall(&["bot", "--mode=sprint"]).status.code(), Some(2));
}

#[test]
fn the_arena_names_a_command_that_is_no_bot() {
    for (command, why) in [("./no-such-bot", "could not be started"), ("'open", "is not a command")]
    {
        let output = fourfall(&["arena", &our_bot(), command]);
        assert!(text(&output.stderr).contains(&format!("{command:?} {why}")), "{output:?}");
        assert_eq!((text(&output.stderr).lines().count(), output.status.code()), (1, Some(1)));
    }
    assert_eq!(fourfall(&["arena", "a", "b", "--games", "0"]).status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn a_program_that_crashes_in_the_arena_forfeits() {
    let script = r#"echo "{\"type\":\"info\",\"name\":\"\\u0007\"}"; read a; echo "{\"type\":\"ready\"}"; read a; exit 3"#;
    let output = fourfall(&["arena", &format!("sh -c '{script}'"), &our_bot(), "--games=1"]);
    assert_eq!(text(&output.stderr), "fourfall: A forfeits game 1: it ended (exit status: 3)\n");
    assert!(text(&output.stdout).starts_with("A (?): 0 pieces"), "{output:?}");
    assert!(text(&output.stdout).contains("A won 0, lost 1 and drew 0 of 1"), "{output:?}");
}

/// Our bot, behind a script that copies what it is sent to `log`.
#[cfg(unix)]
fn logged_bot(log: &std::path::Path) -> String {
    format!(r#"sh -c 'tee -a "$0" | "$1" bot' {log:?} {FOURFALL:?}"#)
}

#[cfg(unix)]
#[test]
fn the_arena_sends_quit_each_time_that_it_has_started_a_bot() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fourfall(&["arena", &logged_bot(log.path()), "--games=2", "--ms=0", "--pieces=2"]);
    let sent = std::fs::read_to_string(&log).unwrap();
    // It is started once to ask its name.
    assert_eq!(sent.matches("{\"type\":\"quit\"}\n").count(), 3, "{sent}");
}

#[cfg(unix)]
#[test]
fn an_arena_that_is_told_to_end_sends_quit_first() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let log = tempfile::NamedTempFile::new().unwrap();
    let sent = || std::fs::read_to_string(&log).unwrap();
    let args = ["arena", &logged_bot(log.path()), "--ms=60000"];
    let mut arena = Command::new(FOURFALL).args(args).spawn().unwrap();
    while !sent().contains("start") && arena.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&arena), Signal::TERM).unwrap();
    assert_eq!(arena.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert!(sent().ends_with("{\"type\":\"quit\"}\n"), "{}", sent());
}
