//! What counts as pressing a button, and as painting.

use egui::{Event, Modifiers, PointerButton, pos2, vec2};
use fourfall_app::TouchPhase::{Cancel, Down, Up};
use fourfall_app::{App, ScreenView};

use crate::phone::{Phone, UPRIGHT};
use crate::player::{Device, press_keys};
use crate::window::Window;

fn is_in_settings(app: &App) -> bool {
    matches!(app.view().screen, ScreenView::List(_))
}

#[test]
fn a_tap_may_slide_but_not_far_off_its_button() {
    for (slide, counts) in
        [(vec2(7.0, 0.0), true), (vec2(-14.0, 14.0), true), (vec2(0.0, 90.0), false)]
    {
        let mut phone = Phone::new(UPRIGHT, "");
        let at = phone.find("Settings").unwrap().center();
        phone.stroke(at, at + slide);
        assert_eq!(is_in_settings(&phone.app), counts, "{slide}");
    }
}

#[test]
fn a_tap_may_last_but_one_that_the_system_takes_away_does_nothing() {
    for (end, counts) in [(Up, true), (Cancel, false)] {
        let mut phone = Phone::new(UPRIGHT, "");
        let at = phone.find("Settings").unwrap().center();
        phone.finger(0, Down, at);
        phone.wait(3_000);
        phone.finger(0, end, at);
        assert_eq!(is_in_settings(&phone.app), counts, "{end:?}");
    }
}

#[test]
fn a_resting_finger_neither_hinders_a_tap_nor_presses_as_it_lifts() {
    for rests_first in [true, false] {
        let mut phone = Phone::new(UPRIGHT, "");
        let [rest, tap] = ["Settings", "Train"].map(|label| phone.find(label).unwrap().center());
        let order = if rests_first { [(0, rest), (1, tap)] } else { [(1, tap), (0, rest)] };
        for (finger, at) in order {
            phone.finger(finger, Down, at);
        }
        phone.finger(1, Up, tap);
        phone.wait(1_000);
        phone.finger(0, Up, rest);
        phone.draw();
        assert!(phone.find("Puzzles:").is_some());
    }
}

#[test]
fn a_press_does_not_pass_to_a_button_that_comes_up_under_it() {
    let mut phone = Phone::new(UPRIGHT, "");
    let at = phone.find("Sprint:").unwrap().center();
    phone.finger(0, Down, at);
    press_keys(&mut phone.app, 0, "Tab");
    phone.draw();
    assert!(phone.find("Sprint:").is_none());
    let before = phone.window.layout.clone();
    phone.finger(0, Up, at);
    phone.draw();
    assert_eq!(phone.window.layout, before);
}

#[test]
fn a_mouse_click_may_slide_too() {
    let (mut window, mut app) = (Window::new(vec2(1280.0, 800.0)), Device::Window.launch(""));
    window.frame(&mut app, 0, Vec::new());
    let at = window.layout.regions.iter().find(|it| it.label == "Settings").unwrap().area.center();
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let end = at + vec2(12.0, 0.0);
    for event in [button(at, true), Event::PointerMoved(end), button(end, false)] {
        window.frame(&mut app, 0, vec![event]);
    }
    assert!(is_in_settings(&app));
}

#[test]
fn a_quick_swipe_paints_every_cell_on_its_way_as_one_step_of_undo() {
    let mut phone = Phone::new(UPRIGHT, "");
    phone.press(&["Train", "Practice:", "Play", "Edit"]);
    let painted = |phone: &Phone| {
        let ScreenView::Study(study) = phone.app.view().screen else { panic!("not in practice") };
        study.play.scene.game.board().blocks().count()
    };
    // From the middle of the well to far beyond its left wall, in one move.
    let middle = pos2(UPRIGHT.x / 2.0 + 4.0, 350.0);
    phone.stroke(middle, pos2(0.0, middle.y));
    assert_eq!(painted(&phone), 6);
    phone.press(&["Undo"]);
    assert_eq!(painted(&phone), 0);
}
