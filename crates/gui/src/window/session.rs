//! What a window's events and its frames both need.

use std::sync::Weak;

use fourfall_app::{App, Host};
use winit::window::Window;

const FIRST_SIZE: egui::Vec2 = egui::vec2(1280.0, 800.0);
pub(super) const LEAST_SIZE: egui::Vec2 = egui::vec2(320.0, 480.0);

pub(super) struct Session<'a> {
    pub(super) app: &'a mut App,
    pub(super) host: &'a mut dyn Host,
    pub(super) window: Weak<Window>,
    pub(super) size: egui::Vec2,
    /// That of the open window, if there is one. It is fixed when a window is made.
    pub(super) vsync: Option<bool>,
}

impl<'a> Session<'a> {
    pub(super) fn new(app: &'a mut App, host: &'a mut dyn Host) -> Self {
        let size = app.window_size().map_or(FIRST_SIZE, |sides| sides.map(f32::from).into());
        Self { app, host, window: Weak::new(), size: size.max(LEAST_SIZE), vsync: None }
    }

    pub(super) fn needs_new_window(&self) -> bool {
        self.vsync != Some(self.app.display().vsync)
    }

    /// Ends the game, unless the window never opened or closes only to be made anew.
    pub(super) fn window_closed(&mut self) {
        if !self.needs_new_window() {
            self.app
                .remember_window_size([self.size.x, self.size.y].map(|side| side.round() as u16));
            self.host.finish(self.app);
        }
    }
}
