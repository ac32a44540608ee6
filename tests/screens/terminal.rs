//! In the smallest terminal, every button and hint can be read, and no text is cut off.

use fourfall_app::App;
use fourfall_engine::Mode;
use fourfall_tui::ScreenText;
use fourfall_words::engine::mode_name;
use fourfall_words::{Language, tr};

use crate::online_tour::LONG_NAME_LETTER;
use crate::parts::controls;
use crate::player::Stop;

/// In columns and lines.
pub(crate) const LEAST_SIZE: (u16, u16) = (80, 24);
/// A label that is cut short must keep this many letters before its ellipsis.
const LEAST_LETTERS: usize = 3;

/// What a terminal of this size shows.
pub(crate) fn lines(app: &App, (columns, rows): (u16, u16)) -> Vec<String> {
    fourfall_tui::snapshot(app, columns, rows).lines
}

/// Whether a label is there, whole or cut short with an ellipsis.
pub(crate) fn shows(screen: &str, label: &str) -> bool {
    let mut cuts = label.char_indices().skip(LEAST_LETTERS);
    screen.contains(label) || cuts.any(|(end, _)| screen.contains(&format!("{}…", &label[..end])))
}

/// The buttons and hints that are not there, and the words that are cut off or written over.
pub(crate) fn faults_at(stop: &Stop<'_>, language: Language) -> Vec<String> {
    let ScreenText { lines, mut damaged } =
        fourfall_tui::snapshot(stop.app, LEAST_SIZE.0, LEAST_SIZE.1);
    let screen = lines.join("\n");
    let (buttons, hints) = controls(stop.app.view());
    let mut lost: Vec<_> = buttons.into_iter().map(|button| button.label).collect();
    lost.extend(hints.into_iter().map(|hint| hint.label));
    lost.retain(|label| !shows(&screen, label));
    // Blocks are drawn over one another, and a mark is one letter.
    damaged.retain(|text| text.chars().filter(|letter| letter.is_alphabetic()).count() > 1);
    damaged.retain(|text| !text.contains(LONG_NAME_LETTER));
    if language == Language::PSEUDO {
        // Its words cannot be made shorter, as a real language's can.
        damaged.clear();
        // Arcade's corners take both ends of the line of keys. A line that is too long drops hints, in
        // English too if the keys have long names, and help still lists them.
        let is_arcade = stop.name.contains("Arcade") || stop.name.contains(mode_name(Mode::ARCADE));
        lost.retain(|label| !(is_arcade && label == tr!(hint_grid)));
    }
    if lost.is_empty() && damaged.is_empty() {
        return Vec::new();
    }
    vec![format!("lost {lost:?}, cut {damaged:?}\n{screen}")]
}
