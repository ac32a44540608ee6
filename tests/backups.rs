//! Moving all of a player's data from one copy of the game to another.

mod command;

use std::fs;
use std::path::Path;

use command::{FORMAT_1, fourfall, json};
use fourfall_app::{App, FileContents, Front, Key, KeyEvent, KeyState, Launch, ScreenView};
use fourfall_engine::Recording;
use serde_json::Value;

/// What was stored when replays had reached format 3. These files never change.
const FORMAT_3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format3");

/// All that the command printed, on either stream.
fn output_of(home: &Path, args: &[&str]) -> String {
    let output = fourfall(home, args);
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap().trim().into()
}

fn scores(home: &Path) -> Vec<(String, String)> {
    let records = json(home, &["records", "--json"]);
    let score = |game: &Value| (game["mode"].to_string(), game["score"].to_string());
    records.as_array().unwrap().iter().map(score).collect()
}

#[test]
fn a_backup_brings_every_game_and_setting_once_and_keeps_the_settings_comments() {
    let (old, new) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (old, new) = (old.path(), new.path());
    fs::create_dir(old.join("replays")).unwrap();
    for mode in ["sprint", "mono"] {
        let name = format!("replays/{mode}.ffr");
        fs::copy(Path::new(FORMAT_1).join(&name), old.join(name)).unwrap();
    }
    fs::write(old.join("settings.toml"), "[handling]\ndas = 77\n").unwrap();
    fs::write(new.join("settings.toml"), "# mine\n[handling]\ndas = 99 # fast\n").unwrap();
    let file = old.join("all.fourfall");
    let file = file.to_str().unwrap();

    assert_eq!(output_of(old, &["export", file]), "Exported the settings and 2 games");
    assert_eq!(output_of(new, &["import", file, "--games-only"]), "Imported 2 games");
    assert!(fs::read_to_string(new.join("settings.toml")).unwrap().contains("das = 99"));
    assert_eq!(
        output_of(new, &["import", file]),
        "Imported 0 games; 2 here already; 1 of your settings changed"
    );
    let settings = fs::read_to_string(new.join("settings.toml")).unwrap();
    assert_eq!(settings, "# mine\n[handling]\ndas = 77 # fast\n");
    assert_eq!(scores(new), scores(old));
}

#[test]
fn an_import_says_why_it_leaves_settings_that_have_a_fault() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let settings = home.join("settings.toml");
    fs::write(&settings, "[handling]\narr = 0\ndas =\n").unwrap();
    output_of(home, &["export", "faulty"]);
    fs::write(&settings, "handling.arr = 20\n").unwrap();
    let summary = output_of(home, &["import", "faulty"]);
    assert_eq!(summary, "Imported 0 games; its settings.toml has a fault, so yours stay");
    assert_eq!(fs::read_to_string(&settings).unwrap(), "handling.arr = 20\n");
}

#[test]
fn a_bad_backup_is_refused_by_its_cause_and_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    output_of(home, &["export", "good"]);
    let good = fs::read(home.join("good")).unwrap();
    // The format version is the two bytes after the 8-byte signature.
    let later = [&good[..8], &[9, 0], &good[10..]].concat();
    for (bytes, cause) in [
        (&good[..good.len() - 1], "cut short or altered"),
        (&later[..], "later version"),
        (&b"hello"[..], "not a fourfall backup"),
    ] {
        fs::write(home.join("bad"), bytes).unwrap();
        assert_eq!(fourfall(home, &["import", "bad"]).status.code(), Some(1));
        assert!(output_of(home, &["import", "bad"]).contains(cause), "{cause}");
    }
    fs::File::options().write(true).open(home.join("good")).unwrap().set_len(1 << 32).unwrap();
    assert!(output_of(home, &["import", "good"]).contains("256 MiB"));
    assert_eq!(fs::read_dir(home).unwrap().count(), 2);
}

#[test]
fn the_backup_of_format_1_opens_whole_with_a_local_round_and_an_online_one() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let summary = output_of(home, &["import", &format!("{FORMAT_1}/backup.fourfall")]);
    assert_eq!(summary, "Imported 2 games; 2 of your settings changed");
    let verdict = |game: &Value| {
        let state = json(home, &["verify", game["replay"].as_str().unwrap()]);
        format!("{} {}", state["names"], state["verdict"]["cause"])
    };
    let records = json(home, &["records", "--json"]);
    let verdicts: Vec<_> = records.as_array().unwrap().iter().map(verdict).collect();
    assert_eq!(verdicts, [r#"["You","Expert"] "top-out""#, r#"["Ada","Ben"] "forfeit""#]);
    let text = |name| fs::read_to_string(home.join(name)).unwrap();
    assert!(text("choices.toml").contains("first-quad = true"));
    assert!(text("online.json").contains(r#""name": "Ada""#));
}

#[test]
fn the_backup_with_replays_of_formats_2_and_3_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let summary = output_of(home, &["import", &format!("{FORMAT_3}/backup.fourfall")]);
    assert_eq!(summary, "Imported 6 games; 2 of your settings changed");

    let records = json(home, &["records", "--json"]);
    let records = records.as_array().unwrap();
    let expected: Vec<_> = include_str!("format3/games.jsonl").lines().collect();
    assert_eq!((records.len(), expected.len()), (4, 4));
    for (record, line) in records.iter().zip(expected) {
        let expected: Value = serde_json::from_str(line).unwrap();
        for (key, value) in expected["record"].as_object().unwrap() {
            assert_eq!(record[key], *value, "{key} of {record}");
        }
        let state = json(home, &["verify", record["replay"].as_str().unwrap()]);
        assert_eq!(state["board"], expected["board"]);
        let players = state["players"].as_array().into_iter().flatten();
        let places =
            players.map(|it| serde_json::json!([it["name"], it["place"], it["game"]["score"]]));
        assert_eq!(Value::Array(places.collect()), expected["places"]);
    }

    let only_file =
        |folder| fs::read_dir(home.join(folder)).unwrap().next().unwrap().unwrap().path();
    let recording = Recording::from_journal(&fs::read(only_file("unfinished")).unwrap()).unwrap();
    assert_eq!((recording.game().stats().pieces, recording.game().ending()), (2, None));

    let first_round = |file: &str| json(home, &["verify", file, "--round=1"]);
    assert_eq!(
        first_round(only_file("imports").to_str().unwrap()),
        first_round(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/match.ttrm"))
    );

    let stored = |name| FileContents::Text(fs::read_to_string(home.join(name)).unwrap());
    let (settings, choices) = (stored("settings.toml"), stored("choices.toml"));
    let mut app = App::new(&Launch { settings, choices, ..Launch::default() }, 0);
    app.attach(Front::Window, 0);
    app.key(0, KeyEvent::new(Key::Char('j'), KeyState::Pressed));
    let ScreenView::Journey(map) = app.view().screen else { panic!("the map did not open") };
    assert_eq!(map.stars, "2 / 144");
}

#[test]
fn an_export_replaces_an_older_backup_and_no_other_file() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("mine"), "my notes").unwrap();
    assert!(output_of(home, &["export", "mine"]).contains("no backup has that name"));
    assert_eq!(fs::read_to_string(home.join("mine")).unwrap(), "my notes");
    for _ in 0..2 {
        assert!(fourfall(home, &["export", "all"]).status.success());
    }
}

#[test]
#[cfg(unix)]
fn only_its_owner_can_read_a_backup() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    output_of(home.path(), &["export", "all"]);
    assert_eq!(fs::metadata(home.path().join("all")).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn an_export_past_the_limit_names_a_way_out() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::create_dir(home.join("replays")).unwrap();
    for number in 0..32 {
        let file = fs::File::create(home.join(format!("replays/{number}.ffr"))).unwrap();
        file.set_len(8 << 20).unwrap();
    }
    let refusal = output_of(home, &["export", "all"]);
    assert!(refusal.contains("256 MiB") && refusal.contains("copy the data folder"), "{refusal}");
    assert!(!home.join("all").exists());
}

#[test]
fn an_unfinished_game_that_goes_there_and_back_is_still_one() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (here, there) = (here.path(), there.path());
    let name = "unfinished/marathon-1798194032344-d2ed86e6.ffj";
    fs::create_dir(here.join("unfinished")).unwrap();
    fs::copy(Path::new(FORMAT_1).join("home").join(name), here.join(name)).unwrap();
    let file = here.join("trip");
    let file = file.to_str().unwrap();
    output_of(here, &["export", file]);
    assert_eq!(output_of(there, &["import", file]), "Imported 1 game");
    output_of(there, &["export", file]);
    assert_eq!(output_of(here, &["import", file]), "Imported 0 games; 1 here already");
    assert!(there.join(name).exists());
}
