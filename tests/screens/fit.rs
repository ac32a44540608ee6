//! In a window of any size, no text is clipped, tiny or drawn over other text.

use std::collections::BTreeSet;

use egui::{Rect, Vec2, vec2};
use fourfall_words::Language;

use crate::player::Device;
use crate::tour;
use crate::window::{DrawnText, Window};

fn faults_of(texts: &[DrawnText], window: Rect, notice: Option<&str>) -> Vec<String> {
    let least_size = if window.width() < 390.0 { 6.5 } else { 8.0 };
    let mut faults = Vec::new();
    for (index, DrawnText { text, area, font_size }) in texts.iter().enumerate() {
        if *font_size < least_size {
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

fn assert_every_screen_fits(device: Device, sizes: &[Vec2]) {
    let mut windows: Vec<_> = sizes.iter().copied().map(Window::new).collect();
    let mut faults = BTreeSet::new();
    tour::take(device, Language::English, |stop| {
        for window in &mut windows {
            let texts = window.texts(stop.app, stop.now);
            assert!(!texts.is_empty(), "{} is blank", stop.name);
            for fault in faults_of(&texts, window.area, stop.app.view().notice) {
                faults.insert(format!("{}, at {}: {fault}", stop.name, window.area.size()));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_small_window() {
    let phones = [vec2(320.0, 480.0), vec2(390.0, 780.0), vec2(780.0, 360.0)];
    let others = [vec2(600.0, 480.0), vec2(640.0, 480.0), vec2(2560.0, 480.0)];
    assert_every_screen_fits(Device::Window, &[phones, others].concat());
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_large_window() {
    let sizes = [vec2(768.0, 1024.0), vec2(1280.0, 800.0), vec2(3840.0, 2160.0)];
    assert_every_screen_fits(Device::Window, &sizes);
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_on_a_touch_screen() {
    let sizes = [vec2(390.0, 780.0), vec2(780.0, 360.0), vec2(768.0, 1024.0)];
    assert_every_screen_fits(Device::TouchScreen, &sizes);
}
