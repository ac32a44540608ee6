//! The whole program's state, and the passing of time.

mod backups;
mod bindings;
mod commands;
mod devices;
mod help;
mod keeping;
mod keyboard;
mod needs;
mod online;
mod page;
mod posting;
mod preferences;
mod rooms;
mod touch;
mod train;
mod typing;
mod versus;
mod view;

use fourfall_engine::{Error, Mode, Recording, Start};
use fourfall_protocol::{Accounts, RoomCode, ServerUrl};
pub use view::{Screen, View};

use crate::entry::{Activity, Entry};
use crate::input::{Fingers, KeyMap, Labels, Pad, Strikes};
use crate::play::{Held, Session, Stage, Viewer};
use crate::records::Records;
use crate::screens::{
    BoardsScreen, Dialog, Home, PuzzlesScreen, RecordsScreen, SettingsScreen, Topic,
};
use crate::settings::{Choices, Settings};
use crate::text::tamed;
use crate::{Clipboard, Display, File, Key, Ms, Record, Reply, Request, Sound, Stored};

/// A gap this long between two calls means that the process was not running.
const STALL: Ms = 500;
/// The results ignore keys for this long, so that a last frantic drop does not dismiss them.
const RESULTS_GUARD: Ms = 500;
const BRIEF_NOTICE: Ms = 1_500;
const LONG_NOTICE: Ms = 6_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    Window,
    Browser,
    Terminal { releases: bool },
}

impl Front {
    pub(crate) fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal { .. })
    }
    /// In a terminal Ctrl+C and Ctrl+Z end things, and Shift is seen alone only with key releases.
    pub(crate) fn can_bind(self, key: Key) -> bool {
        match (self, key) {
            (Self::Terminal { .. }, Key::Ctrl) => false,
            (Self::Terminal { releases }, Key::Shift) => releases,
            _ => true,
        }
    }
}

/// What the app starts from.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Stored,
    pub choices: Stored,
    /// Decides the seed of every game.
    pub entropy: u64,
    /// Milliseconds since 1970, when the host's clock read 0.
    pub epoch: u64,
    /// Starts with music and effects off, without storing that.
    pub quiet: bool,
    pub accounts: Accounts,
    /// Where the page came from, and the room that its link names.
    pub page_server: Option<ServerUrl>,
    pub room: Option<RoomCode>,
    /// A number that nobody can guess.
    pub secret: u64,
}

/// When the app next needs [`App::tick`] and a redraw, if no input comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    EveryFrame,
    At(Ms),
    Never,
}

enum Place {
    Home,
    /// The chosen mode's intro. The game is there only to be pictured.
    Intro(Box<Session>),
    Play(Box<Session>),
}

enum Layer {
    Dialog(Dialog),
    Settings(Box<SettingsScreen>),
    Records(RecordsScreen),
    Boards(BoardsScreen),
    Viewer(Box<Viewer>),
    Review(Box<train::Reviewed>),
    Puzzles(Box<PuzzlesScreen>),
}

pub struct App {
    front: Front,
    now: Ms,
    settings: Settings,
    choices: Choices,
    /// The choices as they were last stored.
    stored_choices: Choices,
    entropy: u64,
    epoch: u64,
    records: Records,
    /// The games that can be continued, oldest first.
    unfinished: Vec<Record>,

    online: online::Online,
    home: Home,
    place: Place,
    /// What lies over the place, the top one last. Any of them stops the clock.
    layers: Vec<Layer>,
    /// The button of the intro or the results that Enter would press.
    focus: usize,
    /// What leaving the coach's board comes back to.
    way_back: Option<(Place, Vec<Layer>)>,
    notice: Option<(String, Ms)>,
    has_focus: bool,
    exiting: bool,

    /// The keyboard's bindings here and now.
    keys: KeyMap,
    labels: Labels,
    /// The keys that are down, and since when.
    held: Vec<(Key, Ms)>,
    strikes: Strikes,
    /// Each gamepad by its number, in the order that they came.
    pads: Vec<(u32, Pad)>,
    /// When the player last did anything.
    last_input: Ms,
    clipboard: Option<Clipboard>,
    /// Whether the host has been asked to run an opponent.
    has_program: bool,
    mouse: devices::MousePlay,
    fingers: Fingers,
    by_touch: bool,

    requests: Vec<Request>,
    sound: Option<Sound>,
    no_sound: Option<String>,
}

impl App {
    pub fn new(launch: &Launch, now: Ms) -> Self {
        let (mut settings, findings) = Settings::read(&launch.settings);
        settings.music &= !launch.quiet;
        settings.effects &= !launch.quiet;
        let choices = Choices::read(&launch.choices);
        let mut app = Self {
            front: Front::Window,
            now,
            keys: settings.keys.clone(),
            settings,
            home: Home::new(choices.played_mode()),
            stored_choices: choices.clone(),
            choices,
            entropy: launch.entropy,
            epoch: launch.epoch,
            records: Records::default(),
            online: online::Online::new(launch),
            unfinished: Vec::new(),
            place: Place::Home,
            layers: Vec::new(),
            focus: 0,
            way_back: None,
            notice: None,
            has_focus: true,
            exiting: false,
            labels: Labels::default(),
            held: Vec::new(),
            strikes: Strikes::default(),
            pads: Vec::new(),
            last_input: now,
            clipboard: None,
            has_program: false,
            mouse: devices::MousePlay::default(),
            fingers: Fingers::default(),
            by_touch: false,
            requests: Vec::new(),
            sound: None,
            no_sound: None,
        };
        if launch.settings == Stored::Missing {
            app.requests.push(Request::Store(File::Settings, Vec::new()));
        }
        if let Some(unknown) = findings.unknown.first() {
            app.tell(format!("settings.toml, {unknown} is not a setting there"), LONG_NOTICE);
        }
        if !findings.problems.is_empty() {
            app.open(Topic::Problems(findings.problems));
        }
        app.refresh_keys();
        app
    }

    /// Goes straight into a game. Its countdown waits for [`App::attach`].
    pub fn play(&mut self, mode: Mode, level: Option<u32>, seed: Option<u64>) -> Result<(), Error> {
        let mut setup = self.setup(mode);
        setup.options.level = level.or(setup.options.level);
        setup.seed = seed.unwrap_or(setup.seed);
        let recording = Recording::new(Start::new(setup, self.unix_ms()))?;
        self.select(Entry::Mode(mode));
        self.place = Place::Play(match mode == Mode::VERSUS {
            true => {
                self.new_round(self.new_series(Activity::Computer), recording.start().setup.seed)
            }
            false => self.new_session(recording),
        });
        self.find_rival();
        self.store_choices();
        Ok(())
    }

    /// Tells the app that a front end is ready to draw it.
    pub fn attach(&mut self, front: Front, now: Ms) {
        (self.front, self.now) = (front, now);
        self.home.front = front;
        if !self.choices.entry().is_on(front) {
            self.select(Entry::Mode(self.choices.mode));
        }
        self.refresh_keys();
        self.resume(self.full_countdown());
        self.look_for_the_server();
        self.resume_errand();
        if let Some(Layer::Viewer(viewer)) = self.layers.last_mut() {
            viewer.play(now);
        }
    }

    /// Lets time pass, and does a frame's share of a review.
    pub fn tick(&mut self, now: Ms) {
        self.catch_up(now);
        // That share would make the results stutter as they come in.
        if !self.results_are_guarded() {
            self.coach().into_iter().for_each(|coach| coach.work());
        }
    }

    /// Brings everything up to the moment of an input.
    fn catch_up(&mut self, now: Ms) {
        let now = now.max(self.now);
        if now - self.now > STALL {
            self.interrupt("The game was held up, so it waited for you.");
        }
        if self.demo_is_playing() {
            self.home.demo.play_for(now - self.now);
        }
        self.now = now;
        self.notice.take_if(|&mut (_, until)| until <= now);
        self.run_clock();
        // The rules can change with time alone, as from one step of the lesson to the next.
        self.refresh_keys();
        self.press_what_waited();
    }

    fn run_clock(&mut self) {
        let action = |&(key, since): &(Key, Ms)| {
            let control = self.control(key)?;
            Some((control.seat(), control.action()?, since))
        };
        let held: Vec<Held> = self.held.iter().filter_map(action).collect();
        let (now, handling) = (self.now, [self.settings.handling, self.settings.second_handling]);
        if let Some(session) = self.timed_session() {
            session.tick(now, handling, &held);
        }
        if let (Place::Play(session), false) = (&mut self.place, self.layers.is_empty())
            && session.room().is_some()
        {
            session.tick(now, handling, &[]);
        }
        if let Some(Layer::Viewer(viewer)) = self.layers.last_mut() {
            viewer.tick(now);
        }
    }

    /// The window or terminal gained or lost the keyboard, or was shown or hidden.
    pub fn set_focus(&mut self, now: Ms, has_focus: bool) {
        self.catch_up(now);
        (self.has_focus, self.last_input) = (has_focus, self.now);
        if !has_focus {
            self.interrupt("The game lost the keyboard, so it waited for you.");
        }
    }

    /// Pauses play and lets go of every key, for a reason that the pause dialog gives.
    pub fn interrupt(&mut self, reason: &'static str) {
        self.pause_viewer();
        if let Some(session) = self.timed_session().filter(|session| !session.minds_interruption())
        {
            session.send(fourfall_engine::Input::ReleaseAll);
            self.held.clear();
        } else if self.timed_session().is_some() {
            self.held.clear();
            match self.layers.last_mut() {
                Some(Layer::Settings(screen)) => {
                    screen.edit(crate::screens::Edit::Cancel, &mut self.settings, self.now);
                }
                _ => self.open(Topic::Pause(Some(reason))),
            }
        } else if !self.has_focus {
            self.held.clear();
        }
    }

    pub fn reply(&mut self, now: Ms, reply: Reply) {
        self.catch_up(now);
        match reply {
            Reply::CannotStore(file, why) => {
                self.tell(
                    format!("Cannot save {}: {}", file.name(), tamed(&why, 160)),
                    LONG_NOTICE,
                );
            }
            Reply::Game(reply) => self.game_reply(reply),
            Reply::NoSound(why) => self.no_sound = Some(tamed(&why, 120)),
            Reply::Pad(id, event) if !self.front.is_terminal() => self.pad_event(id, event),
            Reply::Pad(..) => {}
            Reply::Online(reply) => self.online_reply(reply),
            Reply::Program(heard) => self.hear_program(heard),
        }
    }

    pub fn display(&self) -> Display {
        self.settings.display
    }

    /// Whether the player has asked to leave.
    pub fn is_exiting(&self) -> bool {
        self.exiting
    }

    /// Says whether the home screen's rail lies above its cards, so that the arrows follow it, and
    /// whether it had room for its well.
    pub fn set_home_layout(&mut self, narrow: bool, has_well: bool) {
        (self.home.narrow, self.home.has_well) = (narrow, has_well);
    }

    fn pause_viewer(&mut self) {
        if let Some(Layer::Viewer(viewer)) = self.layers.last_mut() {
            viewer.pause();
        }
    }

    /// The screen that lies over the place, under any dialogs.
    fn cover(&self) -> Option<&Layer> {
        self.layers.iter().rfind(|layer| !matches!(layer, Layer::Dialog(_)))
    }

    fn session(&self) -> Option<&Session> {
        if let Place::Play(session) = &self.place { Some(session) } else { None }
    }

    /// The game that keys go to.
    fn live_session(&mut self) -> Option<&mut Session> {
        self.timed_session().filter(|session| session.is_steered())
    }

    /// The game that is counting down or running.
    fn timed_session(&mut self) -> Option<&mut Session> {
        let session = match (self.layers.last_mut(), &mut self.place) {
            (Some(Layer::Settings(screen)), _) => &mut screen.trial,
            (None, Place::Play(session)) => session,
            _ => return None,
        };
        session.is_live().then_some(session)
    }

    /// When the game ended, while its results are the place.
    fn over_since(&self) -> Option<Ms> {
        if let Stage::Over { since } = self.session()?.stage { Some(since) } else { None }
    }

    fn results_are_guarded(&self) -> bool {
        let since = self.over_since().or(self.room().and_then(|room| room.over_since));
        since.is_some_and(|since| self.now < since + RESULTS_GUARD)
    }

    fn tell(&mut self, text: String, lasting: Ms) {
        self.notice = Some((text, self.now + lasting));
    }
}
