//! In a window of any size, no text is clipped, tiny or drawn over other text.

use std::collections::BTreeSet;

use egui::{Rect, Vec2, vec2};
use fourfall_words::{Language, tr};

use crate::player::Device;
use crate::tour;
use crate::window::{DrawnText, Window};

const PHONE: Vec2 = vec2(390.0, 780.0);
const PHONE_ON_ITS_SIDE: Vec2 = vec2(780.0, 360.0);

/// Text that is known to be set too small. English is as small in these places at times, so mending
/// them takes a new layout.
fn is_known_to_be_tiny(text: &str, language: Language, window: Vec2) -> bool {
    match language {
        // On a phone on its side, a fumen's pages make eight buttons in one corner.
        Language::English => {
            window == PHONE_ON_ITS_SIDE
                && [tr!(practice_previous_page), tr!(practice_next_page)].contains(&text)
        }
        // On an upright phone, the columns beside the well are a few letters wide.
        Language::Pseudo => {
            window == PHONE
                && (text == tr!(callout_fresh_well) || text == tr!(finesse_faults, count = 0))
        }
    }
}

fn faults_of(
    texts: &[DrawnText],
    language: Language,
    window: Rect,
    notice: Option<&str>,
) -> Vec<String> {
    let least_size = if window.width() < 390.0 { 6.5 } else { 8.0 };
    let mut faults = Vec::new();
    for (index, DrawnText { text, area, font_size }) in texts.iter().enumerate() {
        if *font_size < least_size && !is_known_to_be_tiny(text, language, window.size()) {
            faults.push(format!("{text:?} is set at {font_size:.1} pixels"));
        }
        if !window.contains_rect(*area) {
            faults.push(format!("{text:?} is clipped"));
        }
        // A notice has a background of its own, and is meant to cover what is there.
        if notice == Some(text) {
            continue;
        }
        for under in &texts[..index] {
            // The logo behind a translucent well is meant to be drawn over.
            if under.text != "fourfall" && under.area.shrink(1.5).intersects(area.shrink(1.5)) {
                faults.push(format!("{text:?} is over {:?}", under.text));
            }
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
            for fault in faults_of(&texts, language, window.area, stop.app.view().notice) {
                faults.insert(format!("{}, at {}: {fault}", stop.name, window.area.size()));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_small_window() {
    let phones = [vec2(320.0, 480.0), PHONE, PHONE_ON_ITS_SIDE];
    let others = [vec2(600.0, 480.0), vec2(640.0, 480.0), vec2(2560.0, 480.0)];
    assert_every_screen_fits(Device::Window, Language::English, &[phones, others].concat());
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_large_window() {
    let sizes = [vec2(768.0, 1024.0), vec2(1280.0, 800.0), vec2(3840.0, 2160.0)];
    assert_every_screen_fits(Device::Window, Language::English, &sizes);
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_on_a_touch_screen() {
    let sizes = [PHONE, PHONE_ON_ITS_SIDE, vec2(768.0, 1024.0)];
    assert_every_screen_fits(Device::TouchScreen, Language::English, &sizes);
}

#[test]
fn a_longer_language_fits_a_window() {
    assert_every_screen_fits(Device::Window, Language::Pseudo, &[vec2(1280.0, 800.0)]);
}

#[test]
fn a_longer_language_fits_a_touch_screen() {
    assert_every_screen_fits(Device::TouchScreen, Language::Pseudo, &[PHONE]);
}
