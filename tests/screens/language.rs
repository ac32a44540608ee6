//! Every word on every screen comes from the catalogue. The made-up language has no Latin letter,
//! so a Latin word was written somewhere else.

use fourfall_protocol::AddressError;

use crate::player::{Device, Stop};
use crate::window::Window;
use crate::{terminal, tour};

/// Names that are the same in every language. The last three are those in the tour's backup.
const NAMES: [&str; 7] =
    [AddressError::EXAMPLE, "settings.toml", LOGO, "IOTSZJL", "Ada", "http:", "localhost"];
const LOGO: &str = "fourfall";

/// A single letter is a piece, a key or a grade.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() > 1)
}

/// `texts` are all that the stop shows.
fn faults_of(texts: Vec<String>, stop: &Stop<'_>, device: Device) -> Vec<String> {
    let dialog = stop.app.view().dialog;
    // A terminal's dialog may cover a part of the logo.
    let may_be_cut = device == Device::Terminal && dialog.is_some();
    let quotes_settings = stop.name.contains(tour::FAULTS_TITLE);
    let is_name = |word: &str| {
        may_be_cut && LOGO.starts_with(word)
            || quotes_settings && tour::FAULTY_SETTINGS.contains(&word)
    };
    // A text field holds a fumen or a link, and may show only a part of it.
    let field = dialog.and_then(|dialog| dialog.field).map(|field| field.text).unwrap_or_default();
    let mut faults = Vec::new();
    for text in texts {
        let without_names = NAMES.iter().fold(text.clone(), |text, name| text.replace(name, " "));
        for word in latin_words(&without_names) {
            if !is_name(word) && !field.contains(word) {
                faults.push(format!("{word} is not from the catalogue, in {:?}", text.trim()));
            }
        }
    }
    faults
}

/// Reads what is drawn, and what a screen reader is told.
pub(crate) fn faults_in_window(stop: &mut Stop<'_>, window: &mut Window) -> Vec<String> {
    let mut texts: Vec<_> =
        window.texts(stop.app, stop.now).into_iter().map(|it| it.text).collect();
    texts.extend(window.layout.regions.iter().map(|region| region.label.clone()));
    faults_of(texts, stop, Device::Window)
}

pub(crate) fn faults_in_terminal(stop: &Stop<'_>) -> Vec<String> {
    const TOO_SMALL: (u16, u16) = (60, 20);
    let lines = [terminal::LEAST_SIZE, TOO_SMALL].map(|size| terminal::lines(stop.app, size));
    faults_of(lines.concat(), stop, Device::Terminal)
}
