//! The one interface between the app and every screen or dialog.
//!
//! The app keeps a stack of them. A key goes to the top one, which turns it into a command. A
//! command goes down through the dialogs to the screen under them, until one of them takes it. That
//! one answers with a [`Transition`].

use fourfall_bot::Stopped;
use fourfall_engine::{Mark, Playback, Sheet};
use fourfall_protocol::{Answer, Failure, SocketEvent};

use crate::clock::Wake;
use crate::command::Command;
use crate::front::Interruption;
use crate::input::{Control, Key, KeyEvent, KeyMap, Nav};
use crate::online::Purpose;
use crate::play::{Presentation, Session};
use crate::records::GameId;
use crate::services::Services;
use crate::sound::Tune;
use crate::view::{DialogView, KeyHint, ScreenView};

/// A menu needs only the first four methods.
pub(crate) trait Screen {
    /// What to draw.
    fn describe<'a>(&'a self, services: &'a Services) -> Description<'a>;

    /// What a key asks for. It may also move the focus, and then ask for nothing. Keys that move a
    /// piece do not come here, and the keys for help and sound work with no code here.
    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command>;

    /// Carries out a command, or answers [`Transition::Pass`] if it is not this screen's.
    fn run(&mut self, command: &Command, services: &mut Services) -> Transition;

    /// What the player would lose by leaving now. The app asks before any way out loses it.
    fn loss(&self, services: &Services) -> Option<Loss>;

    /// A dialog is drawn over the screen beneath it, and passes commands down to that screen.
    fn is_dialog(&self) -> bool {
        false
    }

    /// What the help key shows. `None` leaves it to the screen beneath.
    fn help(&self, _services: &Services) -> Option<Help> {
        None
    }

    /// The keyboard's bindings while this screen is in view, also under a dialog.
    fn keys(&self, services: &Services) -> KeyMap {
        services.menu_keys()
    }

    fn needs(&self, _services: &Services) -> Needs {
        Needs::default()
    }

    /// The game whose look the whole screen takes.
    fn presentation(&self) -> Option<&Presentation> {
        None
    }

    /// The game that the keys, fingers and mouse play while this screen is on top.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }

    /// Catches up with `services.now`. It is called on the top screen, before and after each input.
    fn tick(&mut self, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// Whether [`Screen::tick`] is called even while something lies over it.
    fn runs_when_covered(&self) -> bool {
        false
    }

    /// It has become the top screen, for the first time or again.
    fn shown(&mut self, _services: &mut Services) {}

    /// Something has been opened over it, or the program is ending.
    fn covered(&mut self, _services: &mut Services) {}

    /// It is about to be dropped.
    fn closing(&mut self, _services: &mut Services) {}

    fn on_event(&mut self, _event: &Event<'_>, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// The browser's or the phone's Back.
    fn back(&mut self, _services: &mut Services) -> Transition {
        Transition::Close
    }
}

#[allow(clippy::large_enum_variant, reason = "one is made for each frame, and taken apart at once")]
pub(crate) enum Description<'a> {
    Screen(ScreenView<'a>),
    /// A screen that always has a dialog of its own over it.
    ScreenWithDialog(ScreenView<'a>, DialogView),
    /// From a screen whose [`Screen::is_dialog`] is true.
    Dialog(DialogView),
}

/// A key that went down, or is repeating.
pub(crate) struct KeyPress {
    pub(crate) event: KeyEvent,
    /// The shortcut that it is bound to here.
    pub(crate) shortcut: Option<Control>,
}

impl KeyPress {
    pub(crate) fn key(&self) -> Key {
        self.event.key
    }

    /// What it means in a menu.
    pub(crate) fn nav(&self) -> Option<Nav> {
        self.event.nav()
    }

    /// The letter or sign that it types, in lower case.
    pub(crate) fn typed(&self) -> Option<char> {
        self.event.typed()
    }

    pub(crate) fn digit(&self) -> Option<u32> {
        self.typed()?.to_digit(10)
    }
}

/// What is to become of the stack. Whatever lies over a screen closes with it.
pub(crate) enum Transition {
    Stay,
    /// The command is not this screen's.
    Pass,
    Open(Box<dyn Screen>),
    /// This screen goes on as another. Nothing is asked, so it must have put its own work away.
    Replace(Box<dyn Screen>),
    /// Closes everything over the home screen, and opens these, the top one last.
    Start(Vec<Box<dyn Screen>>),
    /// Opens the replay viewer. That can start a game, so screens cannot import it to open it.
    Watch(Box<Playback>),
    /// Opens a sheet's dialog, in place of this one if it is a dialog. That too can start a game.
    OpenSheet(Sheet),
    Close,
    /// Closes this screen or dialog, and gives a command to what was under it.
    CloseAnd(Command),
    /// Closes the dialogs that lie over this screen.
    CloseDialogs,
    /// From a dialog: closes the screen under it.
    CloseScreen,
    /// Like `Close`, but it asks even if the [`Loss`] could be undone.
    Quit,
}

impl Transition {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub(crate) fn start(screen: impl Screen + 'static) -> Self {
        Self::Start(vec![Box::new(screen)])
    }
}

/// What leaving a screen costs, and how to ask about it.
pub(crate) struct Loss {
    pub(crate) question: &'static str,
    pub(crate) consequence: Option<&'static str>,
    /// If it is not, only Quit asks.
    pub(crate) is_permanent: bool,
    /// A third answer beside Yes and No, with its label.
    pub(crate) alternative: Option<(&'static str, Command)>,
}

pub(crate) struct Help {
    pub(crate) title: String,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) keys: Vec<KeyHint>,
}

/// What a screen needs of the app just now.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub(crate) wake: Wake,
    pub(crate) key_mode: KeyMode,
    /// `None` leaves the music to the screens beneath.
    pub(crate) tune: Option<Tune>,
    /// Whether a game or a replay is moving, so that a phone must not sleep.
    pub(crate) keeps_display_on: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum KeyMode {
    /// A held arrow repeats.
    #[default]
    Menu,
    /// No key repeats, since one may still be held from the game that has just ended.
    NoRepeat,
    /// Keys and clicks are dropped, so that a last frantic drop does not dismiss what has appeared.
    Ignored,
    /// A line is being typed, and the front end may show a text field for it.
    Text,
    /// Every key is wanted, whatever it is bound to.
    Raw,
}

/// Something that happened outside the screens.
pub(crate) enum Event<'a> {
    // Only the top screen is told of these.
    Interrupted(Interruption),
    Pasted(&'a str),
    Typed(&'a str),
    /// An input method is still working on this.
    Composing(&'a str),
    UnbindableKey,
    /// A front end's own text field now holds this.
    TextReplaced(&'a str),
    /// A replay is about to open. If the screen closes, the next one is told.
    ReplayOpening,

    // Every screen is told of these.
    /// [`Transition::Start`] has taken the player straight from one place to another.
    Started,
    /// More games have been added to `services.records` and `services.unfinished`.
    GamesFound,
    GameMeasured(&'a GameId, &'a [Mark]),
    /// These were deleted, or have gone on in another copy of the game.
    GamesGone(&'a [GameId]),
    ServerAnswered(&'a Purpose, &'a Result<Answer, Failure>),
    Socket(&'a SocketEvent),
    ProgramOutput(&'a Result<String, Stopped>),
    ShuttingDown,
}
