//! Drives the app by keys and by the places of its buttons, so that it works in any language.

use std::panic::Location;

use egui::vec2;
use fourfall_app::{
    App, Button, Command, FileContents, Front, HomeView, Key, KeyEvent, KeyState, Launch, ListView,
    Ms, OnlineReply, OnlineRequest, Reply, Request, ScreenView,
};
use fourfall_engine::Mode;
use fourfall_protocol::{Accounts, Call, HttpResponse, Order, SocketEvent, Token};
use fourfall_words::Language;

use crate::club::Club;
use crate::searches;
use crate::window::Window;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    Window,
    /// A browser, played with fingers.
    TouchScreen,
    Terminal,
}

impl Device {
    fn front(self) -> Front {
        match self {
            Self::Window => Front::Window,
            Self::TouchScreen => Front::Browser,
            Self::Terminal => Front::Terminal { releases: true },
        }
    }

    /// A new app on this device, with these lines in its `settings.toml`.
    pub(crate) fn launch(self, settings: &str) -> App {
        self.launch_in(Language::ENGLISH, settings)
    }

    pub(crate) fn launch_in(self, language: Language, settings: &str) -> App {
        let settings = FileContents::Text(settings.into());
        let launch = Launch { settings, system_language: Some(language), ..Launch::default() };
        let mut app = App::new(&launch, 0);
        self.attach(&mut app);
        app
    }

    pub(crate) fn attach(self, app: &mut App) {
        app.attach(self.front(), 0);
        app.set_touch(self == Self::TouchScreen);
    }
}

/// Presses and releases each of these keys, which are named as in `settings.toml`.
pub(crate) fn press_keys(app: &mut App, now: Ms, names: &str) {
    for name in names.split_whitespace() {
        let key = Key::from_code(name).unwrap_or_else(|| panic!("no key is called {name}"));
        app.key(now, KeyEvent::new(key, KeyState::Pressed));
        app.key(now, KeyEvent::new(key, KeyState::Released));
    }
}

/// The entries of the home screen's rail, in its order.
#[derive(Clone, Copy)]
pub(crate) enum Rail {
    Play,
    Classics,
    Variants,
    Versus,
    Train,
    Online,
    Journey,
    Records,
    Settings,
}

/// A card of the home screen.
#[derive(Clone, Copy)]
pub(crate) struct Card {
    pub(crate) section: Rail,
    pub(crate) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ScreenKind {
    Home,
    Journey,
    Title,
    Countdown,
    Play,
    Replay,
    Duel,
    DuelReplay,
    Group,
    Lobby,
    Study,
    Editor,
    Results,
    Analysis,
    List,
    Records,
}

/// The screen's kind, and the words that tell it from others of that kind.
fn identify(screen: ScreenView<'_>) -> (ScreenKind, String) {
    let open_tab = |tabs: Vec<Button>| {
        tabs.into_iter().find(|tab| tab.lit).map(|tab| tab.label).unwrap_or_default()
    };
    match screen {
        ScreenView::Home(home) => {
            (ScreenKind::Home, home.cards.into_iter().find(|card| card.chosen).unwrap().title)
        }
        ScreenView::Journey(map) => (ScreenKind::Journey, map.card.caption),
        ScreenView::Title(title) => (ScreenKind::Title, title.name),
        ScreenView::Play(play) if play.transport.is_some() => (ScreenKind::Replay, play.title),
        ScreenView::Play(play) if play.countdown.is_some() => (ScreenKind::Countdown, play.title),
        ScreenView::Play(play) => (ScreenKind::Play, play.title),
        ScreenView::Duel(duel) if duel.sides[0].play.transport.is_some() => {
            (ScreenKind::DuelReplay, duel.heading)
        }
        ScreenView::Duel(duel) => (ScreenKind::Duel, duel.message.unwrap_or(duel.heading)),
        ScreenView::Group(group) => (ScreenKind::Group, group.message.unwrap_or(group.heading)),
        ScreenView::Lobby(lobby) => (ScreenKind::Lobby, lobby.message),
        ScreenView::Study(study) if !study.brushes.is_empty() => {
            (ScreenKind::Editor, study.play.title)
        }
        ScreenView::Study(study) => {
            let feedback = study.feedback.map(|feedback| feedback.text).unwrap_or_default();
            (ScreenKind::Study, format!("{}: {feedback}", study.play.title))
        }

        ScreenView::Results(results) => (ScreenKind::Results, results.heading),
        ScreenView::Analysis(analysis) => {
            (ScreenKind::Analysis, format!("{}: {}", analysis.heading, open_tab(analysis.tabs)))
        }
        ScreenView::List(list) => {
            (ScreenKind::List, format!("{}: {}", list.title, open_tab(list.tabs)))
        }
        ScreenView::Records(records) => {
            let first = records.rows.first().map_or(&records.blank, |row| &row.name);
            (ScreenKind::Records, format!("{}: {first}", records.title))
        }
    }
}

/// A moment of the tour at which a check draws the app.
pub(crate) struct Stop<'a> {
    pub(crate) app: &'a mut App,
    pub(crate) now: Ms,
    /// Which screen it is, and where in the tour, for a failure's message.
    pub(crate) name: String,
}

pub(crate) struct Player<'a> {
    pub(crate) app: App,
    pub(crate) device: Device,
    language: Language,
    now: Ms,
    accounts: Accounts,
    socket_orders: Vec<Order>,
    /// The latest call to the server, with its number.
    last_call: Option<(u32, Call)>,
    check: &'a mut dyn FnMut(Stop<'_>),
}

impl<'a> Player<'a> {
    pub(crate) fn new(
        device: Device,
        language: Language,
        check: &'a mut dyn FnMut(Stop<'_>),
    ) -> Self {
        let app = device.launch_in(language, "");
        Self {
            app,
            device,
            language,
            now: 0,
            accounts: Accounts::default(),
            socket_orders: Vec::new(),
            last_call: None,
            check,
        }
    }

    /// Starts afresh, with these lines in `settings.toml`.
    pub(crate) fn launch(&mut self, settings: &str) -> &mut Self {
        self.app = self.device.launch_in(self.language, settings);
        self.now = 0;
        self.accounts = Accounts::default();
        self.socket_orders.clear();
        self.last_call = None;
        self
    }

    /// Goes straight into a game of seed 1.
    pub(crate) fn play(&mut self, mode: Mode) -> &mut Self {
        self.app.play(mode, None, Some(1)).unwrap();
        self.attach(self.device.front())
    }

    pub(crate) fn attach(&mut self, front: Front) -> &mut Self {
        self.app.attach(front, self.now);
        self
    }

    pub(crate) fn keys(&mut self, names: &str) -> &mut Self {
        press_keys(&mut self.app, self.now, names);
        self.serve()
    }

    /// A screen that waits for a search stays as it is.
    pub(crate) fn keys_without_searching(&mut self, names: &str) -> &mut Self {
        press_keys(&mut self.app, self.now, names);
        self
    }

    pub(crate) fn wait(&mut self, ms: Ms) -> &mut Self {
        for _ in 0..ms / 50 {
            self.now += 50;
            self.app.tick(self.now);
            self.serve();
        }
        self.serve()
    }

    /// Answers the dialog that asks for a line of text.
    pub(crate) fn fill_in(&mut self, text: &str) -> &mut Self {
        self.app.set_text(text);
        self.keys("Enter")
    }

    pub(crate) fn run(&mut self, command: Command) -> &mut Self {
        self.app.run(self.now, &command);
        self.serve()
    }

    #[track_caller]
    pub(crate) fn home(&self) -> HomeView<'_> {
        let ScreenView::Home(home) = self.app.view().screen else { panic!("not at home") };
        home
    }

    #[track_caller]
    pub(crate) fn go_to(&mut self, entry: Rail) -> &mut Self {
        let command = self.home().rail.remove(entry as usize).command;
        self.run(command)
    }

    /// Chooses a card, without playing it.
    #[track_caller]
    pub(crate) fn choose(&mut self, card: Card) -> &mut Self {
        let card = self.go_to(card.section).home().cards.remove(card.index);
        if card.chosen { self } else { self.run(card.command) }
    }

    #[track_caller]
    pub(crate) fn open(&mut self, card: Card) -> &mut Self {
        self.choose(card).keys("Enter")
    }

    /// Steps the chosen card's main option up to this value.
    #[track_caller]
    pub(crate) fn step_option_to(&mut self, value: &str) -> &mut Self {
        while let Some(stepper) = self.home().stepper.filter(|stepper| stepper.value != value) {
            self.run(stepper.more.expect("the value is offered"));
        }
        self
    }

    /// Clicks one of the dialog's buttons or, with no dialog, one of the screen's.
    #[track_caller]
    pub(crate) fn click(&mut self, index: usize) -> &mut Self {
        let view = self.app.view();
        let mut buttons = match (view.dialog, view.screen) {
            (Some(dialog), _) => dialog.buttons,
            (None, ScreenView::Duel(duel)) => duel.buttons,
            (None, ScreenView::Group(group)) => group.buttons,
            (None, ScreenView::Lobby(lobby)) => lobby.buttons,
            (None, ScreenView::Results(results)) => results.buttons,
            _ => panic!("this screen has no row of buttons"),
        };
        self.run(buttons.remove(index).command)
    }

    #[track_caller]
    pub(crate) fn list(&self) -> ListView<'_> {
        let ScreenView::List(list) = self.app.view().screen else { panic!("not at a list") };
        list
    }

    /// Opens a page of the settings.
    #[track_caller]
    pub(crate) fn open_tab(&mut self, index: usize) -> &mut Self {
        let command = self.list().tabs.remove(index).command;
        self.run(command)
    }

    /// Clicks the pause button of a game alone, since not every mode pauses with the same key.
    #[track_caller]
    pub(crate) fn pause(&mut self) -> &mut Self {
        let ScreenView::Play(play) = self.app.view().screen else { panic!("not in play") };
        let command = play.pause;
        self.run(command)
    }

    pub(crate) fn reply(&mut self, reply: Reply) -> &mut Self {
        self.app.reply(self.now, reply);
        self.serve()
    }

    /// Searches and stores the accounts as a host would, and notes the calls to the server.
    fn serve(&mut self) -> &mut Self {
        for request in self.app.take_requests() {
            match request {
                Request::Online(OnlineRequest::Accounts(change)) => {
                    change.apply(&mut self.accounts, Token::from_random([7; 16]));
                    self.reply(Reply::Online(OnlineReply::Accounts(Ok(self.accounts.clone()))));
                }
                Request::Online(OnlineRequest::Call(number, _, call)) => {
                    self.last_call = Some((number, call));
                }
                Request::Online(OnlineRequest::Socket(order)) => self.socket_orders.push(order),
                other => _ = searches::answer(&mut self.app, self.now, &other),
            }
        }
        self
    }

    /// Answers the latest call to the server.
    #[track_caller]
    pub(crate) fn server_answers(&mut self, status: u16, body: &str) -> &mut Self {
        let (number, call) = self.last_call.take().expect("the server was called");
        let answer = call.answer(Ok(HttpResponse { status, body: body.into() }));
        self.reply(Reply::Online(OnlineReply::Answer(number, answer)))
    }

    pub(crate) fn socket(&mut self, event: SocketEvent) -> &mut Self {
        self.reply(Reply::Online(OnlineReply::Socket(event)))
    }

    /// Drops what the app has asked of its socket so far.
    pub(crate) fn forget_socket(&mut self) -> &mut Self {
        self.socket_orders.clear();
        self
    }

    /// Waits in tenths of a second, with a room at the other end of the socket.
    pub(crate) fn wait_in(&mut self, club: &mut Club, tenths: u32) -> &mut Self {
        for _ in 0..tenths {
            let orders = std::mem::take(&mut self.wait(100).socket_orders);
            for event in club.step(orders, 100) {
                self.socket(event);
            }
        }
        self
    }

    /// Repeats a step until the name of a clear has slid in beside a well.
    #[track_caller]
    pub(crate) fn until_callout(&mut self, step: fn(&mut Self) -> &mut Self) -> &mut Self {
        for _ in 0..1_000 {
            let has_callout = match step(self).app.view().screen {
                ScreenView::Play(play) => play.callout.is_some(),
                ScreenView::Duel(duel) => duel.sides.iter().any(|side| side.play.callout.is_some()),
                _ => panic!("not in play"),
            };
            if has_callout {
                return self.wait(200);
            }
        }
        panic!("no clear was named");
    }

    pub(crate) fn is_in_terminal(&self) -> bool {
        matches!(self.device.front(), Front::Terminal { .. })
    }

    pub(crate) fn is_at(&self, kind: ScreenKind) -> bool {
        identify(self.app.view().screen).0 == kind
    }

    /// Asserts that this screen is shown with no dialog, and has it checked. In English, the words
    /// that identify it must contain `english`.
    #[track_caller]
    pub(crate) fn see(&mut self, kind: ScreenKind, english: &str) -> &mut Self {
        let view = self.app.view();
        let (shown, words) = identify(view.screen);
        assert_eq!((shown, view.dialog.map(|dialog| dialog.title)), (kind, None), "{words}");
        self.stop(kind, &words, english)
    }

    /// Asserts that a dialog lies over this screen, and has it checked. In English, its title must
    /// contain `english`.
    #[track_caller]
    pub(crate) fn see_dialog(&mut self, over: ScreenKind, english: &str) -> &mut Self {
        let view = self.app.view();
        let (shown, words) = identify(view.screen);
        assert_eq!((shown, view.dialog.is_some()), (over, true), "{words}");
        self.stop(over, &view.dialog.unwrap().title, english)
    }

    /// Has whatever is shown checked. In English, a window must draw `english` somewhere in it.
    #[track_caller]
    pub(crate) fn see_words(&mut self, english: &str) -> &mut Self {
        let mut words = Vec::new();
        if self.language == Language::ENGLISH {
            let texts = Window::new(vec2(1280.0, 800.0)).texts(&mut self.app, self.now);
            words.extend(texts.into_iter().map(|drawn| drawn.text));
        }
        self.stop(identify(self.app.view().screen).0, &words.join("\n"), english)
    }

    #[track_caller]
    fn stop(&mut self, kind: ScreenKind, words: &str, english: &str) -> &mut Self {
        if self.language == Language::ENGLISH {
            assert!(words.contains(english), "expected {english:?}, but at {words:?}");
        }
        let name = format!("{}, {kind:?} {english:?}", Location::caller());
        (self.check)(Stop { app: &mut self.app, now: self.now, name });
        self
    }
}
