//! A touch screen with no display. Its fingers take the way that a page's do.

use egui::{Pos2, Rect, Vec2, vec2};
use fourfall_app::{App, Ms, TouchPhase};
use fourfall_gui::{Finger, Fingers, Layout};

use crate::player::Device;
use crate::window::Window;

pub(crate) const UPRIGHT: Vec2 = vec2(390.0, 780.0);
pub(crate) const SMALL_UPRIGHT: Vec2 = vec2(360.0, 640.0);
pub(crate) const ON_ITS_SIDE: Vec2 = vec2(780.0, 360.0);
pub(crate) const SMALL_ON_ITS_SIDE: Vec2 = vec2(667.0, 300.0);
pub(crate) const SIZES: [Vec2; 4] = [UPRIGHT, SMALL_UPRIGHT, ON_ITS_SIDE, SMALL_ON_ITS_SIDE];

const PLAY_BUTTONS: [&str; 8] = [
    "Left",
    "Right",
    "Soft drop",
    "Hard drop",
    "Clockwise",
    "Counter-clockwise",
    "Half turn",
    "Hold",
];

/// Where the buttons that move the piece are. It knows their English names.
pub(crate) fn play_buttons(layout: &Layout) -> impl Iterator<Item = Rect> {
    let regions = layout.regions.iter().filter(|region| PLAY_BUTTONS.contains(&&*region.label));
    regions.map(|region| region.area)
}

pub(crate) struct Phone {
    pub(crate) app: App,
    pub(crate) window: Window,
    pub(crate) now: Ms,
    fingers: Fingers,
}

impl Phone {
    /// At the home screen, with these lines in `settings.toml`.
    pub(crate) fn new(size: Vec2, settings: &str) -> Self {
        let app = Device::TouchScreen.launch(settings);
        let mut phone =
            Self { app, window: Window::new(size), now: 0, fingers: Fingers::default() };
        phone.draw();
        phone
    }

    pub(crate) fn draw(&mut self) {
        self.window.frame(&mut self.app, self.now, Vec::new());
    }

    pub(crate) fn wait(&mut self, ms: Ms) {
        let end = self.now + ms;
        while self.now < end {
            self.now = end.min(self.now + 50);
            self.app.tick(self.now);
        }
        self.draw();
    }

    pub(crate) fn finger(&mut self, id: i32, phase: TouchPhase, at: Pos2) {
        let finger = Finger { id, phase, at };
        if let Some(event) =
            self.fingers.route(&mut self.app, &self.window.layout, self.now, finger)
        {
            self.window.frame(&mut self.app, self.now, vec![event]);
        }
    }

    /// Comes down at one place and lifts at another, in no time.
    pub(crate) fn stroke(&mut self, from: Pos2, to: Pos2) {
        self.finger(0, TouchPhase::Down, from);
        if to != from {
            self.finger(0, TouchPhase::Move, to);
        }
        self.finger(0, TouchPhase::Up, to);
    }

    /// Where the topmost button is whose label starts so.
    pub(crate) fn find(&self, start: &str) -> Option<Rect> {
        let mut buttons = self.window.layout.regions.iter().filter(|it| it.command.is_some());
        buttons.rfind(|button| button.label.starts_with(start)).map(|button| button.area)
    }

    /// Taps each of these buttons, slowly enough to mean it.
    #[track_caller]
    pub(crate) fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.wait(600);
            let at = self.find(label).unwrap_or_else(|| panic!("{label} is not shown")).center();
            self.stroke(at, at);
        }
        self.wait(600);
    }
}
