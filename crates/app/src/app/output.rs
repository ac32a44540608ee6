//! What the front end and the host read from the app: the view, requests, and when to call again.

use super::state::App;
use crate::clock::Wake;
use crate::library::GameRequest;
use crate::request::{Clipboard, Request};
use crate::screen::{Description, KeyMode};
use crate::settings::Display;
use crate::sound::{Sound, Tune};
use crate::style::Style;
use crate::view::View;

impl App {
    pub fn view(&self) -> View<'_> {
        let services = &self.services;
        let (screen, mut dialog) = match self.stack.visible_screen().describe(services) {
            Description::Screen(screen) => (screen, None),
            Description::ScreenWithDialog(screen, dialog) => (screen, Some(dialog)),
            Description::Dialog(_) => {
                unreachable!("a screen that is a dialog says so in `is_dialog`")
            }
        };
        // Of several dialogs, only the top one is drawn.
        if self.stack.top().is_dialog()
            && let Description::Dialog(top) = self.stack.top().describe(services)
        {
            dialog = Some(top);
        }
        View {
            style: self.style(),
            screen,
            dialog,
            notice: services.notice.as_ref().map(|notice| notice.text.as_str()),
            by_touch: services.input.by_touch,
        }
    }

    pub fn style(&self) -> Style {
        let settings = &self.services.settings;
        match self.stack.visible_screen().presentation() {
            Some(presentation) => presentation.style(settings),
            None => Style::of_menus(settings.appearance),
        }
    }

    pub fn wake(&self) -> Wake {
        let services = &self.services;
        let mut wake = self.stack.top().needs(services).wake;
        for screen in self.stack.top_down().skip(1).filter(|screen| screen.runs_when_covered()) {
            wake = wake.sooner(screen.needs(services).wake);
        }
        let notice = services.notice.as_ref().map(|notice| notice.until);
        let saving = services.unsaved.next_try();
        let deadlines = [notice, saving, services.online.posting_due(), self.devices.deadline()];
        wake.sooner(Wake::by(deadlines.into_iter().flatten().min()))
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        let sound = self.wanted_sound();
        if self.sound != Some(sound) {
            self.sound = Some(sound);
            requests.push(Request::Sound(sound));
        }
        let services = &mut self.services;
        if let Some(id) = services.online.start_posting(services.now) {
            services.ask_library(GameRequest::Read(id));
        }
        if services.unsaved.take_try(services.now) {
            services.ask_library(GameRequest::SaveAgain);
        }
        requests.append(&mut services.requests);
        requests.extend(services.online.take_requests().into_iter().map(Request::Online));
        requests.extend(services.searches.take_requests().into_iter().map(Request::Search));
        let cues = std::mem::take(&mut services.cues);
        if sound.effects > 0 {
            requests.extend(cues.into_iter().map(Request::Cue));
        }
        requests
    }

    fn wanted_sound(&self) -> Sound {
        let settings = &self.services.settings;
        let tune = self.stack.top_down().find_map(|screen| screen.needs(&self.services).tune);
        let presentation = self.stack.top_down().find_map(|screen| screen.presentation());
        Sound {
            // A menu keeps the last track, so that an effect that is still ringing keeps its key.
            mood: presentation.map_or(self.sound.unwrap_or_default().mood, |it| it.mood(settings)),
            tune: match tune.unwrap_or_default() {
                Tune::Playing if !settings.music => Tune::Paused,
                tune => tune,
            },
            music: if settings.music { settings.music_volume } else { 0 },
            effects: if settings.effects { settings.effects_volume } else { 0 },
        }
    }

    pub fn take_clipboard(&mut self) -> Option<Clipboard> {
        self.services.clipboard.take()
    }

    /// Makes the next [`App::take_clipboard`] ask for the clipboard's text.
    pub fn ask_to_paste(&mut self) {
        self.services.clipboard = Some(Clipboard::Paste);
    }

    pub fn display(&self) -> Display {
        self.services.settings.display
    }

    /// The size that the window last had.
    pub fn window_size(&self) -> Option<[u16; 2]> {
        self.services.choices.window
    }

    /// Whether the player has asked to leave.
    pub fn is_exiting(&self) -> bool {
        self.is_exiting
    }

    /// Whether a dialog has a line to type in.
    pub fn is_typing(&self) -> bool {
        self.key_mode() == KeyMode::Text
    }

    /// Whether the home screen is showing, with nothing over it.
    pub fn is_home(&self) -> bool {
        self.stack.len() == 1
    }

    /// Whether a game or a replay is moving, so that the display must stay on.
    pub fn is_under_way(&self) -> bool {
        self.stack.top().needs(&self.services).keeps_display_on
    }
}
