//! Every screen, laid out with no display.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::panic::Location;

use egui::{Context, Event, FullOutput, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, vec2};
use fourfall_app::{App, Front, Key, KeyEvent, KeyState, Launch, Ms, Screen, Stored};
use fourfall_engine::Mode;
use fourfall_gui::Fit;

thread_local!(static FAULTS: RefCell<BTreeSet<String>> = RefCell::default());

struct Window {
    ctx: Context,
    app: App,
    now: Ms,
    size: Vec2,
}

impl Window {
    fn new(ctx: &Context, size: Vec2, settings: &str) -> Self {
        let launch = Launch { settings: Stored::Text(settings.into()), ..Launch::default() };
        let mut app = App::new(&launch, 0);
        app.attach(Front::Window, 0);
        Self { ctx: ctx.clone(), app, now: 0, size }
    }

    fn by_touch(ctx: &Context, size: Vec2, settings: &str) -> Self {
        let mut window = Self::new(ctx, size, settings);
        window.app.attach(Front::Browser, 0);
        window.app.set_touch(true);
        window
    }

    fn keys(&mut self, names: &str) -> &mut Self {
        for key in names.split_whitespace().map(|name| Key::from_code(name).unwrap()) {
            self.app.key(self.now, KeyEvent::new(key, KeyState::Pressed));
            self.app.key(self.now, KeyEvent::new(key, KeyState::Released));
        }
        self
    }

    fn wait(&mut self, ms: Ms) -> &mut Self {
        for _ in 0..ms / 50 {
            self.now += 50;
            self.app.tick(self.now);
        }
        self
    }

    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            _ = fourfall_gui::frame(ui, &mut self.app, self.now, Fit::default());
        });
        output.textures_delta.clear();
        output
    }

    /// The words that are drawn and not covered by a dialog, with the room that their ink takes and
    /// the size of their type.
    fn words(&mut self) -> Vec<(String, Rect, f32)> {
        let (screen, mut words) = (Rect::from_min_size(Pos2::ZERO, self.size), Vec::new());
        for clipped in self.frame(Vec::new()).shapes {
            match clipped.shape {
                Shape::Rect(cover)
                    if cover.rect.expand(1.0).contains_rect(screen)
                        && self.app.view().dialog.is_some() =>
                {
                    words.clear();
                }
                Shape::Text(text) if !text.galley.text().is_empty() => {
                    let size = text.galley.job.sections[0].format.font_id.size;
                    words.push((text.galley.text().to_owned(), text.visual_bounding_rect(), size));
                }
                _ => {}
            }
        }
        words
    }

    /// Notes what is wrong, for [`assert_every_screen_fits`] to report all at once.
    #[track_caller]
    fn assert_fits(&mut self) {
        let (words, size, line) = (self.words(), self.size, Location::caller().line());
        assert!(!words.is_empty());
        let fault = |what: String| {
            FAULTS.with_borrow_mut(|all| all.insert(format!("line {line}, at {size}: {what}")))
        };
        let least_type = if size.x < 390.0 { 6.5 } else { 8.0 };
        for (index, (text, area, type_size)) in words.iter().enumerate() {
            if *type_size < least_type {
                fault(format!("{text:?} is set at {type_size:.1} pixels"));
            }
            if !Rect::from_min_size(Pos2::ZERO, size).contains_rect(*area) {
                fault(format!("{text:?} is clipped"));
            }
            // The logo behind a translucent well is meant to be drawn over.
            for (other, taken, _) in words[..index].iter().filter(|(other, ..)| other != "fourfall")
            {
                if taken.shrink(1.5).intersects(area.shrink(1.5)) {
                    fault(format!("{text:?} is over {other:?}"));
                }
            }
        }
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let found = self.words().into_iter().rfind(|(words, ..)| words == text);
        let pos = found.unwrap_or_else(|| panic!("{text} is not shown")).1.center();
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        for event in [Event::PointerMoved(pos), button(true), button(false)] {
            self.frame(vec![event]);
        }
        self
    }
}

fn context() -> Context {
    let ctx = Context::default();
    fourfall_gui::install_fonts(&ctx);
    ctx
}

/// Drawing a size's glyphs takes longest, so every screen is checked at one size before the next.
fn assert_every_screen_fits(sizes: &[(u16, u16)]) {
    let ctx = context();
    for &(width, height) in sizes {
        let size = vec2(width.into(), height.into());
        for check in [check_menus, check_games, check_records, check_versus_and_the_coach] {
            check(&|settings| Window::new(&ctx, size, settings));
            if [390, 768, 780].contains(&width) {
                check(&|settings| Window::by_touch(&ctx, size, settings));
            }
        }
    }
    let faults = Vec::from_iter(FAULTS.take());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_on_a_phone() {
    assert_every_screen_fits(&[(320, 480), (390, 780), (780, 360)]);
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_small_window() {
    assert_every_screen_fits(&[(600, 480), (640, 480), (768, 1024), (2560, 480)]);
}

#[test]
fn no_text_is_clipped_tiny_or_overlapping_in_a_large_window() {
    assert_every_screen_fits(&[(1280, 800), (3840, 2160)]);
}

fn check_menus(open: &dyn Fn(&str) -> Window) {
    for keys in ["", "Tab", "Tab Tab", "H", "Q", "Tab Right Enter", "Tab Down Right Enter"] {
        open("").keys(keys).assert_fits();
    }
    let mut window = open("");
    window.click("Settings");
    (0..9).for_each(|_| window.keys("Tab").assert_fits());
    open("[keys]\nleft = '??'\nright = '??'\nhold = '??'\npause = '??'\nquit = '??'").assert_fits();
}

fn check_games(open: &dyn Fn(&str) -> Window) {
    for &mode in Mode::ALL {
        let mut window = open("game.countdown = 1\ngame.previews = 6");
        window.app.play(mode, None, Some(1)).unwrap();
        window.app.attach(Front::Window, 0);
        window.assert_fits();
        window.wait(1_100).keys("P").assert_fits();
        window.keys("H").assert_fits();
        window.keys("Escape Escape").wait(1_000).assert_fits();
        if mode == Mode::ZEN {
            window.keys("Q").assert_fits();
            window.keys("G");
        }
        while !matches!(window.app.view().screen, Screen::Results(_)) {
            window.keys("Down Down Down").wait(50);
        }
        window.wait(500).assert_fits();
        window.keys("W 5").assert_fits();
        window.keys("Escape Escape Y Q").assert_fits();
    }
}

fn check_records(open: &dyn Fn(&str) -> Window) {
    let mut window = open("game.countdown = 0");
    for _ in 0..12 {
        window.keys("Enter").keys(&"Space ".repeat(20)).wait(500);
    }
    window.keys("Enter Space").assert_fits();
    window.keys("Q Y").assert_fits();
    window.click("Records").assert_fits();
    window.keys("Right").assert_fits();
}

fn check_versus_and_the_coach(open: &dyn Fn(&str) -> Window) {
    let screens = [
        "Tab Tab Tab",
        "Tab Tab Tab Enter",
        "Tab Tab Tab Right Enter",
        "Tab Tab Tab Right 1",
        "Tab Tab Tab Down Enter",
        "Tab Tab Tab Tab",
        "Tab Tab Tab Tab Enter",
        "Tab Tab Tab Tab Enter Tab Tab Enter T",
        "Tab Tab Tab Tab Down Enter Space",
        "Tab Tab Tab Tab Right Enter",
        "Tab Tab Tab Tab Right Enter E",
        "Tab Tab Tab Tab Right Enter Tab",
        "Tab Tab Tab Tab Right Enter Tab Enter Enter",
        "L",
        "Tab Tab Tab Tab Tab",
        "Tab Tab Tab Tab Tab Enter X / / : Enter",
    ];
    screens.into_iter().for_each(|keys| open("").keys(keys).assert_fits());
    let mut window = open("game.countdown = 0");
    window.keys("Tab Tab Tab Enter").keys(&"Space ".repeat(20)).wait(600).assert_fits();
    window.keys("W End").assert_fits();
    window.keys("H").assert_fits();
    window.keys("Escape");
    window.keys("R").wait(1_000).assert_fits();
}

#[test]
fn a_game_is_started_paused_and_left_by_pointer_alone() {
    let mut window = Window::new(&context(), vec2(1280.0, 800.0), "");
    window.click("Challenge").click("+").click("+").click("Play");
    let Screen::Play(play) = window.app.view().screen else { panic!("no game started") };
    assert_eq!((play.title.as_str(), play.scene.game.stats().level), ("Challenge", 3));
    window.click("pause").click("Quit").click("Yes");
    assert!(matches!(window.app.view().screen, Screen::Home(_)));
}

#[test]
fn a_still_menu_asks_for_no_more_frames() {
    let mut window = Window::new(&context(), vec2(1280.0, 800.0), "");
    for keys in ["", "Enter P"] {
        window.keys(keys);
        (0..4).for_each(|_| _ = window.frame(Vec::new()));
        assert!(!window.ctx.has_requested_repaint());
    }
}

#[test]
fn menus_have_labels_for_screen_readers() {
    let mut window = Window::new(&context(), vec2(1280.0, 800.0), "");
    window.ctx.enable_accesskit();
    window.click("Settings").click("Handling").frame(Vec::new());
    let tree = window.frame(Vec::new()).platform_output.accesskit_update.unwrap();
    let focused = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    assert_eq!(focused.1.label(), Some("Auto-shift delay (DAS): 150 ms"));
    assert!(tree.nodes.iter().any(|(_, node)| node.label() == Some("Back")));
}

#[test]
fn touch_buttons_are_44_pixels_or_more_and_keep_clear_of_a_notch() {
    let ctx = context();
    let upright = [0.0, 47.0, 0.0, 34.0];
    let on_its_side = [47.0, 0.0, 47.0, 21.0];
    for (size, insets) in [
        (vec2(320.0, 568.0), [0.0; 4]),
        (vec2(568.0, 320.0), [0.0; 4]),
        (vec2(390.0, 844.0), upright),
        (vec2(844.0, 390.0), on_its_side),
    ] {
        let mut window = Window::by_touch(&ctx, size, "");
        window.keys("Enter");
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            ..RawInput::default()
        };
        let (fit, mut spots) = (Fit { insets, ..Fit::default() }, Vec::new());
        let draw =
            |ui: &mut egui::Ui| spots = fourfall_gui::frame(ui, &mut window.app, 0, fit).spots;
        ctx.run_ui(input, draw).textures_delta.clear();
        let [left, top, right, bottom] = insets;
        let safe = Rect::from_x_y_ranges(left..=size.x - right, top..=size.y - bottom);
        assert!(spots.iter().all(|spot| safe.contains_rect(spot.area)), "at {size}");
        for name in ["Left", "Soft drop", "Hard drop", "Clockwise", "Half turn", "Hold", "Pause"] {
            let spot = spots.iter().find(|spot| spot.label == name).unwrap();
            assert!(spot.area.size().min_elem() >= 44.0, "{name} at {size}");
        }
    }
}
