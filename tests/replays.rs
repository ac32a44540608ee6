//! Saving, checking and listing games through the real binary, and the files of format 1.
//!
//! `format1` holds what a release stored. Its files never change: every later version must read
//! them and come to the same results.

mod command;

use std::fs;
use std::path::Path;

use command::{FORMAT_1, fourfall, json};
use fourfall_app::{App, FileContents, Launch, ScreenView};
use fourfall_engine::{Action, Handling, Input, Match, Mode, Player, Recording, Seat, Setup};
use serde_json::Value;

#[test]
fn verify_prints_what_sim_printed_for_every_worked_case() {
    let home = tempfile::tempdir().unwrap();
    for line in include_str!("cases/rules.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut args = vec!["sim", "--save=game"];
        args.extend(case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()));
        let state = json(home.path(), &args);
        assert_eq!(json(home.path(), &["verify", "game"]), state, "{}", case["name"]);
    }
}

#[test]
fn a_bad_file_gets_one_line_with_its_name_and_cause() {
    let home = tempfile::tempdir().unwrap();
    let good = fs::read(format!("{FORMAT_1}/replays/sprint.ffr")).unwrap();
    let mut altered = good.clone();
    altered[99] ^= 1;
    let write = |name: &str, bytes: &[u8]| fs::write(home.path().join(name), bytes).unwrap();
    write("cut", &good[..good.len() / 2]);
    write("altered", &altered);
    write("empty", b"");
    write("foreign", b"<html>");
    write("newer", b"FOURFALL\x04\x00");
    write("huge", &good);
    fs::File::options()
        .write(true)
        .open(home.path().join("huge"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    for (name, cause) in [
        ("cut", "cut short"),
        ("altered", "checksum"),
        ("empty", "it is empty"),
        ("foreign", "other kind of file"),
        ("newer", "format 4"),
        ("huge", "8 MiB"),
        ("missing", "os error 2"),
    ] {
        for command in ["verify", "replay"] {
            let output = fourfall(home.path(), &[command, name]);
            let error = String::from_utf8(output.stderr).unwrap();
            assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
            assert!(error.contains(name) && error.contains(cause), "{error}");
        }
    }
}

#[test]
fn the_replays_of_format_1_keep_their_results() {
    let states: Vec<_> = include_str!("format1/states.jsonl").lines().collect();
    assert_eq!(states.len(), 15);
    for line in states {
        let expected: Value = serde_json::from_str(line).unwrap();
        let path = format!("replays/{}.ffr", expected["mode"].as_str().unwrap());
        let state = json(Path::new(FORMAT_1), &["verify", &path]);
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&state[key], value, "{path}: {key}");
        }
    }
}

#[test]
fn the_data_folder_of_format_1_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    for folder in ["replays", "unfinished"] {
        fs::create_dir(home.path().join(folder)).unwrap();
        for file in fs::read_dir(format!("{FORMAT_1}/home/{folder}")).unwrap().flatten() {
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    let listed = json(home.path(), &["records", "--json"]);
    let expected: Value = serde_json::from_str(include_str!("format1/records.json")).unwrap();
    assert_eq!(listed.as_array().unwrap().len(), expected.as_array().unwrap().len());
    for (game, expected) in listed.as_array().unwrap().iter().zip(expected.as_array().unwrap()) {
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(game[key], *value, "{key} of {game}");
        }
        assert_eq!(
            json(home.path(), &["verify", game["replay"].as_str().unwrap()])["score"],
            game["score"]
        );
    }

    let journal = fs::read_dir(home.path().join("unfinished")).unwrap().next().unwrap().unwrap();
    let recording = Recording::from_journal(&fs::read(journal.path()).unwrap()).unwrap();
    assert_eq!((recording.game().stats().pieces, recording.game().ending()), (2, None));

    let stored = |text: &str| FileContents::Text(text.into());
    let settings = stored(include_str!("format1/home/settings.toml"));
    let choices = stored(include_str!("format1/home/choices.toml"));
    let app = App::new(&Launch { settings, choices, ..Default::default() }, 0);
    let view = app.view();
    assert!(view.dialog.is_none() && view.notice.is_none());
    let ScreenView::Home(screen) = view.screen else { panic!("it did not start at home") };
    assert!(screen.sample.stripes && screen.stepper.unwrap().value == "2");
}

#[test]
fn verify_prints_both_sides_of_a_round_and_its_verdict() {
    let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
    let mut round = Match::new(&Setup::new(Mode::VERSUS), players, 0).unwrap();
    round.input(Seat::Second, 100, Input::Press(Action::HardDrop));
    round.resign(Seat::First, 250);
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("round"), round.replay().to_bytes()).unwrap();

    let state = json(home.path(), &["verify", "round"]);
    let verdict = serde_json::json!({"winner": "second", "cause": "resignation", "time_ms": 250});
    assert_eq!((&state["verdict"], &state["names"][1]), (&verdict, &"Ben".into()));
    assert_eq!([&state["pieces"], &state["second"]["pieces"]], [0, 1]);
}
