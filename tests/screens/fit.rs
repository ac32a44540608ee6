//! In a window of any size, no text is clipped, tiny or drawn over something else, and on a touch
//! screen nothing is too small to press.

use std::collections::BTreeSet;

use egui::{Vec2, vec2};
use fourfall_app::{App, ScreenView};
use fourfall_words::{Language, tr};

use crate::player::Device;
use crate::window::{DrawnText, Window};
use crate::{phone, tour};

/// These three are in pixels, on a touch screen.
const LEAST_LABEL: f32 = 10.0;
const LEAST_PARAGRAPH: f32 = 12.0;
const LEAST_TARGET: f32 = 32.0;

fn least_size(drawn: &DrawnText, window: &Window, by_touch: bool, language: Language) -> f32 {
    match (by_touch, drawn.is_paragraph) {
        (true, true) => LEAST_PARAGRAPH,
        // The made-up language's long words cannot be broken or reworded, as a real one's can.
        (true, false) if language != Language::Pseudo => LEAST_LABEL,
        _ if window.area.width() < 390.0 => 6.5,
        _ => 8.0,
    }
}

/// `texts` are those of the window's last frame.
pub(crate) fn faults_of(
    texts: &[DrawnText],
    window: &Window,
    app: &App,
    language: Language,
) -> Vec<String> {
    let view = app.view();
    let is_counting_down =
        matches!(&view.screen, ScreenView::Play(play) if play.countdown.is_some());
    let buttons = || window.layout.regions.iter().filter(|region| region.command.is_some());
    let mut faults = Vec::new();
    for (index, drawn) in texts.iter().enumerate() {
        let DrawnText { text, area, font_size, .. } = drawn;
        if *font_size < least_size(drawn, window, view.by_touch, language) - 0.01 {
            faults.push(format!("{text:?} is set at {font_size:.1} pixels"));
        }
        if !window.area.contains_rect(*area) {
            faults.push(format!("{text:?} is clipped"));
        }
        // A notice has a background of its own, and `notices` checks what that covers.
        if view.notice == Some(text) {
            continue;
        }
        let ink = area.shrink(1.5);
        for under in &texts[..index] {
            // So has a countdown, which lies over the logo behind a translucent well.
            let is_meant = is_counting_down && under.text == "fourfall";
            if !is_meant && under.area.shrink(1.5).intersects(ink) {
                faults.push(format!("{text:?} is over {:?}", under.text));
            }
        }
        for button in buttons().filter(|button| button.area.intersects(ink)) {
            // The square pause button has no words of its own, and a paragraph is on none but a card.
            let is_on_pause =
                button.label == tr!(gui_pause) && (button.area.aspect_ratio() - 1.0).abs() < 0.05;
            if is_on_pause || drawn.is_paragraph && !button.area.contains_rect(ink) {
                faults.push(format!("{text:?} runs into the button {:?}", button.label));
            }
        }
    }
    for button in buttons().filter(|_| view.by_touch) {
        if button.area.size().min_elem() < LEAST_TARGET - 0.01 {
            faults.push(format!("{:?} is only {} pixels", button.label, button.area.size()));
        }
    }
    faults
}

fn assert_every_screen_fits(device: Device, language: Language, sizes: &[Vec2]) {
    let mut windows: Vec<_> = sizes.iter().copied().map(Window::new).collect();
    let mut faults = BTreeSet::new();
    tour::take(device, language, |stop| {
        for window in &mut windows {
            let texts = window.texts(stop.app, stop.now);
            assert!(!texts.is_empty(), "{} is blank", stop.name);
            for fault in faults_of(&texts, window, stop.app, language) {
                faults.insert(format!("{}, at {}: {fault}", stop.name, window.area.size()));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_small_window() {
    let phones = [vec2(320.0, 480.0), phone::UPRIGHT, phone::ON_ITS_SIDE, vec2(720.0, 460.0)];
    let others = [vec2(600.0, 480.0), vec2(640.0, 480.0), vec2(2560.0, 480.0)];
    assert_every_screen_fits(Device::Window, Language::English, &[&phones[..], &others].concat());
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_large_window() {
    let sizes = [vec2(768.0, 1024.0), vec2(1280.0, 800.0), vec2(3840.0, 2160.0)];
    assert_every_screen_fits(Device::Window, Language::English, &sizes);
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_on_a_touch_screen() {
    let sizes = [&phone::SIZES[..], &[vec2(768.0, 1024.0), vec2(1024.0, 768.0)]].concat();
    assert_every_screen_fits(Device::TouchScreen, Language::English, &sizes);
}

#[test]
fn a_longer_language_fits_a_window() {
    assert_every_screen_fits(Device::Window, Language::Pseudo, &[vec2(1280.0, 800.0)]);
}

#[test]
fn a_longer_language_fits_a_touch_screen() {
    assert_every_screen_fits(Device::TouchScreen, Language::Pseudo, &[phone::UPRIGHT]);
}
