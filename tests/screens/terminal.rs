//! In the smallest terminal, every button and hint can be read.

use std::collections::BTreeSet;

use fourfall_app::App;
use fourfall_engine::Mode;
use fourfall_words::engine::mode_name;
use fourfall_words::{Language, tr};

use crate::parts::controls;
use crate::player::Device;
use crate::tour;

/// In columns and lines.
pub(crate) const LEAST_SIZE: (u16, u16) = (80, 24);
/// A label that is cut short must keep this many letters before its ellipsis.
const LEAST_LETTERS: usize = 3;

/// What a terminal of this size shows.
pub(crate) fn lines(app: &App, (columns, rows): (u16, u16)) -> Vec<String> {
    let buffer = fourfall_tui::snapshot(app, columns, rows);
    let rows = buffer.content.chunks(columns.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

/// Whether a label is there, whole or cut short with an ellipsis.
pub(crate) fn shows(screen: &str, label: &str) -> bool {
    let mut cuts = label.char_indices().skip(LEAST_LETTERS);
    screen.contains(label) || cuts.any(|(end, _)| screen.contains(&format!("{}…", &label[..end])))
}

/// `known` gives the labels that may be lost, each with a part of its stop's name.
fn assert_nothing_is_lost(language: Language, known: fn() -> Vec<(&'static str, &'static str)>) {
    let mut faults = BTreeSet::new();
    tour::take(Device::Terminal, language, |stop| {
        let view = stop.app.view();
        let screen = lines(stop.app, LEAST_SIZE).join("\n");
        let (buttons, hints) = controls(view);
        let mut labels: Vec<_> = buttons.into_iter().map(|button| button.label).collect();
        labels.extend(hints.into_iter().map(|hint| hint.label));
        let is_known = |label: &str| {
            known().iter().any(|&(name, lost)| stop.name.contains(name) && lost == label)
        };
        labels.retain(|label| !shows(&screen, label) && !is_known(label));
        if !labels.is_empty() {
            faults.insert(format!("{}: lost {labels:?}\n{screen}", stop.name));
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_button_or_hint_is_lost() {
    assert_nothing_is_lost(Language::English, Vec::new);
}

#[test]
fn no_button_or_hint_is_lost_in_a_longer_language() {
    // Arcade's corners take both ends of the line of keys. A line that is too long drops hints, in
    // English too if the keys have long names, and help still lists them.
    assert_nothing_is_lost(Language::Pseudo, || {
        let grid = tr!(hint_grid);
        vec![("Arcade", grid), (mode_name(Mode::ARCADE), grid)]
    });
}
