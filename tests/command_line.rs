//! The commands that need no screen, through the real binary.

use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
    command
}

fn fourfall(args: &[&str]) -> Output {
    command().args(args).output().unwrap()
}

fn sim(args: &[&str]) -> Value {
    let output = fourfall(&[&["sim"], args].concat());
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The command must exit with `code`, and print one line of error that has each of `named`.
#[track_caller]
fn assert_refused(args: &[&str], code: i32, named: &[&str]) {
    let output = fourfall(args);
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{error}");
    assert!(output.stdout.is_empty());
    assert_eq!(error.lines().count(), 1, "{error}");
    assert!(!error.trim_end().contains(char::is_control), "{error:?}");
    for name in named {
        assert!(error.contains(name), "{name} is not in: {error}");
    }
}

#[test]
fn every_worked_case_passes() {
    let mut failures = Vec::new();
    let cases: Vec<_> = include_str!("cases/rules.jsonl").lines().collect();
    assert_eq!(cases.len(), 125);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let state = sim(&args.collect::<Vec<_>>());
        for (key, expected) in case["expect"].as_object().unwrap() {
            if state.get(key) != Some(expected) {
                failures.push(format!("{}: {key} is {}, not {expected}", case["name"], state[key]));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn modes_lists_each_name_first() {
    let listing = String::from_utf8(fourfall(&["modes"]).stdout).unwrap();
    let names: Vec<_> = listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(
        names.join(" "),
        "marathon sprint ultra challenge dig master pentomino zen \
         cascade arcade pastel minimal mono retro grade versus league \
         four-wide invisible big survival backfire spins-only"
    );
}

#[test]
fn text_as_people_type_it_gives_the_same_game() {
    let clean = sim(&[
        "--mode=marathon",
        "--queue=TOI",
        "--board=XX......../LLL....JJJ",
        "--handling=das=100,das_cut=5,buffer=off",
        "--inputs=-left +left 120ms drop",
    ]);
    let typed = sim(&[
        "--mode=Marathon",
        "--queue=t, o, i",
        "--board=xx........ / lll....jjj/",
        "--handling=DAS = 100ms, das-cut=5, buffer=OFF,",
        "--inputs",
        "-left  +LEFT\r\n120ms\tDrop ",
    ]);
    assert_eq!(typed, clean);
    assert_eq!(clean["pieces"], 1);
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    let tall = ["X........."; 41].join("/");
    for (flag, value, named) in [
        ("--level", "21", &["level", "21", "0 to 20"][..]),
        ("--level", "-1", &["--level", "-1"]),
        ("--level", "fast", &["--level", "fast"]),
        ("--seed", "1\n2", &["--seed"]),
        ("--board", "XX.", &["board", "row 1", "3 cells", "10 wide"]),
        ("--board", "........../....?.....", &["board", "row 2", "'?'"]),
        ("--board", "XXXXXXXXXX", &["board", "full"]),
        ("--board", &tall, &["board", "41 rows", "40"]),
        ("--queue", "TOP", &["queue", "'P'", "IOTSZJL"]),
        ("--handling", "das=1001", &["das", "1001", "0 to 1000"]),
        ("--handling", "soft_drop=0", &["soft_drop", "1 to 100 or instant"]),
        ("--handling", "buffer=maybe", &["buffer", "maybe", "on or off"]),
        ("--handling", "speed=3", &["speed", "das"]),
        ("--handling", "das", &["das", "NAME=VALUE"]),
        ("--options", "goal=40", &["goal", "marathon"]),
        ("--options", "previews=7", &["previews", "0 to 6"]),
        ("--colour", "red", &["--colour", "--help"]),
    ] {
        assert_refused(&["sim", "--mode", "marathon", "--inputs", "", flag, value], 2, named);
    }
    assert_refused(&["sim", "--mode", "chess", "--inputs", ""], 2, &["chess", "marathon"]);
    assert_refused(&["sim", "--mode", "\x1b[2J\n", "--inputs", ""], 2, &["mode"]);
    assert_refused(&["sim", "--mode", "marathon"], 2, &["--inputs"]);
    assert_refused(&["sim", "--mode=mono", "--inputs=", "--level=3"], 2, &["level", "mono"]);
}

#[test]
fn bad_scripts_and_scripts_past_a_limit_are_refused() {
    for (script, named) in [
        ("left jump", &["word 2", "'jump'"][..]),
        ("+5ms", &["'+5ms'"]),
        ("left*", &["'left*'"]),
        ("left*2*2", &["'left*2*2'"]),
        ("left*1000001", &["limit", "1000000"]),
        ("left*600000 right*600000", &["word 2", "limit"]),
        ("left*99999999999999999999999", &["limit"]),
        ("2592000001ms", &["limit", "30 days"]),
        ("86400000ms*31", &["limit", "30 days"]),
    ] {
        assert_refused(&["sim", "--mode", "zen", "--inputs", script], 2, named);
    }
}

#[test]
fn the_longest_wait_is_played() {
    let state = sim(&["--mode=marathon", "--level=0", "--inputs=+left 2592000000ms"]);
    assert_eq!(state["time_ms"], 2_592_000_000_u64);
    assert_eq!(state["over"], Value::Null);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command().arg("modes").stdout(writer).output().unwrap();
    assert!(output.status.success());
    assert!(output.stderr.is_empty());
}

#[test]
fn a_modes_name_alone_says_how_to_play_it() {
    assert_refused(&["Sprint"], 2, &["fourfall play sprint"]);
}

#[test]
fn hold_off_takes_hold_away() {
    let state = sim(&["--mode=sprint", "--options=HOLD = off", "--queue=TO", "--inputs=hold"]);
    assert_eq!((&state["hold"], &state["custom"]), (&Value::Null, &Value::Bool(true)));
    let state = sim(&["--mode=sprint", "--options=hold=on", "--queue=TO", "--inputs=hold"]);
    assert_eq!((&state["hold"], &state["custom"]), (&"T".into(), &Value::Bool(false)));
}

#[test]
fn sim_names_each_thing_that_the_mode_ignores() {
    for (mode, flag, named) in [
        ("sprint", "--options=wall-kicks=off,standard_scores=on", &["scores", "wall_kicks"][..]),
        ("master", "--options=lock=step", &["lock"]),
        ("pentomino", "--options=srs_plus=on", &["srs_plus"]),
        ("retro", "--options=previews=3,pieces=bag,hold=on", &["previews", "pieces", "hold"]),
        ("grade", "--handling=das=50", &["--handling"]),
        ("sprint", "--options=previews=5,lock=limited,pieces=bag,srs_plus=off,hold=on", &[]),
        ("cascade", "--options=hold=on,wall_kicks=on,standard_scores=on", &[]),
    ] {
        assert_warned(&["sim", "--mode", mode, flag, "--inputs=left"], named);
    }
    assert_warned(&["sim", "--mode=sprint", "--options=hold=off", "--inputs=hold"], &["hold"]);
}

/// The command must succeed, with one line on standard error for each of `named`.
#[track_caller]
fn assert_warned(args: &[&str], named: &[&str]) {
    let output = fourfall(args);
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{warnings}");
    assert_eq!(warnings.lines().count(), named.len(), "{args:?}: {warnings}");
    for (line, name) in warnings.lines().zip(named) {
        assert!(line.contains(name), "{name} is not in: {line}");
    }
}

#[test]
fn perft_refuses_a_count_that_would_never_end() {
    for queue in ["IOLJSZT".repeat(2), "T".repeat(10_000)] {
        assert_refused(&["perft", "--queue", &queue], 2, &["queue", "years", "at most"]);
    }
    let blocked = ["XXXXXXXXX."; 30].join("/");
    assert_warned(&["perft", "--queue", &"T".repeat(100), "--board", &blocked], &[]);
}

/// The first two lines on standard error of a long command, which is then ended.
fn first_warnings(args: &[&str]) -> Vec<String> {
    let mut child = command().args(args).stderr(Stdio::piped()).spawn().unwrap();
    let errors = BufReader::new(child.stderr.take().unwrap());
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || errors.lines().try_for_each(|line| sender.send(line.unwrap())));
    let warnings = [(); 2].map(|()| lines.recv_timeout(Duration::from_secs(60)));
    child.kill().unwrap();
    child.wait().unwrap();
    warnings.map(Result::unwrap).into()
}

#[test]
fn a_long_perft_warns_at_once_and_then_shows_progress() {
    let lines = first_warnings(&["perft", "--queue=IOLJSZTIO"]);
    assert!(lines[0].contains("may take") && lines[1].contains("% done"), "{lines:?}");
}

#[test]
fn a_long_review_warns_at_once_and_then_shows_progress() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ffr");
    let file = path.to_str().unwrap();
    sim(&["--mode=zen", "--inputs=drop*100000", "--save", file]);
    let lines = first_warnings(&["review", file]);
    assert!(lines[0].contains("may take") && lines[1].contains("% done"), "{lines:?}");
}
