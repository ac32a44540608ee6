//! On every screen, a notice leaves the titles, the key hints and the buttons in view.

use std::collections::BTreeSet;

use egui::{Vec2, vec2};
use fourfall_app::library::Notice;
use fourfall_app::{App, GameReply, Reply};
use fourfall_words::Language;

use crate::parts::{controls, titles};
use crate::player::{Device, Stop};
use crate::window::Window;
use crate::{phone, terminal, tour};

/// Brings up one of the longest notices, and returns its text.
fn notify(stop: &mut Stop<'_>) -> String {
    stop.app.reply(stop.now, Reply::Game(GameReply::Notice(Notice::StorageBlocked)));
    stop.app.view().notice.expect("there is a notice").to_owned()
}

fn vital_words(app: &App) -> Vec<String> {
    let (buttons, hints) = controls(app.view());
    let mut words = titles(app.view());
    words.extend(buttons.into_iter().map(|button| button.label));
    for hint in hints {
        words.extend([hint.keys_text(), hint.label]);
    }
    words
}

fn assert_nothing_vital_is_covered(device: Device, sizes: &[Vec2]) {
    let mut windows: Vec<_> = sizes.iter().copied().map(Window::new).collect();
    let mut faults = BTreeSet::new();
    tour::take(device, Language::English, |mut stop| {
        let (notice, vital) = (notify(&mut stop), vital_words(stop.app));
        for window in &mut windows {
            let texts = window.texts(stop.app, stop.now);
            let (size, regions) = (window.area.size(), &window.layout.regions);
            let card = regions.iter().find(|region| region.label == notice).unwrap().area;
            assert!(window.area.contains_rect(card), "{}, at {size}", stop.name);
            let mut covered: Vec<_> = texts
                .iter()
                .filter(|drawn| vital.contains(&drawn.text))
                .map(|drawn| (drawn.text.as_str(), drawn.area))
                .collect();
            covered.extend(phone::play_buttons(&window.layout).map(|area| ("a play button", area)));
            for (name, _) in
                covered.into_iter().filter(|(_, area)| area.shrink(1.0).intersects(card))
            {
                faults.insert(format!("{}, at {size}: {name:?} is covered", stop.name));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn in_a_window() {
    assert_nothing_vital_is_covered(Device::Window, &[vec2(720.0, 460.0), vec2(1280.0, 800.0)]);
}

#[test]
fn on_a_phone() {
    assert_nothing_vital_is_covered(
        Device::TouchScreen,
        &[phone::UPRIGHT, phone::SMALL_ON_ITS_SIDE],
    );
}

#[test]
fn in_a_terminal() {
    let mut faults = BTreeSet::new();
    tour::take(Device::Terminal, Language::English, |mut stop| {
        let (notice, mut lost) = (notify(&mut stop), vital_words(stop.app));
        let screen = terminal::lines(stop.app, terminal::LEAST_SIZE).join("\n");
        lost.extend(notice.split(' ').map(String::from));
        lost.retain(|words| !terminal::shows(&screen, words));
        if !lost.is_empty() {
            faults.insert(format!("{}: lost {lost:?}\n{screen}", stop.name));
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}
