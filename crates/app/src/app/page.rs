//! What a web page has to ask of the app, since it shares the keyboard and Back with a browser.

use super::{App, Layer, Place};
use crate::command::Do;
use crate::input::Control;
use crate::play::Session;
use crate::screens::{Edit, Topic};
use crate::{KeyEvent, Ms};

impl App {
    /// Whether a key is the game's rather than the browser's. With Ctrl down, only one that moves
    /// the piece is, so that Ctrl can turn it and still reload or zoom the page.
    pub fn claims(&mut self, event: &KeyEvent, with_ctrl: bool) -> bool {
        let is_listening =
            matches!(self.layers.last(), Some(Layer::Settings(s)) if s.wants_every_key());
        let has_meaning = event.nav().is_some() || self.control(event.key).is_some();
        is_listening || self.live_action(event.key).is_some() || has_meaning && !with_ctrl
    }

    /// Whether the home screen is showing, with nothing over it.
    pub fn is_home(&self) -> bool {
        self.layers.is_empty() && matches!(self.place, Place::Home)
    }

    /// Whether a game or a replay is moving, so that the screen must stay on.
    pub fn is_under_way(&self) -> bool {
        match self.layers.last() {
            Some(Layer::Viewer(viewer)) => viewer.is_playing(),
            Some(Layer::Settings(screen)) => screen.is_trying(),
            Some(_) => false,
            None => self.session().is_some_and(|session| session.is_live()),
        }
    }

    /// The browser's Back: it pauses play, and otherwise goes one step toward home.
    pub fn back(&mut self, now: Ms) {
        self.catch_up(now);
        match (self.layers.last(), self.top_topic()) {
            (_, Some(Topic::Pause(_))) => self.perform(Do::Leave),
            (Some(Layer::Settings(screen)), _) if screen.is_trying() => {
                self.perform(Do::Edit(Edit::Cancel));
            }
            (Some(_), _) => self.perform(Do::Close),
            (None, _)
                if self.is_under_way() && self.session().and_then(Session::study).is_none() =>
            {
                self.perform(Do::Control(Control::Pause));
            }
            (None, _) => self.perform(Do::Home),
        }
    }
}
