//! Each mode's own look, keys and panel, as data. A mode that is not listed has the modern look.

use fourfall_engine::{Action, Mode};

use super::theme::{self, Theme};
use crate::Key;
use crate::input::Control;
use crate::play::Figure;

/// How a cell is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    /// A piece is one rounded shape, with a stud in each cell.
    Joined,
    /// A piece is one smooth, rimmed shape.
    Stones,
    /// Each cell is a bevelled square.
    Bevelled,
    /// Each cell is a rounded square with a slight shadow.
    Soft,
    /// Each cell is a square, with a hairline between.
    Tiles,
    /// Each cell is a square, well apart.
    Chunky,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Plain,
    /// A glow in the middle.
    Glow,
    /// Slowly moving light, seen through the well.
    Drift,
    /// The logo, seen through the well.
    Logo,
}

/// Where the figures and the queue go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The queue at the top right, and figures at the foot of both sides.
    Flanked,
    /// At the top of the screen; figures at the right, and the queue under them.
    Listed,
    /// The score under the well.
    Under,
    /// Buttons at the bottom left of the screen, and the score at its bottom right.
    Corners,
}

/// What comes between the home screen and the countdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intro {
    None,
    /// A title with a keyboard. Any key starts.
    Keyboard,
    /// A dialog for the level, to which every game returns.
    Dialog,
}

/// What the results add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outro {
    None,
    Face,
    /// Only Y leaves them.
    AskForY,
    /// The pause keys start again.
    PauseKeys,
}

pub(crate) struct Look {
    /// `None` is the player's theme.
    pub(super) theme: Option<Theme>,
    pub(super) blocks: Blocks,
    pub(super) backdrop: Backdrop,
    pub(super) tinted: bool,
    pub(super) monochrome: bool,
    pub(super) grey_ghost: bool,
    pub(crate) arrangement: Arrangement,
    pub(crate) intro: Intro,
    pub(crate) outro: Outro,
    /// Whether the ghost has the classics' setting, which starts off.
    pub(crate) ghostless: bool,
    /// Whether the grid has the classics' setting. `None` has no grid.
    pub(crate) classic_grid: Option<bool>,
    pub(crate) stepped: bool,
    pub(crate) names_clears: bool,
    pub(crate) score_counts_up: bool,
    pub(crate) counts_pieces: bool,
    /// The figures at the left and right. `None` follows from the rules.
    pub(crate) figures: Option<(&'static [Figure], &'static [Figure])>,
    pub(crate) keys: &'static [(Key, Control)],
    /// For help.
    pub(crate) about: &'static str,
}

pub(super) const MODERN: Look = Look {
    theme: None,
    blocks: Blocks::Joined,
    backdrop: Backdrop::Glow,
    tinted: false,
    monochrome: false,
    grey_ghost: false,
    arrangement: Arrangement::Flanked,
    intro: Intro::None,
    outro: Outro::None,
    ghostless: false,
    classic_grid: Some(false),
    stepped: false,
    names_clears: true,
    score_counts_up: false,
    counts_pieces: false,
    figures: None,
    keys: &[],
    about: "Fill a row to clear it. Four at once is a quad. Quads and T-spins in a row pay half as \
            much again.",
};

const SPRINT: Look = Look {
    about: "Fill a row to clear it. Only the time counts, so keep the stack low and flat, and use few presses.",
    ..MODERN
};

const DIG: Look = Look {
    about: "Fill the gap in a grey row to clear it, and keep the next gap uncovered. Only the time counts.",
    ..MODERN
};

const PENTOMINO: Look = Look {
    about: "Fill a row to clear it. Clears of four or five, one after another, pay half as much again. There are no spins.",
    ..MODERN
};

const ZEN: Look = Look {
    about: "A piece waits until you drop it, and a full well is emptied. To end the game and keep it, quit and choose Finish it.",
    ..MODERN
};

const VERSUS: Look = Look {
    about: "Two lines or more send rows across, and quads, T-spins and combos send most. The meter \
            beside your well shows what is coming, and your own attack cancels that first.",
    ..MODERN
};

const CLASSIC: Look = Look { ghostless: true, classic_grid: None, names_clears: false, ..MODERN };

const fn play(letter: char, action: Action) -> (Key, Control) {
    (Key::Char(letter), Control::Play(action))
}

const CASCADE: Look = Look {
    theme: Some(theme::LAGOON),
    blocks: Blocks::Stones,
    backdrop: Backdrop::Drift,
    tinted: true,
    names_clears: true,
    score_counts_up: true,
    figures: Some((&[Figure::Lines, Figure::Time], &[Figure::Score, Figure::BestChain])),
    keys: &[
        play('a', Action::Left),
        play('d', Action::Right),
        play('s', Action::SoftDrop),
        play('y', Action::CounterClockwise),
        play('q', Action::CounterClockwise),
        play('x', Action::Clockwise),
        play('e', Action::Clockwise),
        (Key::Space, Control::Pause),
        (Key::Enter, Control::Pause),
    ],
    about: "Each piece stays one stone. A clear cuts stones, and what is left falls until it rests, \
            which can fill more rows.",
    ..CLASSIC
};

const ARCADE: Look = Look {
    theme: Some(theme::NEON),
    blocks: Blocks::Bevelled,
    backdrop: Backdrop::Logo,
    arrangement: Arrangement::Corners,
    intro: Intro::Keyboard,
    classic_grid: Some(true),
    figures: Some((&[], &[Figure::Score])),
    keys: &[
        (Key::Space, Control::Play(Action::Clockwise)),
        (Key::Char('x'), Control::Quit),
        (Key::Char('g'), Control::Grid),
    ],
    about: "Pushing into a wall or the stack costs a point, and every 500 points make it faster. \
            Experts hide the grid.",
    ..CLASSIC
};

const PASTEL: Look = Look {
    theme: Some(theme::PASTEL),
    blocks: Blocks::Soft,
    outro: Outro::Face,
    figures: Some((&[], &[Figure::ScoreAsLines])),
    about: "One pace from start to end. Pieces never kick, so leave them room to turn.",
    ..CLASSIC
};

const MINIMAL: Look = Look {
    theme: Some(theme::PAPER),
    blocks: Blocks::Tiles,
    backdrop: Backdrop::Plain,
    grey_ghost: true,
    arrangement: Arrangement::Listed,
    intro: Intro::Dialog,
    outro: Outro::AskForY,
    ghostless: false,
    figures: Some((&[], &[Figure::Score, Figure::Level, Figure::Lines, Figure::Time])),
    about: "No hold and no spins. A run of quads pays half as much again for every quad in it, the \
            first one too.",
    ..CLASSIC
};

const MONO: Look = Look {
    theme: Some(theme::CONCRETE),
    blocks: Blocks::Chunky,
    backdrop: Backdrop::Plain,
    monochrome: true,
    arrangement: Arrangement::Under,
    outro: Outro::PauseKeys,
    stepped: true,
    figures: Some((&[], &[Figure::Score])),
    keys: &[
        play('w', Action::CounterClockwise),
        (Key::Up, Control::Play(Action::CounterClockwise)),
        play('a', Action::Left),
        play('d', Action::Right),
        play('s', Action::SoftDrop),
        (Key::Char('c'), Control::Colour),
        (Key::Space, Control::Pause),
        (Key::Escape, Control::Pause),
    ],
    about: "A short well, and a point for each line. Pieces turn one way only.",
    ..CLASSIC
};

const RETRO: Look = Look {
    theme: Some(theme::CARTRIDGE),
    blocks: Blocks::Bevelled,
    stepped: true,
    counts_pieces: true,
    figures: Some((
        &[Figure::QuadRate, Figure::Drought],
        &[Figure::Score, Figure::Level, Figure::Lines],
    )),
    about: "No hold, hard drop, kicks or lock delay. The console's own auto-shift replaces your \
            handling.",
    ..CLASSIC
};

const GRADE: Look = Look {
    theme: Some(theme::CABINET),
    blocks: Blocks::Bevelled,
    ghostless: false,
    stepped: true,
    about: "Reach level 999. Only a clear passes each x99. The cabinet's own auto-shift replaces \
            your handling.",
    ..CLASSIC
};

const OWN: &[(Mode, &Look)] = &[
    (Mode::SPRINT, &SPRINT),
    (Mode::DIG, &DIG),
    (Mode::PENTOMINO, &PENTOMINO),
    (Mode::ZEN, &ZEN),
    (Mode::VERSUS, &VERSUS),
    (Mode::CASCADE, &CASCADE),
    (Mode::ARCADE, &ARCADE),
    (Mode::PASTEL, &PASTEL),
    (Mode::MINIMAL, &MINIMAL),
    (Mode::MONO, &MONO),
    (Mode::RETRO, &RETRO),
    (Mode::GRADE, &GRADE),
];

impl Look {
    pub(crate) fn of(mode: Mode) -> &'static Self {
        OWN.iter().find(|&&(owner, _)| owner == mode).map_or(&MODERN, |&(_, look)| look)
    }
}
