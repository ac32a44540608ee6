//! The whole program's state, and the passing of time.

use fourfall_protocol::Call;
use fourfall_words::set_language;

use super::devices::Devices;
use super::frame_rate::FrameRate;
use super::stack::Stack;
use crate::clock::{Ms, Wake};
use crate::entry::Entry;
use crate::front::{Front, HomeLayout, Interruption};
use crate::library::GameRequest;
use crate::online::Purpose;
use crate::play::Session;
use crate::request::Request;
use crate::screen::{Event, KeyMode, Screen, Transition};
use crate::screens::{HomeScreen, InfoDialog};
use crate::services::{Launch, Services};
use crate::settings::{FileContents, Settings, SettingsFile};
use crate::sound::Sound;

/// A gap this long between two calls means that the process was not running.
const STALL: Ms = 500;

/// A stack of screens over the services that they share. It knows no screen's insides.
pub struct App {
    pub(super) services: Services,
    pub(super) stack: Stack,
    pub(super) devices: Devices,
    frame_rate: FrameRate,
    /// The way out that the player is being asked about.
    pub(super) unconfirmed_exit: Option<Exit>,
    /// Where in the stack that question is, while it is open, and for what kind of loss.
    pub(super) exit_question: Option<(usize, Ask)>,
    /// What the host was last asked to play.
    pub(super) sound: Option<Sound>,
    pub(super) is_exiting: bool,
    /// No screen is shown, so no countdown runs, before there is a front end.
    is_attached: bool,
}

/// A change of the stack that closes screens.
pub(super) struct Exit {
    /// The lowest screen to close. 0 ends the program.
    pub(super) from: usize,
    pub(super) then_open: Vec<Box<dyn Screen>>,
}

/// Which losses a way out asks about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ask {
    IfPermanent,
    Always,
}

impl App {
    pub fn new(launch: &Launch, now: Ms) -> Self {
        // First, since the warnings are in it.
        let language = launch.language();
        set_language(language);
        let (mut settings, warnings) = Settings::read(&launch.settings);
        if launch.quiet {
            settings.music = false;
            settings.effects = false;
        }
        let mut services = Services::new(launch, settings, now);
        services.want_language(language);
        if launch.settings == FileContents::Missing {
            services.requests.push(Request::Store(SettingsFile::Settings, Vec::new()));
        }
        if let Some(unknown) = warnings.unknown.first() {
            services.notify(unknown);
        }
        let mut stack = Stack::new(Box::new(HomeScreen::new(&services)));
        if !warnings.problems.is_empty() {
            stack.push(Box::new(InfoDialog::of_settings_problems(&warnings.problems)));
        }
        let mut app = Self {
            services,
            stack,
            devices: Devices::default(),
            frame_rate: FrameRate::default(),
            unconfirmed_exit: None,
            exit_question: None,
            sound: None,
            is_exiting: false,
            is_attached: false,
        };
        app.refresh_keys();
        app
    }

    /// Tells the app that a front end is ready to draw it.
    pub fn attach(&mut self, front: Front, now: Ms) {
        let services = &mut self.services;
        services.front = front;
        services.now = now;
        if !services.choices.entry().is_offered_on(front) {
            services.choices.select(Entry::Mode(services.choices.mode));
        }
        if services.online.page_server.is_some() {
            services.online.call(Call::Daily, Purpose::Probe);
        }
        if self.stack.len() == 1 && services.online.pending.is_none() {
            services.online.pending = services.online.way_back(services.unix_ms());
        }
        self.is_attached = true;
        self.pursue_pending_intent();
        self.settle();
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Ms) {
        self.catch_up(now);
    }

    /// A window or a page calls this for every frame that it draws.
    pub fn count_frame(&mut self, now: Ms) {
        let needs = self.stack.top().needs(&self.services);
        if needs.keeps_display_on && needs.wake == Wake::EveryFrame {
            self.frame_rate.count(now, &mut self.services.settings);
        } else {
            self.frame_rate = FrameRate::default();
        }
    }

    /// Brings everything up to the moment of an input.
    pub(super) fn catch_up(&mut self, now: Ms) {
        let now = now.max(self.services.now);
        if now - self.services.now > STALL {
            let hand = self.devices.hand;
            self.interrupt(Interruption::Stall);
            // The pause is dated before the stall, but the player sees it only now.
            self.devices.hand = hand;
        }
        self.services.now = now;
        self.services.notice.take_if(|notice| notice.until <= now);
        self.settle();
        self.press_delayed_keys();
    }

    /// Lets the screens react to whatever has just changed, until the stack stays as it is.
    pub(super) fn settle(&mut self) {
        while self.is_attached {
            if self.stack.update_visibility(&mut self.services) {
                // A game that resumes reads the held keys through its own bindings.
                self.refresh_keys();
                self.steer_by_mouse();
            }
            if !self.tick_screens() {
                break;
            }
        }
        self.withdraw_outdated_question();
        // The bindings can change with time alone, as from one step of the lesson to the next.
        self.refresh_keys();
        let is_steering = self.steered_session().is_some();
        self.devices.hand.follow_play(is_steering, self.services.now);
    }

    /// Returns whether one of them changed the stack.
    fn tick_screens(&mut self) -> bool {
        let top = self.stack.top_index();
        for index in 0..=top {
            let screen = self.stack.get_mut(index);
            if index == top || screen.runs_when_covered() {
                let transition = screen.tick(&mut self.services);
                if !matches!(transition, Transition::Stay) {
                    self.apply(index, transition);
                    return true;
                }
            }
        }
        false
    }

    fn refresh_keys(&mut self) {
        self.services.input.keys = self.stack.visible_screen().keys(&self.services);
    }

    pub(super) fn key_mode(&self) -> KeyMode {
        self.stack.top().needs(&self.services).key_mode
    }

    /// The game that moves go to.
    pub(super) fn steered_session(&mut self) -> Option<&mut Session> {
        self.stack.top_mut().session().filter(|session| session.takes_moves())
    }

    /// The window or terminal gained or lost the keyboard, or was shown or hidden.
    pub fn set_focus(&mut self, now: Ms, has_focus: bool) {
        self.catch_up(now);
        self.services.input.has_focus = has_focus;
        self.services.input.last_used = self.services.now;
        if !has_focus {
            self.interrupt(Interruption::FocusLost);
        }
    }

    /// Pauses whatever is moving, for a reason that the pause dialog gives.
    pub fn interrupt(&mut self, reason: Interruption) {
        // The releases of the keys that are down may never arrive.
        let is_playing = self.stack.top_mut().session().is_some_and(|session| session.is_live());
        if is_playing || !self.services.input.has_focus {
            self.services.input.held.clear();
        }
        self.tell_top(&Event::Interrupted(reason));
    }

    /// Saves the game in play up to its last moment, and gives up any seat in a room. The host
    /// must serve the app once more after this.
    pub fn shut_down(&mut self) {
        self.stack.top_mut().covered(&mut self.services);
        self.tell_all(&Event::ShuttingDown);
        self.services.ask_library(GameRequest::SaveAgain);
    }

    /// Says what the date is at this time of the host's clock. The two drift apart as the machine
    /// sleeps, or as its date is set.
    pub fn set_date(&mut self, now: Ms, unix_ms: u64) {
        self.services.epoch = unix_ms.saturating_sub(now);
    }

    /// The browser or the window manager has entered or left full screen, or has refused it.
    pub fn set_full_screen(&mut self, is_on: bool) {
        self.services.change_settings(|settings| settings.display.full_screen = is_on);
    }

    pub fn set_home_layout(&mut self, layout: HomeLayout) {
        self.services.home_layout = layout;
    }

    pub fn remember_window_size(&mut self, size: [u16; 2]) {
        self.services.choices.window = Some(size);
        self.services.store_choices();
    }
}
