//! The window's controls, for the pointer, for fingers and for screen readers.

use egui::{Event, Modifiers, PointerButton, Rect, vec2};
use fourfall_app::{App, ScreenView};
use fourfall_gui::Insets;

use crate::player::{Device, press_keys};
use crate::window::Window;

fn on_a_desktop() -> (Window, App) {
    (Window::new(vec2(1280.0, 800.0)), Device::Window.launch(""))
}

/// Clicks on each of these texts in turn.
fn click(window: &mut Window, app: &mut App, texts: &[&str]) {
    for &text in texts {
        let found = window.texts(app, 0).into_iter().rfind(|drawn| drawn.text == text);
        let pos = found.unwrap_or_else(|| panic!("{text} is not shown")).area.center();
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(pos), button(true), button(false)] {
            window.frame(app, 0, vec![event]);
        }
    }
}

#[test]
fn a_game_is_started_paused_and_left_by_pointer_alone() {
    let (mut window, mut app) = on_a_desktop();
    click(&mut window, &mut app, &["Challenge", "+", "+", "Play"]);
    let ScreenView::Play(play) = app.view().screen else { panic!("no game started") };
    assert_eq!(
        (play.title.as_str(), play.scene.game.live().unwrap().stats().level),
        ("Challenge", 3)
    );
    click(&mut window, &mut app, &["pause", "Quit", "Yes"]);
    assert!(matches!(app.view().screen, ScreenView::Home(_)));
}

#[test]
fn a_still_menu_asks_for_no_more_frames() {
    let (mut window, mut app) = on_a_desktop();
    let mut assert_still = |app: &mut App| {
        for _ in 0..4 {
            window.frame(app, 0, Vec::new());
        }
        assert!(!window.ctx.has_requested_repaint());
    };
    assert!(matches!(app.view().screen, ScreenView::Home(_)));
    assert_still(&mut app);
    press_keys(&mut app, 0, "Enter P");
    assert_eq!(app.view().dialog.unwrap().title, "Paused");
    assert_still(&mut app);
}

#[test]
fn menus_have_labels_for_screen_readers() {
    let (mut window, mut app) = on_a_desktop();
    window.ctx.enable_accesskit();
    click(&mut window, &mut app, &["Settings", "Handling"]);
    assert!(matches!(app.view().screen, ScreenView::List(list) if list.title == "Settings"));
    window.frame(&mut app, 0, Vec::new());
    let tree = window.frame(&mut app, 0, Vec::new()).platform_output.accesskit_update.unwrap();
    let (_, focused) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    assert_eq!(focused.label(), Some("Auto-shift delay (DAS): 150 ms"));
    assert!(tree.nodes.iter().any(|(_, node)| node.label() == Some("Back")));
}

#[test]
fn touch_buttons_are_44_pixels_or_more_and_keep_clear_of_a_notch() {
    let upright = Insets { left: 0.0, top: 47.0, right: 0.0, bottom: 34.0 };
    let on_its_side = Insets { left: 47.0, top: 0.0, right: 47.0, bottom: 21.0 };
    for (size, insets) in [
        (vec2(320.0, 568.0), Insets::default()),
        (vec2(568.0, 320.0), Insets::default()),
        (vec2(390.0, 844.0), upright),
        (vec2(844.0, 390.0), on_its_side),
    ] {
        let mut app = Device::TouchScreen.launch("");
        press_keys(&mut app, 0, "Enter");
        assert!(matches!(app.view().screen, ScreenView::Play(_)));
        let mut window = Window::new(size);
        window.fit.insets = insets;
        window.frame(&mut app, 0, Vec::new());

        let regions = window.layout.regions;
        let Insets { left, top, right, bottom } = insets;
        let safe = Rect::from_x_y_ranges(left..=size.x - right, top..=size.y - bottom);
        assert!(regions.iter().all(|region| safe.contains_rect(region.area)), "at {size}");
        for name in ["Left", "Soft drop", "Hard drop", "Clockwise", "Half turn", "Hold", "Pause"] {
            let region = regions.iter().find(|region| region.label == name).unwrap();
            assert!(region.area.size().min_elem() >= 44.0, "{name} at {size}");
        }
    }
}
