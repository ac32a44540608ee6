//! Takes the tour on each device and in each language, and checks every stop.

use std::collections::BTreeMap;

use egui::{Vec2, vec2};
use fourfall_words::Language;

use crate::player::{Device, Stop};
use crate::window::{DESKTOP, Window};
use crate::{fit, language, lists, notices, phone, rows_tour, terminal, tour};

const SCREENS: &[Tour] = &[tour::take];
const SCREENS_AND_ROWS: &[Tour] = &[tour::take, rows_tour::take];

type Tour = fn(Device, Language, &mut dyn FnMut(Stop<'_>));

fn assert_no_faults(
    tours: &[Tour],
    device: Device,
    language: Language,
    mut faults_at: impl FnMut(&mut Stop<'_>) -> Vec<String>,
) {
    let mut first_seen = BTreeMap::new();
    for take in tours {
        take(device, language, &mut |mut stop| {
            for fault in faults_at(&mut stop) {
                first_seen.entry(fault).or_insert_with(|| stop.name.clone());
            }
        });
    }
    let lines: Vec<_> = first_seen.iter().map(|(fault, stop)| format!("{stop}: {fault}")).collect();
    assert!(lines.is_empty(), "in {language:?}:\n{}", lines.join("\n"));
}

fn assert_every_screen_fits(tours: &[Tour], device: Device, language: Language, sizes: &[Vec2]) {
    let mut windows: Vec<_> = sizes.iter().copied().map(Window::new).collect();
    assert_no_faults(tours, device, language, |stop| {
        let mut faults = Vec::new();
        for window in &mut windows {
            faults.extend(fit::faults_at(stop, window, language));
            if language == Language::PSEUDO {
                faults.extend(language::faults_in_window(stop, window));
            }
        }
        faults
    });
}

fn assert_notices_cover_nothing_vital(device: Device, sizes: [Vec2; 2]) {
    let mut windows = sizes.map(Window::new);
    assert_no_faults(SCREENS, device, Language::ENGLISH, |stop| {
        windows.iter_mut().flat_map(|window| notices::faults_in_window(stop, window)).collect()
    });
}

/// Each on a thread of its own, so that one run reports the faults of all.
fn in_each_language(check: impl Fn(Language) + Sync) {
    let check = &check;
    std::thread::scope(|scope| {
        for language in Language::ALL {
            scope.spawn(move || check(language));
        }
    });
}

#[test]
fn english_fits_a_window_of_any_size() {
    let phones = [vec2(320.0, 480.0), phone::UPRIGHT, phone::ON_ITS_SIDE, vec2(720.0, 460.0)];
    let small = [vec2(600.0, 480.0), vec2(640.0, 480.0), vec2(2560.0, 480.0)];
    let large = [vec2(768.0, 1024.0), vec2(3840.0, 2160.0)];
    let sizes = [&phones[..], &small, &large].concat();
    assert_every_screen_fits(SCREENS, Device::Window, Language::ENGLISH, &sizes);
}

#[test]
fn english_fits_a_touch_screen_of_any_size() {
    let sizes = [&phone::SIZES[..], &[vec2(768.0, 1024.0), vec2(1024.0, 768.0)]].concat();
    assert_every_screen_fits(SCREENS, Device::TouchScreen, Language::ENGLISH, &sizes);
}

#[test]
fn every_list_turns_its_pages() {
    tour::take(Device::Terminal, Language::ENGLISH, &mut |mut stop| {
        lists::assert_pages_turn(&mut stop);
    });
}

#[test]
fn each_language_fits_a_window() {
    in_each_language(|language| {
        assert_every_screen_fits(SCREENS_AND_ROWS, Device::Window, language, &[DESKTOP]);
    });
}

#[test]
fn each_language_fits_a_phone() {
    in_each_language(|language| {
        assert_every_screen_fits(
            SCREENS_AND_ROWS,
            Device::TouchScreen,
            language,
            &[phone::UPRIGHT],
        );
    });
}

#[test]
fn each_language_fits_a_terminal() {
    in_each_language(|language| {
        assert_no_faults(SCREENS_AND_ROWS, Device::Terminal, language, |stop| {
            terminal::faults_at(stop, language)
        });
    });
}

#[test]
fn the_made_up_language_fits_a_window_with_no_english_left() {
    assert_every_screen_fits(SCREENS, Device::Window, Language::PSEUDO, &[DESKTOP]);
}

#[test]
fn the_made_up_language_fits_a_phone_with_no_english_left() {
    assert_every_screen_fits(SCREENS, Device::TouchScreen, Language::PSEUDO, &[phone::UPRIGHT]);
}

#[test]
fn the_made_up_language_fits_a_terminal_with_no_english_left() {
    assert_no_faults(SCREENS, Device::Terminal, Language::PSEUDO, |stop| {
        [terminal::faults_at(stop, Language::PSEUDO), language::faults_in_terminal(stop)].concat()
    });
}

#[test]
fn a_notice_covers_nothing_vital_in_a_window() {
    assert_notices_cover_nothing_vital(Device::Window, [vec2(720.0, 460.0), DESKTOP]);
}

#[test]
fn a_notice_covers_nothing_vital_on_a_phone() {
    let sizes = [phone::UPRIGHT, phone::SMALL_ON_ITS_SIDE];
    assert_notices_cover_nothing_vital(Device::TouchScreen, sizes);
}

#[test]
fn a_notice_covers_nothing_vital_in_a_terminal() {
    assert_no_faults(SCREENS, Device::Terminal, Language::ENGLISH, notices::faults_in_terminal);
}
