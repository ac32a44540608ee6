//! `--language`, and what commands print without it.

use std::process::Command;

const MATCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/match.ttrm");

/// Runs it as a Japanese user who has also chosen Korean in the settings. Gives the exit code and all
/// that it printed.
fn run(args: &[&str]) -> (i32, String) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[look]\nlanguage = 'ko'").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    command.args(args).env("FOURFALL_HOME", home.path()).current_dir(home.path());
    let output = command.envs([("LANGUAGE", "ja"), ("LANG", "ja_JP.UTF-8")]).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_report_is_english_unless_the_flag_is_given() {
    let analyse = ["analyse", MATCH, "--round=1"];
    assert!(run(&analyse).1.contains("Accuracy"));
    for args in
        [[&["--language=es"], &analyse[..]].concat(), [&analyse[..], &["--language=es"]].concat()]
    {
        let (code, report) = run(&args);
        assert!(
            code == 0 && report.contains("Precisión") && !report.contains("Accuracy"),
            "{report}"
        );
    }
}

#[test]
fn the_keys_and_verdicts_of_json_are_the_same_in_every_language() {
    let placements = |language| {
        let (_, json) = run(&["analyse", MATCH, "--json", "--language", language]);
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["placements"].take()
    };
    assert!(placements("en")[0]["verdict"].is_string());
    assert_eq!(placements("zh-CN"), placements("en"));
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let (code, error) = run(&["--language", "fr", "modes"]);
    assert!(code == 2 && error.contains("en, es, ja, ko, zh-Hans"), "{error}");
}
