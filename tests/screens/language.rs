//! Every word on every screen comes from the catalogue. The made-up language has no Latin letter,
//! so a Latin word was written somewhere else.

use std::collections::BTreeMap;

use egui::{Vec2, vec2};
use fourfall_protocol::AddressError;
use fourfall_words::Language;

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

/// `read` draws a stop, and returns all the text that it has.
fn assert_no_latin_word(device: Device, mut read: impl FnMut(&mut Stop<'_>) -> Vec<String>) {
    let mut first_seen = BTreeMap::new();
    tour::take(device, Language::Pseudo, |mut stop| {
        let dialog = stop.app.view().dialog;
        // A terminal's dialog may cover a part of the logo.
        let may_be_cut = device == Device::Terminal && dialog.is_some();
        let quotes_settings = stop.name.contains(tour::FAULTS_TITLE);
        let is_name = |word: &str| {
            may_be_cut && LOGO.starts_with(word)
                || quotes_settings && tour::FAULTY_SETTINGS.contains(&word)
        };
        // A text field holds a fumen or a link, and may show only a part of it.
        let field =
            dialog.and_then(|dialog| dialog.field).map(|field| field.text).unwrap_or_default();
        for text in read(&mut stop) {
            let without_names =
                NAMES.iter().fold(text.clone(), |text, name| text.replace(name, " "));
            for word in latin_words(&without_names) {
                if !is_name(word) && !field.contains(word) {
                    let place = format!("{}: {:?}", stop.name, text.trim());
                    first_seen.entry(word.to_owned()).or_insert(place);
                }
            }
        }
    });
    let lines: Vec<_> = first_seen.iter().map(|(word, place)| format!("{word}, {place}")).collect();
    assert!(lines.is_empty(), "words that are not from the catalogue:\n{}", lines.join("\n"));
}

/// Reads what is drawn, and what a screen reader is told.
fn assert_no_latin_word_in_a_window(device: Device, size: Vec2) {
    let mut window = Window::new(size);
    assert_no_latin_word(device, |stop| {
        let drawn = window.texts(stop.app, stop.now).into_iter().map(|drawn| drawn.text);
        drawn.chain(window.layout.regions.iter().map(|region| region.label.clone())).collect()
    });
}

#[test]
fn every_word_in_a_window_is_from_the_catalogue() {
    assert_no_latin_word_in_a_window(Device::Window, vec2(1280.0, 800.0));
}

#[test]
fn every_word_on_a_touch_screen_is_from_the_catalogue() {
    assert_no_latin_word_in_a_window(Device::TouchScreen, vec2(390.0, 780.0));
}

#[test]
fn every_word_in_a_terminal_is_from_the_catalogue() {
    const TOO_SMALL: (u16, u16) = (60, 20);
    assert_no_latin_word(Device::Terminal, |stop| {
        [terminal::LEAST_SIZE, TOO_SMALL].map(|size| terminal::lines(stop.app, size)).concat()
    });
}
