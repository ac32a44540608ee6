//! Changing the settings and choices, and having them stored.

use super::{App, BRIEF_NOTICE, Layer};
use crate::screens::SettingsScreen;
use crate::settings::Settings;
use crate::{Cue, File, Ms, Request};

impl App {
    /// The size that the window last had.
    pub fn window_size(&self) -> Option<[u16; 2]> {
        self.choices.window
    }

    pub fn remember_window_size(&mut self, size: [u16; 2]) {
        self.choices.window = Some(size);
        self.store_choices();
    }

    pub(super) fn open_settings(&mut self, is_for_two: bool) {
        let screen = SettingsScreen::new(self.front, self.by_touch, is_for_two, self.next_seed());
        self.layers.push(Layer::Settings(Box::new(screen)));
    }

    pub(super) fn store_choices(&mut self) {
        let changes = self.choices.changes_since(&self.stored_choices);
        self.stored_choices = self.choices.clone();
        if !changes.is_empty() {
            self.requests.push(Request::Store(File::Choices, changes));
        }
    }

    pub(super) fn store_settings(&mut self, before: &Settings) {
        if self.settings != *before {
            self.requests.push(Request::Store(File::Settings, self.settings.changes_since(before)));
        }
        if self.settings.effects && self.settings.effects_volume != before.effects_volume {
            self.requests.push(Request::Cue(Cue::Clear(1)));
        }
    }

    pub(super) fn toggle(&mut self, name: &str, switch: fn(&mut Settings) -> &mut bool) {
        let before = self.settings.clone();
        let is_on = !*switch(&mut self.settings);
        *switch(&mut self.settings) = is_on;
        self.store_settings(&before);
        self.tell(format!("{name} {}", if is_on { "on" } else { "off" }), BRIEF_NOTICE);
    }

    /// Lets the settings screen, if it is on top, change the settings, and stores the change.
    pub(super) fn edit_settings<T>(
        &mut self,
        edit: impl FnOnce(&mut SettingsScreen, &mut Settings, Ms) -> T,
    ) -> Option<T> {
        let Layer::Settings(screen) = self.layers.last_mut()? else { return None };
        screen.by_touch = self.by_touch;
        let before = self.settings.clone();
        let outcome = edit(screen, &mut self.settings, self.now);
        self.store_settings(&before);
        self.refresh_keys();
        self.run_clock();
        Some(outcome)
    }
}
