//! The things that the home screen offers.

use fourfall_engine::{Family, Mode};

use crate::Front;
use crate::style::Look;
use crate::text::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Mode(Mode),
    Activity(Activity),
}

/// Anything but a game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Computer,
    Friend,
    Race,
    Program,
    Puzzles,
    Practice,
    Drill,
    Lesson,
    Host,
    Join,
    Daily,
    Boards,
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Modes(Family),
    Versus,
    Train,
    Online,
}

pub(crate) const SECTIONS: [(&str, Section); 6] = [
    ("Play", Section::Modes(Family::Modern)),
    ("Classics", Section::Modes(Family::Classic)),
    ("Vintage", Section::Modes(Family::Vintage)),
    ("Versus", Section::Versus),
    ("Train", Section::Train),
    ("Online", Section::Online),
];

/// What a card says.
pub(crate) struct Words {
    pub(crate) title: String,
    pub(crate) summary: &'static str,
    pub(crate) about: &'static str,
    /// For its button.
    pub(crate) verb: &'static str,
}

/// Each activity with its section, its name in the choices file, and its title, verb, summary and
/// longer text.
const ACTIVITIES: &[(Activity, Section, &str, [&str; 4])] = &[
    (
        Activity::Computer,
        Section::Versus,
        "computer",
        [
            "Computer",
            "Play",
            "From a novice to a machine",
            "Clears send rows to the other well, and the last one standing wins. It sees what you see, and presses keys as you do.",
        ],
    ),
    (
        Activity::Friend,
        Section::Versus,
        "friend",
        [
            "Friend",
            "Play",
            "Two players, side by side",
            "Share the keyboard, or bring gamepads. Each of you has your own keys and handling.",
        ],
    ),
    (
        Activity::Race,
        Section::Versus,
        "race",
        [
            "Race",
            "Play",
            "A friend, a classic and one seed",
            "You both get the same pieces, and nobody attacks. The better game wins.",
        ],
    ),
    (
        Activity::Program,
        Section::Versus,
        "program",
        [
            "Program",
            "Play",
            "Any bot on this machine",
            "Play against a program that speaks the Tetris Bot Protocol.",
        ],
    ),
    (
        Activity::Puzzles,
        Section::Train,
        "puzzles",
        [
            "Puzzles",
            "Open",
            "From a first kick to perfect clears",
            "A board, a few pieces and a goal. Each has a hint, and a solution to watch.",
        ],
    ),
    (
        Activity::Practice,
        Section::Train,
        "practice",
        [
            "Practice",
            "Play",
            "No gravity, and undo without end",
            "Ask for a hint, choose the pieces, draw a board or paste a fumen. Nothing here is ranked.",
        ],
    ),
    (
        Activity::Drill,
        Section::Train,
        "drill",
        [
            "Finesse",
            "Play",
            "Every place in the fewest presses",
            "A target comes again until you play it clean. A shift that is held to the wall is one press.",
        ],
    ),
    (
        Activity::Lesson,
        Section::Train,
        "lesson",
        [
            "Lesson",
            "Play",
            "The controls, in a minute",
            "Move, turn, drop and hold, one at a time and with no hurry.",
        ],
    ),
    (
        Activity::Host,
        Section::Online,
        "host",
        [
            "New room",
            "Create",
            "Versus, over the network",
            "Share its code or link. Window, terminal and browser players meet in one room.",
        ],
    ),
    (
        Activity::Join,
        Section::Online,
        "join",
        ["Join", "Join", "With a friend's code or link", "If both seats are taken, you watch."],
    ),
    (
        Activity::Daily,
        Section::Online,
        "daily",
        [
            "Daily game",
            "Play",
            "One seed for everyone",
            "It changes at midnight UTC, and has a board of its own.",
        ],
    ),
    (
        Activity::Boards,
        Section::Online,
        "boards",
        [
            "Leaderboards",
            "Open",
            "Every game checked",
            "The server plays each replay itself, and you can watch any of them.",
        ],
    ),
    (
        Activity::Watch,
        Section::Online,
        "watch",
        ["Watch", "Watch", "A room, from the side", "See both wells live, without taking a seat."],
    ),
];

impl Activity {
    pub(crate) fn name(self) -> &'static str {
        ACTIVITIES[self as usize].2
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        ACTIVITIES.iter().find(|known| known.2 == name).map(|known| known.0)
    }
}

impl Section {
    pub(crate) fn entries(self, front: Front) -> Vec<Entry> {
        let modes = Mode::ALL.iter().copied().map(Entry::Mode);
        let all = modes.chain(ACTIVITIES.iter().map(|known| Entry::Activity(known.0)));
        all.filter(|entry| entry.section() == self && entry.is_on(front)).collect()
    }
}

impl Entry {
    pub(crate) fn section(self) -> Section {
        match self {
            Self::Mode(mode) => Section::Modes(mode.family()),
            Self::Activity(activity) => ACTIVITIES[activity as usize].1,
        }
    }

    /// A page can start no program.
    pub(crate) fn is_on(self, front: Front) -> bool {
        (self, front) != (Self::Activity(Activity::Program), Front::Browser)
    }

    pub(crate) fn words(self) -> Words {
        match self {
            Self::Mode(mode) => Words {
                title: capitalised(mode.name()),
                summary: mode.summary(),
                about: Look::of(mode).about,
                verb: "Play",
            },
            Self::Activity(activity) => {
                let [title, verb, summary, about] = ACTIVITIES[activity as usize].3;
                Words { title: title.into(), summary, about, verb }
            }
        }
    }
}
