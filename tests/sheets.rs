//! Rule sheets on the command line.

mod command;

use std::fs;

use command::{FORMAT_1, fourfall, json};
use fourfall_engine::Mode;
use serde_json::json;

const KEYS: &str =
    "cw left*3 drop hold +right 400ms -right drop ccw +down 3000ms -down drop*6 9000ms";

fn stderr(home: &std::path::Path, args: &[&str]) -> (Option<i32>, String) {
    let output = fourfall(home, args);
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_modes_printed_sheet_plays_as_that_mode() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for mode in Mode::every() {
        fs::write(home.join("it.toml"), fourfall(home, &["rules", mode.name()]).stdout).unwrap();
        let play = |how: [&str; 2]| {
            let output = fourfall(home, &["sim", how[0], how[1], "--seed=7", "--inputs", KEYS]);
            assert!(output.status.success(), "{mode}");
            String::from_utf8(output.stdout).unwrap()
        };
        assert_eq!(play(["--rules", "it.toml"]), play(["--mode", mode.name()]), "{mode}");
    }
}

#[test]
fn a_replay_outlives_its_sheet_and_is_no_game_of_the_mode_that_it_is_named_after() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let sheet = "name = 'sprint'\nbase = 'sprint'\nwidth = 4\nqueue = 'II'\ngoal_lines = 2";
    fs::write(home.join("it.toml"), sheet).unwrap();
    fs::create_dir(home.join("replays")).unwrap();
    let played = json(home, &["sim", "--rules=it.toml", "--inputs=drop*2", "--save=replays/a.ffr"]);
    assert_eq!((&played["over"], &played["lines"]), (&json!("finished"), &json!(2)));

    fs::remove_file(home.join("it.toml")).unwrap();
    assert_eq!(json(home, &["verify", "replays/a.ffr"]), played);
    assert_eq!(json(home, &["records", "--json"])[0]["sheet"], "sprint");
}

#[test]
fn a_bad_sheet_gets_one_line_that_names_the_fault() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let too_long = format!("base = 'sprint'\n#{}", "x".repeat(64 << 10));
    for (sheet, fault) in [
        ("base = 'sprint'\nwidth = 21", "line 2: width is '21'; use 4 to 20"),
        (
            "base = 'sprint'\n\nprevews = 1",
            "line 3: there is no key 'prevews'; did you mean previews?",
        ),
        (&too_long, "64 KiB"),
    ] {
        fs::write(home.join("it.toml"), sheet).unwrap();
        let (code, text) = stderr(home, &["sim", "--rules=it.toml", "--inputs=drop"]);
        assert_eq!((code, text.lines().count()), (Some(1), 1), "{text}");
        assert!(text.contains(fault), "{text}");
    }
    let backup = format!("{FORMAT_1}/backup.fourfall");
    assert_eq!(stderr(home, &["sim", "--rules", &backup, "--inputs=drop"]).0, Some(1));
}

#[test]
fn the_manuals_sheets_play_and_it_names_every_key() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let manual = include_str!("../docs/sheets.md");
    for block in manual.split("```toml").skip(1) {
        fs::write(home.join("it.toml"), block.split_once("```").unwrap().0).unwrap();
        assert_eq!(json(home, &["sim", "--rules=it.toml", "--inputs=drop"])["pieces"], 1);
    }
    for setting in Mode::every().flat_map(|mode| fourfall_engine::Sheet::of(mode).settings()) {
        assert!(manual.contains(&format!("`{}`", setting.key)), "{}", setting.key);
    }
}
