//! In the smallest terminal, every button and hint can be read.

use std::collections::BTreeSet;

use fourfall_app::{App, Button, KeyHint, ScreenView, Transport, View};
use fourfall_words::{Language, tr};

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

/// The buttons and the hints of the dialog or, with no dialog, of the screen.
fn controls(view: View<'_>) -> (Vec<Button>, Vec<KeyHint>) {
    if let Some(dialog) = view.dialog {
        return (dialog.buttons, dialog.keys);
    }
    let (buttons, hints) = match view.screen {
        ScreenView::Home(home) => {
            let offer = Vec::from_iter(home.offer().cloned());
            ([home.rail, offer, vec![home.play]].concat(), home.hints)
        }
        ScreenView::Title(title) => (vec![title.back], title.hints),
        ScreenView::Play(play) => match play.transport {
            Some(transport) => (Vec::new(), transport_hints(transport)),
            None => (play.corner.into_iter().map(|corner| corner.button).collect(), play.hints),
        },
        ScreenView::Duel(duel) if !duel.buttons.is_empty() => (duel.buttons, Vec::new()),
        ScreenView::Duel(duel) => {
            let [first, _] = duel.sides;
            (Vec::new(), first.play.transport.map_or(first.play.hints, transport_hints))
        }
        ScreenView::Study(study) => (study.buttons, [study.keys, study.play.hints].concat()),
        // Four buttons take the line of the hints.
        ScreenView::Results(results) if results.buttons.len() > 3 => (results.buttons, Vec::new()),
        ScreenView::Results(results) => (results.buttons, results.hints),
        ScreenView::List(list) => ([list.tabs, vec![list.back]].concat(), list.hints),
        ScreenView::Records(records) => ([records.tabs, records.buttons].concat(), records.hints),
    };
    (buttons, hints)
}

fn transport_hints(transport: Transport) -> Vec<KeyHint> {
    [transport.hints, transport.secondary_hints].concat()
}

/// Whether a label is there, whole or cut short with an ellipsis.
fn shows(screen: &str, label: &str) -> bool {
    let mut cuts = label.char_indices().skip(LEAST_LETTERS);
    screen.contains(label) || cuts.any(|(end, _)| screen.contains(&format!("{}…", &label[..end])))
}

/// `known` gives the labels that may be lost, each with a part of its stop's name.
fn assert_nothing_is_lost(language: Language, known: fn() -> Vec<(&'static str, &'static str)>) {
    let mut faults = BTreeSet::new();
    tour::take(Device::Terminal, language, |stop| {
        let view = stop.app.view();
        // A notice is meant to cover the last lines for a moment.
        if view.notice.is_some() {
            return;
        }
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
    assert_nothing_is_lost(Language::Pseudo, || vec![("Arcade", tr!(hint_grid))]);
}
