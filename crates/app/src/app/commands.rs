//! What each command does: the flow from screen to screen.

use fourfall_engine::{Goal, Mode, Origin, Recording, Setup, Start};

use super::online::Errand;
use super::{App, Layer, Place};
use crate::command::Do;
use crate::entry::{Entry, Section};
use crate::input::Control;
use crate::play::{Session, Study, Tool};
use crate::screens::{Browse, Dialog, PuzzlesScreen, RecordsScreen, Topic};
use crate::style::{Intro, Look};
use crate::{Command, Front, GameRequest, Ms};

/// Restarting a game older than this asks first.
const WORTH_ASKING: Ms = 120_000;
const SHORT_COUNTDOWN: Ms = 1_000;

impl App {
    /// Does what was clicked.
    pub fn run(&mut self, now: Ms, command: Command) {
        self.catch_up(now);
        self.last_input = self.now;
        if !self.results_are_guarded() {
            self.perform(command.0);
        }
    }

    pub(super) fn perform(&mut self, command: Do) {
        match command {
            Do::Control(control) => self.use_control(control),
            Do::Select(entry) => self.select(entry),
            Do::Choose(choice, way) => {
                self.choices.step(choice, way);
                self.home.picture(self.choices.played_mode());
                self.store_choices();
                if matches!(self.place, Place::Intro(_)) {
                    self.show_intro();
                }
            }
            Do::Enter if let Entry::Activity(activity) = self.choices.entry() => {
                match self.choices.entry().section() {
                    Section::Train => self.train(activity),
                    Section::Online => self.go_online(activity),
                    _ => self.start_match(activity),
                }
            }
            Do::Enter if Look::of(self.choices.mode).intro != Intro::None => self.show_intro(),
            Do::Enter | Do::Start => {
                let setup = self.setup(self.choices.mode);
                self.start(setup, self.full_countdown());
            }
            Do::Again => self.play_again(),
            Do::Leave | Do::GiveUp | Do::Home if self.study_mut().is_some() => self.leave_study(),
            Do::Leave => self.quit_game(true),
            Do::GiveUp => self.quit_game(false),
            Do::Continue => {
                if let Some(game) = self.offered().map(|index| self.unfinished.remove(index)) {
                    self.ask(GameRequest::Claim(game.id));
                }
            }
            Do::OpenRecords => self.layers.push(Layer::Records(RecordsScreen::default())),
            Do::Browse(browse) => self.browse(browse),
            Do::Post => {
                if let Some(record) = self.focused_record().filter(|_| self.home.has_online) {
                    self.run_errand(Errand::Post(record.id.clone()));
                }
            }
            Do::Ready(is_ready) => self.set_ready(is_ready),
            Do::CopyLink => self.copy_link(),
            Do::Watch => self.watch_chosen(),
            Do::Export => self.export_chosen(),
            Do::AskDelete => {
                if let Some(record) = self.focused_record() {
                    self.open(Topic::AskDelete(format!("{}: {}", record.title(), record.result())));
                }
            }
            Do::Delete => self.delete_chosen(),
            Do::Wind(wind) => {
                if let Some(Layer::Viewer(viewer)) = self.layers.last_mut() {
                    viewer.wind(wind, self.now);
                }
            }
            Do::TakeOver => self.take_over(),
            Do::Review => _ = self.review_replay(),
            Do::Remark(index) => self.coach().into_iter().for_each(|coach| coach.choose(index)),
            Do::Retry => self.retry(),
            Do::CopyFumen => self.copy_fumen(),
            Do::Lesson => self.start_lesson(),
            Do::Tool(tool) => self.use_tool(tool),
            Do::OpenTools => self.open(Topic::Tools),
            Do::Pick(pick) => {
                if let Some(Layer::Puzzles(screen)) = self.layers.last_mut() {
                    **screen = PuzzlesScreen::new(pick);
                }
            }
            Do::Puzzle(index, watches) => self.start_puzzle(index, watches),
            Do::Home => self.go(Place::Home),
            Do::OpenSettings => self.open_settings(self.is_shared()),
            Do::OpenSettingsForTwo => self.open_settings(true),
            Do::Ask(question) => self.open_prompt(question),
            Do::Answer => self.answer(),
            Do::Paste => self.ask_to_paste(),
            Do::BackUp => self.ask(GameRequest::BackUp(self.backup_name())),
            Do::ChooseFile => self.ask(GameRequest::Choose),
            Do::Import(takes_settings) => self.import(takes_settings),
            Do::Edit(edit) => {
                self.edit_settings(|screen, settings, now| screen.edit(edit, settings, now));
            }
            Do::Close => {
                self.layers.pop();
                self.online.errand = None;
                self.resume(self.full_countdown());
            }
            Do::Exit => self.exiting = true,
        }
        self.refresh_keys();
    }

    fn browse(&mut self, browse: Browse) {
        match self.layers.last_mut() {
            Some(Layer::Records(screen)) => screen.browse(browse, &self.records),
            Some(Layer::Boards(screen)) => {
                screen.browse(browse);
                self.ask_for_the_board();
            }
            _ => {}
        }
    }

    /// Whether two players are at this machine.
    pub(super) fn is_shared(&self) -> bool {
        self.session().is_some_and(|session| session.seats().len() > 1)
    }

    fn use_control(&mut self, control: Control) {
        let look = Look::of(self.shown_mode());
        let is_playing = self.session().is_some() && self.over_since().is_none();
        let (top, study) = (self.top_topic(), self.session().and_then(Session::study));
        match control {
            Control::Play(_) | Control::Second(_) => {}
            Control::Restart if let Some(room) = self.room() => {
                if room.can_get_ready() {
                    self.set_ready(true);
                }
            }
            Control::Pause | Control::Quit if let Some(room) = self.room() => {
                if room.is_competing() { self.open(Topic::AskLeave) } else { self.go(Place::Home) }
            }
            Control::Pause if matches!(top, Some(Topic::Pause(_))) => self.perform(Do::Close),
            Control::Pause if is_playing => self.open(Topic::Pause(None)),
            Control::Help if top == Some(&Topic::Help) => self.perform(Do::Close),
            Control::Help => self.open(Topic::Help),
            Control::Restart if let Some(restart) = study.map(Study::restart) => {
                self.layers.clear();
                self.perform(restart);
                self.resume(0);
            }
            Control::Quit if study.is_some_and(|study| !study.holds_work()) => self.leave_study(),
            Control::Hint if let Some(hint) = study.map(Study::hint) => self.perform(hint),
            Control::Undo if study.is_some_and(|study| study.practice().is_none()) => {
                self.use_control(Control::Restart);
            }
            Control::Undo => self.use_tool(Tool::Undo),
            Control::Redo => self.use_tool(Tool::Redo),
            Control::Edit => self.use_tool(Tool::Edit),
            Control::Restart => match self.session() {
                Some(session)
                    if is_playing
                        && (session.played() > WORTH_ASKING || session.duel().is_some()) =>
                {
                    self.open(Topic::AskRestart);
                }
                _ => self.play_again(),
            },
            Control::Quit if is_playing => {
                self.open(Topic::AskQuit(self.session().is_some_and(Session::can_be_continued)));
            }
            Control::Quit if self.is_home() && self.front == Front::Browser => {}
            Control::Quit if matches!(self.place, Place::Home) => self.open(Topic::AskExit),
            Control::Quit => self.go(Place::Home),
            Control::Ghost if look.ghostless => self.toggle("Ghost", |s| &mut s.classic_ghost),
            Control::Ghost => self.toggle("Ghost", |s| &mut s.ghost),
            Control::Grid if look.classic_grid == Some(true) => {
                self.toggle("Grid", |s| &mut s.classic_grid);
            }
            Control::Grid => self.toggle("Grid", |s| &mut s.grid),
            Control::Stripes => self.toggle("Stripes", |s| &mut s.stripes),
            Control::Music => self.toggle("Music", |s| &mut s.music),
            Control::Effects => self.toggle("Effects", |s| &mut s.effects),
            Control::Colour => {
                if let Place::Play(session) = &mut self.place {
                    session.show.colour_toggled ^= true;
                }
            }
            Control::Pause | Control::Hint => {}
        }
    }

    pub(super) fn top_topic(&self) -> Option<&Topic> {
        if let Layer::Dialog(dialog) = self.layers.last()? { Some(&dialog.topic) } else { None }
    }

    pub(super) fn open(&mut self, topic: Topic) {
        self.pause_viewer();
        if let Some(session) = self.timed_session() {
            session.pause();
        }
        self.layers.push(Layer::Dialog(Dialog::new(topic)));
    }

    pub(super) fn full_countdown(&self) -> Ms {
        1_000 * Ms::from(self.settings.countdown)
    }

    /// Counts down to play, if a game is waiting and nothing lies over it.
    pub(super) fn resume(&mut self, countdown: Ms) {
        if let (true, Place::Play(session)) = (self.layers.is_empty(), &mut self.place) {
            session.resume(self.now, if session.minds_interruption() { countdown } else { 0 });
            self.refresh_keys();
            self.run_clock();
        }
    }

    pub(super) fn select(&mut self, entry: Entry) {
        self.choices.select(entry);
        self.home.focus_cards();
        self.home.picture(self.choices.played_mode());
    }

    pub(super) fn go(&mut self, place: Place) {
        self.keep_game();
        self.leave_room();
        (self.place, self.way_back) = (place, None);
        self.layers.clear();
        self.focus = 0;
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        // An odd step visits every value, and the engine scrambles a seed before it draws.
        self.entropy = self.entropy.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.entropy
    }

    pub(super) fn setup(&mut self, mode: Mode) -> Setup {
        let mut setup = Setup::new(mode);
        setup.options = self.choices.options(mode, &self.settings);
        setup.handling = self.settings.handling;
        setup.seed = self.next_seed();
        setup
    }

    fn show_intro(&mut self) {
        let setup = self.setup(self.choices.mode);
        self.go(Place::Intro(Session::unkept(setup)));
    }

    fn start(&mut self, setup: Setup, countdown: Ms) {
        let recording = Recording::new(Start::new(setup, self.unix_ms()));
        let mut session =
            self.new_session(recording.expect("the menus offer only what a mode allows"));
        session.show.colour_toggled = self.session().is_some_and(|last| last.show.colour_toggled);
        self.leave_game(false);
        self.begin(session, countdown);
    }

    pub(super) fn begin(&mut self, session: Box<Session>, countdown: Ms) {
        self.leave_room();
        if session.solo().is_some_and(|solo| solo.recording.start().origin != Origin::Daily) {
            self.select(Entry::Mode(session.mode()));
        }
        self.store_choices();
        (self.place, self.way_back) = (Place::Play(session), None);
        (self.layers, self.focus) = (Vec::new(), 0);
        self.find_rival();
        self.resume(countdown);
        self.aim_mouse();
    }

    fn play_again(&mut self) {
        if let Some(duel) = self.session().and_then(Session::duel) {
            return self.play_on(duel.series.clone());
        }
        let Some(last) = self.session().and_then(Session::solo) else { return };
        if last.recording.start().origin == Origin::Daily {
            self.leave_game(false);
            self.go(Place::Home);
            return self.run_errand(Errand::Daily);
        }
        let last = last.recording.start().setup.clone();
        let mut setup = self.setup(last.mode);
        (setup.options.level, setup.options.goal) = (last.options.level, last.options.goal);
        self.start(setup, self.full_countdown().min(SHORT_COUNTDOWN));
    }

    /// A game with no other end is finished, rather than given up.
    fn quit_game(&mut self, keeps: bool) {
        let Place::Play(session) = &mut self.place else { return };
        if !keeps && session.game().rules().goal() == Goal::Endless {
            self.layers.clear();
            return session.stop(self.now);
        }
        let returns_to_intro = session.solo().is_some() && session.show.look.intro == Intro::Dialog;
        self.leave_game(keeps);
        if returns_to_intro { self.show_intro() } else { self.go(Place::Home) }
    }

    /// The mode of the replay in view, or of the game in play, or else the chosen one.
    pub(super) fn shown_mode(&self) -> Mode {
        match self.cover() {
            Some(Layer::Viewer(viewer)) => viewer.show.mode,
            Some(Layer::Review(reviewed)) => reviewed.show.mode,
            _ => self.session().map_or(self.choices.played_mode(), Session::mode),
        }
    }
}
