//! The catalogue has no message that nothing uses.

use std::collections::BTreeSet;
use std::fs;

use fluent_syntax::ast::Entry;
use fourfall_bot::Level;
use fourfall_coach::{BookOpener, Puzzle};
use fourfall_engine::{Mode, Sheet};
use fourfall_journey::{DailyGame, Stage};

/// The text of each file that matches a pattern, which is relative to this crate.
fn read_files(pattern: &str) -> Vec<String> {
    let paths = glob::glob(pattern).unwrap();
    let texts: Vec<_> = paths.map(|path| fs::read_to_string(path.unwrap()).unwrap()).collect();
    assert!(!texts.is_empty(), "no file matches {pattern}");
    texts
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
}

/// The identifier that follows each `opening`, on the lines that are not comments.
fn identifiers_after(opening: &str, comment: &str, text: &str) -> Vec<String> {
    let lines = text.split_inclusive('\n');
    let code: String = lines.filter(|line| !line.trim().starts_with(comment)).collect();
    let mut found = Vec::new();
    for rest in code.split(opening).skip(1) {
        // A `$` begins a variable.
        if !rest.trim_start().starts_with('$') {
            found.extend(identifiers(rest).next().map(String::from));
        }
    }
    found
}

/// Tests do not count as uses.
fn ids_in_code() -> Vec<String> {
    let mut ids = Vec::new();
    for code in ["../*/src/**/*.rs", "../../src/**/*.rs", "../../xtask/src/**/*.rs"]
        .map(read_files)
        .concat()
    {
        for call in ["tr!(", "tr_finding!("] {
            ids.extend(identifiers_after(call, "//", &code));
        }
        // A macro that hands its arguments to `tr!` may be given any word of its file.
        if code.contains("tr!($") {
            ids.extend(identifiers(&code).map(String::from));
        }
    }
    ids
}

/// Every id that the calls of `lookup` can ask for. A new call needs its pattern here.
fn ids_looked_up() -> Vec<String> {
    // `build.rs` reads this one.
    let mut ids = vec!["language_name".into()];
    for mode in Mode::every() {
        let name = mode.name().replace('-', "_");
        ids.extend(["name", "summary", "about"].map(|part| format!("mode_{name}_{part}")));
    }
    ids.extend(sheet_ids());
    for level in Level::ALL {
        let name = level.id().to_ascii_lowercase();
        ids.extend(["name", "summary"].map(|part| format!("level_{name}_{part}")));
    }
    for opener in BookOpener::ALL {
        let name = opener.id.replace('-', "_");
        ids.extend(["name", "about"].map(|part| format!("opener_{name}_{part}")));
    }
    for puzzle in Puzzle::all() {
        let name = puzzle.id.replace('-', "_");
        ids.extend(["title", "hint"].map(|part| format!("coach_puzzle_{name}_{part}")));
    }
    for stage in Stage::all() {
        ids.push(format!("chapter_{}_name", stage.index() / Stage::PER_CHAPTER + 1));
        ids.extend(["title", "hint"].map(|part| format!("stage_{}_{part}", stage.id)));
    }
    ids.extend(DailyGame::all().iter().map(|game| format!("today_{}_title", game.id)));
    ids
}

/// Those of every key of a sheet, and of every word that one takes.
fn sheet_ids() -> BTreeSet<String> {
    let rare_keys = "base = 'marathon'\ngravity = '1s'\nqueue = 'I'".parse().unwrap();
    let mut ids = BTreeSet::new();
    for setting in Mode::every().map(Sheet::of).chain([rare_keys]).flat_map(|it| it.settings()) {
        ids.extend(["", "_help"].map(|part| format!("sheet_key_{}{part}", setting.key)));
        let words = setting.allowed.words.iter().filter(|&&word| word != "off");
        ids.extend(words.map(|word| format!("sheet_word_{}", word.replace('-', "_"))));
    }
    ids
}

#[test]
fn every_key_and_word_of_a_sheet_has_a_message() {
    let missing: Vec<_> =
        sheet_ids().into_iter().filter(|id| fourfall_words::lookup(id).is_none()).collect();
    assert!(missing.is_empty(), "the catalogue lacks {missing:?}");
}

#[test]
fn every_message_is_used() {
    let source = include_str!("../languages/en.ftl");
    let referred_to = identifiers_after("{", "#", source);
    let used = BTreeSet::from_iter([ids_in_code(), ids_looked_up(), referred_to].concat());
    let mut unused = Vec::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry
            && !used.contains(message.id.name)
        {
            unused.push(message.id.name);
        }
    }
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
