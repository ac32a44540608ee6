//! Good, odd and bad files.

use fourfall_import::{Difference, Figure, ImportError, ImportedMatch, Refusal};
use serde_json::json;

use crate::{file, read};

const MATCH: &str = include_str!("../../../../tests/cases/match.ttrm");

fn refusal(file: &serde_json::Value) -> Option<Refusal> {
    read(file).rounds[0].check().err()
}

#[test]
fn a_match_is_the_same_however_it_is_saved_and_once_it_is_kept() {
    let imported = ImportedMatch::from_ttrm(MATCH.as_bytes()).unwrap();
    let summary = imported.summary();
    assert_eq!(
        (imported.names(), summary.wins, summary.unix_ms),
        (["Ада", "Боб"], [2, 1], 1_767_323_045_678)
    );
    let pretty = format!("\u{feff}{:#}\n", MATCH.parse::<serde_json::Value>().unwrap())
        .replace('\n', "\r\n");
    let again = ImportedMatch::from_ttrm(pretty.as_bytes()).unwrap();
    assert_eq!((again.summary(), again.rounds[0].check()), (summary, imported.rounds[0].check()));
    assert_eq!(ImportedMatch::from_bytes(&imported.to_bytes()), Ok(imported));
    assert_ne!(read(&file("drop", json!({}))).id(), read(&file("1f drop", json!({}))).id());
}

#[test]
fn a_kept_match_that_is_altered_or_newer_is_refused() {
    let mut bytes = read(&file("drop", json!({}))).to_bytes();
    bytes[20] ^= 1;
    assert_eq!(ImportedMatch::from_bytes(&bytes), Err(ImportError::Damaged));
    bytes[8] = 2;
    assert_eq!(ImportedMatch::from_bytes(&bytes), Err(ImportError::KeptByNewerRelease));
}

#[test]
fn a_file_that_is_no_match_is_named_for_what_it_is() {
    for (text, error) in [
        ("", ImportError::CutShort),
        ("<html>", ImportError::Foreign),
        ("[1, 2, 3]", ImportError::Foreign),
        (r#"{"name": "something else"}"#, ImportError::Foreign),
        (r#"{"version": 1, "replay": {"events": []}}"#, ImportError::Solo),
        (r#"{"ismulti": true, "data": []}"#, ImportError::OlderFormat),
        (r#"{"version": 2, "replay": {"rounds": 0}}"#, ImportError::NewerFormat(2)),
        (r#"{"version": 1, "replay": {"rounds": []}}"#, ImportError::NoRounds),
        ("{\"replay\":\n{\"rounds\": 7}}", ImportError::Malformed { line: 2, column: 12 }),
    ] {
        assert_eq!(ImportedMatch::from_ttrm(text.as_bytes()), Err(error), "{text}");
    }
    for length in 1..MATCH.trim_end().len() {
        let error = ImportedMatch::from_ttrm(&MATCH.as_bytes()[..length]);
        assert_eq!(error, Err(ImportError::CutShort), "{length}");
    }
    let too_long = vec![b' '; ImportedMatch::MOST_BYTES + 1];
    assert_eq!(ImportedMatch::from_ttrm(&too_long), Err(ImportError::TooLong));
}

#[test]
fn an_option_that_we_do_not_play_is_refused_by_name_and_one_about_looks_is_not() {
    for (name, value, shown) in [
        ("garbageentry", json!("continuous"), "continuous"),
        ("boardwidth", json!(4), "4"),
        ("spinbonuses", json!("stupid"), "stupid"),
        ("garbageblocking", json!("none"), "none"),
        ("g", json!(-1), "-1"),
        ("version", json!(15), "15"),
    ] {
        let expected = Refusal::Option { name: name.into(), value: shown.into() };
        assert_eq!(refusal(&file("", json!({ name: value }))), Some(expected));
    }
    assert_eq!(
        refusal(&file("", json!({ "boardwidth": 10.0, "song": "none", "new_skin": 1 }))),
        None
    );
}

#[test]
fn a_round_that_is_endless_crowded_or_out_of_order_is_refused() {
    assert_eq!(refusal(&file("4000000000f", json!({ "g": 0 }))), Some(Refusal::TooLong));
    let mut alone = file("", json!({}));
    alone["replay"]["rounds"][0].as_array_mut().unwrap().pop();
    assert_eq!(refusal(&alone), Some(Refusal::Players(1)));
    let mut shuffled = file("drop drop", json!({}));
    shuffled["replay"]["rounds"][0][0]["replay"]["events"].as_array_mut().unwrap().reverse();
    assert_eq!(refusal(&shuffled), Some(Refusal::Events));
}

#[test]
fn totals_and_a_board_that_differ_from_the_files_are_reported() {
    let differences = |file: &_| read(file).rounds[0].check().unwrap()[0].differences.clone();
    let mut file = file("drop", json!({}));
    assert_eq!(
        differences(&file),
        [Difference::Total { figure: Figure::Pieces, played: 1, stated: 0 }]
    );

    let cells = |row: &str| Vec::from_iter(row.chars().map(|it| (it != '.').then_some(it)));
    for (top_row, expected) in [("....ss....", vec![]), ("....zz....", vec![Difference::Board])] {
        let replay = &mut file["replay"]["rounds"][0][0]["replay"];
        replay["results"]["stats"]["piecesplaced"] = json!(1);
        replay["events"][2]["data"] =
            json!({ "game": { "board": (["..........", top_row, "...ss....."].map(cells)) } });
        assert_eq!(differences(&file), expected);
    }
}
