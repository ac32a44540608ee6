//! Help for the screens whose keys are not a game's.

use super::{App, Layer, Screen};
use crate::command::Do;
use crate::{Button, Hint, Sheet};

const WINDING: [(&str, &str); 3] = [
    ("↑  ↓", "Ten seconds back, on"),
    ("0–9", "To that tenth"),
    ("Home  End", "To the start, the end"),
];

impl App {
    pub(super) fn help_for_the_cover(&self) -> Option<Sheet> {
        let (title, about, buttons, others) = match (self.cover()?, self.screen()) {
            (Layer::Viewer(viewer), _) => (
                "Replay".into(),
                "Prev and Next step by a piece. The bar goes to any moment.",
                viewer.transport().buttons,
                WINDING.map(|(keys, label)| Hint::new(keys, label)).into(),
            ),
            (Layer::Review(_), Screen::Results(results)) => (
                "Review".into(),
                "The placements that cost the most, each beside a better one. Retry opens that board \
                 in practice.",
                results.buttons,
                results.hints,
            ),
            (_, Screen::Records(records)) => (
                records.title,
                "Any game in the list can be watched.",
                records.buttons,
                records.hints,
            ),
            _ => return None,
        };
        let keyed = buttons.into_iter().filter_map(|it| Some(Hint::new(&it.key?, &it.label)));
        let others = others
            .iter()
            .map(|it: &Hint| Hint::new(&it.keys, &crate::text::capitalised(&it.label)));
        let close = Button::new("Close", Do::Close).keyed(Some("Esc".into()));
        Some(Sheet {
            title: format!("Help: {title}"),
            keys: keyed.chain(others).filter(|_| !self.by_touch).collect(),
            paragraphs: vec![about.into()],
            buttons: Button::focus(vec![close], 0),
            ..Sheet::default()
        })
    }
}
