//! What the app needs from outside: requests served, sound, and its next tick.

use fourfall_protocol::Phase;

use super::{App, Layer, Place, Wake};
use crate::play::Stage;
use crate::screens::Coach;
use crate::{Ms, Request, Sound, Tune};

/// The demo rests once the home screen has been left alone for this long.
const ATTENTION: Ms = 45_000;
const DEMO_FRAME: Ms = 33;

impl App {
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.keep_game();
        self.keep_progress();
        self.tend_program();
        self.tend_room();
        self.tend_outbox();
        let sound = self.wanted_sound();
        if self.sound.replace(sound) != Some(sound) {
            self.requests.insert(0, Request::Sound(sound));
        }
        let mut cues = Vec::new();
        if let Place::Play(session) = &mut self.place {
            cues.append(&mut session.show.effects.cues);
        }
        match self.layers.last_mut() {
            Some(Layer::Settings(screen)) => cues.append(&mut screen.trial.show.effects.cues),
            Some(Layer::Viewer(viewer)) => cues.append(&mut viewer.show.effects.cues),
            _ => {}
        }
        self.requests.extend(cues.into_iter().filter(|_| sound.effects > 0).map(Request::Cue));
        std::mem::take(&mut self.requests)
    }

    fn wanted_sound(&self) -> Sound {
        let settings = &self.settings;
        let tune = match self.session().map(|session| (session.stage, session.played())) {
            _ if self.room().is_some_and(|room| room.client.phase() != Phase::Playing) => {
                Tune::Stopped
            }
            Some((Stage::Running { .. }, _)) if settings.music => Tune::Playing,
            None | Some((Stage::Over { .. }, _) | (_, 0)) => Tune::Stopped,
            Some(_) => Tune::Paused,
        };
        let music = if settings.music { settings.music_volume } else { 0 };
        Sound { tune, music, effects: if settings.effects { settings.effects_volume } else { 0 } }
    }

    pub fn wake(&self) -> Wake {
        let is_moving = match (self.layers.last(), &self.place) {
            (Some(Layer::Settings(screen)), _) => screen.is_trying(),
            (Some(Layer::Viewer(viewer)), _) => viewer.is_playing(),
            (Some(Layer::Review(reviewed)), _) => reviewed.coach.is_working(),
            _ if let Some(room) = self.room() => room.is_in_a_match(),
            (Some(_), _) | (None, Place::Home) => false,
            (None, Place::Intro(_)) => self.pulses(),
            (None, Place::Play(session)) => {
                let coach = session.solo().and_then(|solo| solo.coach.as_ref());
                session.is_live()
                    || self.results_are_guarded()
                    || coach.is_some_and(Coach::is_working)
            }
        };
        let notice = self.notice.as_ref().map(|&(_, until)| until);
        let demo = self.demo_is_playing().then_some(self.now + DEMO_FRAME);
        let pads = self.pads.iter().map(|(_, pad)| pad.deadline());
        let room = self.room().and_then(|room| room.client.wake_at());
        let deadline = [notice, demo, room, self.posting_due(), self.strikes.deadline()]
            .into_iter()
            .chain(pads)
            .flatten()
            .min();
        if is_moving { Wake::EveryFrame } else { deadline.map_or(Wake::Never, Wake::At) }
    }

    pub(super) fn demo_is_playing(&self) -> bool {
        let is_watched = self.has_focus && self.now < self.last_input + ATTENTION;
        let is_shown = self.is_home() && self.home.has_well && !self.settings.reduced_motion;
        is_watched && is_shown && self.home.demo.can_play()
    }
}
