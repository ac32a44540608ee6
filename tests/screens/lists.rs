//! A list with more rows than fit is shown a page at a time.

use std::collections::BTreeSet;

use egui::vec2;
use fourfall_app::{App, ListView, ScreenView};
use fourfall_engine::Mode;
use fourfall_words::Language;

use crate::phone::{self, Phone};
use crate::player::{Device, Stop, press_keys};
use crate::window::Window;
use crate::{fit, terminal};

const GAMES: usize = 40;

fn list(app: &App) -> ListView<'_> {
    let ScreenView::List(list) = app.view().screen else { panic!("not at a list") };
    list
}

fn focused_row(app: &App) -> usize {
    list(app).rows.iter().position(|row| row.focused).unwrap()
}

/// Leaves many games unfinished, each of its own length, and opens their list. Returns the time.
fn open_long_list(app: &mut App) -> u64 {
    let mut now = 0;
    for game in 1..=GAMES {
        app.play(Mode::ZEN, None, Some(1)).unwrap();
        app.tick(now);
        press_keys(app, now, "Space");
        for _ in 0..4 * game {
            now += 250;
            app.tick(now);
        }
        press_keys(app, now, "Q Y");
    }
    press_keys(app, now, "C");
    let labels: BTreeSet<_> = list(app).rows.into_iter().map(|row| row.label).collect();
    assert_eq!(labels.len(), GAMES);
    now
}

#[test]
fn the_focused_row_stays_in_view_in_a_window_and_a_terminal() {
    let mut app = Device::Window.launch("game.countdown = 0");
    let now = open_long_list(&mut app);
    let mut window = Window::new(vec2(640.0, 480.0));
    for _ in 0..=GAMES {
        let label = list(&app).rows.remove(focused_row(&app)).label;
        let texts = window.texts(&mut app, now);
        assert!(texts.iter().any(|drawn| drawn.text == label), "{label}");
        assert_eq!(fit::faults_of(&texts, &window, &app, Language::ENGLISH), [""; 0]);
        let screen = terminal::lines(&app, terminal::LEAST_SIZE).join("\n");
        assert!(screen.contains(&format!("› {label}")), "{label}\n{screen}");
        press_keys(&mut app, now, "Down");
    }
}

#[test]
fn a_finger_reaches_every_row_by_the_arrows_and_comes_back_by_swipes() {
    for size in [phone::UPRIGHT, phone::SMALL_ON_ITS_SIDE] {
        let mut phone = Phone::new(size, "game.countdown = 0");
        phone.now = open_long_list(&mut phone.app);
        let mut unseen: Vec<_> = list(&phone.app).rows.into_iter().map(|row| row.label).collect();
        let mut pages = 0;
        loop {
            let texts = phone.window.texts(&mut phone.app, phone.now);
            assert_eq!(
                fit::faults_of(&texts, &phone.window, &phone.app, Language::ENGLISH),
                [""; 0]
            );
            unseen.retain(|label| phone.find(label).is_none());
            if phone.find("Page: more").is_none() {
                break;
            }
            phone.press(&["Page: more"]);
            pages += 1;
            assert!(pages < GAMES, "the page does not turn");
        }
        assert!(pages > 0 && unseen.is_empty(), "{unseen:?}");
        for _ in 0..pages {
            let from = phone.window.area.lerp_inside(vec2(0.4, 0.3));
            phone.stroke(from, from + vec2(5.0, 70.0));
        }
        assert_eq!(focused_row(&phone.app), 0);
    }
}

pub(crate) fn assert_pages_turn(stop: &mut Stop<'_>) {
    let view = stop.app.view();
    let (ScreenView::List(shown), None) = (view.screen, view.dialog) else { return };
    // Turning the page would end what the tour is doing in the focused row.
    if shown.hints.len() < 3 {
        return;
    }
    let (row, (_, page)) = (focused_row(stop.app), shown.page(1));
    let Some(next) = page.more else { return };
    stop.app.run(stop.now, &next);
    assert_eq!(focused_row(stop.app), row + 1, "{}", stop.name);
    let back = list(stop.app).page(1).1.less.unwrap();
    stop.app.run(stop.now, &back);
}
