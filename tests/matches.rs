//! TETR.IO matches on the command line.

mod command;

use std::fs;
use std::path::Path;

use command::{FORMAT_1, fourfall, json};
use serde_json::{Value, json};

const MATCH: &str = include_str!("cases/match.ttrm");

fn home_with(name: &str, text: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(name), text).unwrap();
    home
}

/// The exit code, the output and the errors.
fn run(home: &Path, args: &[&str]) -> (i32, String, String) {
    let output = fourfall(home, args);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn verify_plays_each_round_in_the_files_order_and_refuses_only_the_one_that_it_cannot() {
    let home = home_with("renamed.json", MATCH);
    let (code, output, errors) = run(home.path(), &["verify", "renamed.json"]);
    let rounds = &output.parse::<Value>().unwrap()["rounds"];
    let ada = json!({
        "name": "Ада", "won": true, "pieces": 4, "lines": 1, "attack": 0, "garbage_sent": 0,
        "garbage_received": 0, "board": ["....T.....", "...TTT....", "..LJ......"], "exact": true,
    });
    assert_eq!((code, &rounds[0][0], &rounds[1][0]["garbage_received"]), (0, &ada, &json!(3)));
    assert!(
        errors.contains("Round 3") && errors.contains("garbageentry is continuous"),
        "{errors}"
    );
    assert!(rounds[2][0]["refused"].is_string() && rounds[2][0]["pieces"].is_null());

    let chosen = json(home.path(), &["verify", "renamed.json", "--round=1", "--player=АДА"]);
    assert_eq!(chosen, json!({ "rounds": [[ada]] }));
}

#[test]
fn a_round_that_differs_from_its_file_is_not_passed_off_as_right() {
    let home = home_with("a.ttrm", &MATCH.replacen("\"lines\":1", "\"lines\":2", 1));
    let (code, output, errors) = run(home.path(), &["verify", "a.ttrm", "--round=1"]);
    assert_eq!(
        (code, &output.parse::<Value>().unwrap()["rounds"][0][0]["exact"]),
        (1, &json!(false))
    );
    for errors in [
        errors,
        run(home.path(), &["review", "a.ttrm"]).2,
        run(home.path(), &["import", "a.ttrm"]).2,
    ] {
        assert!(
            errors.contains("Round 1 of Ада does not play as the file says: lines 1, not 2"),
            "{errors}"
        );
    }
}

#[test]
fn a_bad_file_or_choice_gets_one_line() {
    let home = home_with("a.ttrm", MATCH);
    let home = home.path();
    fs::write(home.join("cut.ttrm"), &MATCH[..90]).unwrap();
    fs::write(home.join("page.ttrm"), "<html>").unwrap();
    fs::File::create(home.join("huge.ttrm")).unwrap().set_len(1 << 34).unwrap();
    let replay =
        fs::read_dir(format!("{FORMAT_1}/replays")).unwrap().next().unwrap().unwrap().path();
    for (args, code, cause) in [
        (&["cut.ttrm"][..], 1, "cut short"),
        (&["page.ttrm"], 1, "not a TETR.IO match"),
        (&["huge.ttrm"], 1, "64 MiB"),
        (&["a.ttrm", "--round=3"], 1, "garbageentry"),
        (&["a.ttrm", "--round=4"], 2, "use 1 to 3"),
        (&["a.ttrm", "--player=\x1b[2Jx"], 2, "use Ада or Боб"),
        (&[replay.to_str().unwrap(), "--round=1"], 2, "leave them out"),
    ] {
        for command in ["verify", "review", "replay"] {
            let (exit, _, errors) = run(home, &[&[command], args].concat());
            assert_eq!((exit, errors.lines().count()), (code, 1), "{command} {errors}");
            assert!(errors.contains(cause) && !errors.contains('\x1b'), "{command} {errors}");
        }
    }
}

#[test]
fn review_has_a_section_for_each_chosen_side() {
    let home = home_with("a.ttrm", MATCH);
    let (_, output, _) = run(home.path(), &["review", "a.ttrm", "--player=Боб"]);
    let headings: Vec<_> = output.lines().filter(|line| line.starts_with("Round")).collect();
    assert_eq!(headings, ["Round 1, Боб", "Round 2, Боб"]);
    // Ада's T lies across the J, and covers two cells.
    let findings = json(home.path(), &["review", "a.ttrm", "--round=2", "--player=Ада", "--json"]);
    assert_eq!([&findings[0]["round"], &findings[0]["piece"]], [2, 3]);
}

#[test]
fn an_import_keeps_a_match_once_apart_from_the_records_and_a_backup_carries_it() {
    let home = home_with("a.ttrm", MATCH);
    let home = home.path();
    fs::write(home.join("copy.ttrm"), format!("\u{feff}{MATCH}")).unwrap();
    let (code, output, _) = run(home, &["import", "a.ttrm", "missing.ttrm", "copy.ttrm"]);
    assert_eq!(
        (code, &*output),
        (1, "Imported Ада against Боб, 2–1\nHere already: Ада against Боб, 2–1\n")
    );
    assert_eq!(json(home, &["records", "--json"]), json!([]));

    run(home, &["export", "all.fourfall"]);
    let other = tempfile::tempdir().unwrap();
    let backup = home.join("all.fourfall");
    assert_eq!(run(other.path(), &["import", backup.to_str().unwrap()]).1, "Imported 1 game\n");
    assert!(
        run(other.path(), &["import", home.join("a.ttrm").to_str().unwrap()])
            .1
            .starts_with("Here already")
    );
}
