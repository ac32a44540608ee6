//! Each mode's own look, keys and panel, as data. A mode that is not listed has the modern look.

use fourfall_engine::{Action, Mode};

use super::figure::{Figure, Panel};
use super::theme::{self, Theme};
use crate::input::{Control, Key};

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
    /// A piece is one plain, rounded shape.
    Smooth,
    /// Each cell is a pane with a bright edge.
    Glass,
    /// Each cell is a ball on a thread.
    Beads,
    /// A piece is a lit outline.
    Neon,
    /// Each cell is cut in facets.
    Gems,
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

/// How a mode's results differ from the usual ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outro {
    None,
    /// They show a text face.
    Face,
    /// They ask whether to start a new game, and only Y leaves them.
    AskForY,
    /// The pause keys start a new game.
    PauseKeys,
}

/// Which of two settings turns the ghost or the grid on. The classics have their own, so that they
/// can start as their originals do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Standard,
    Classic,
}

pub(crate) struct Look {
    /// `None` is the player's theme.
    pub(super) theme: Option<Theme>,
    pub(super) blocks: Blocks,
    pub(super) backdrop: Backdrop,
    /// Whether each piece has its own random colour.
    pub(super) tinted: bool,
    pub(super) monochrome: bool,
    pub(super) grey_ghost: bool,
    pub(crate) arrangement: Arrangement,
    pub(crate) intro: Intro,
    pub(crate) outro: Outro,
    pub(crate) ghost: Switch,
    /// `None` if the mode never has a grid.
    pub(crate) grid: Option<Switch>,
    /// Whether pieces jump from row to row even with smooth falling on.
    pub(crate) stepped: bool,
    /// Whether a clear's name is shown.
    pub(crate) names_clears: bool,
    /// Whether the shown score runs up to the real one.
    pub(crate) score_counts_up: bool,
    /// Whether the panel says how many of each piece have come.
    pub(crate) counts_pieces: bool,
    /// `None` follows from the mode's goal.
    pub(crate) panel: Option<Panel>,
    /// Its own keys, which win over the player's.
    pub(crate) keys: &'static [(Key, Control)],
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
    ghost: Switch::Standard,
    grid: Some(Switch::Standard),
    stepped: false,
    names_clears: true,
    score_counts_up: false,
    counts_pieces: false,
    panel: None,
    keys: &[],
};

const CLASSIC: Look = Look { ghost: Switch::Classic, grid: None, names_clears: false, ..MODERN };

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
    panel: Some(Panel::new(&[Figure::Lines, Figure::Time], &[Figure::Score, Figure::BestChain])),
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
    ..CLASSIC
};

const ARCADE: Look = Look {
    theme: Some(theme::NEON),
    blocks: Blocks::Bevelled,
    backdrop: Backdrop::Logo,
    arrangement: Arrangement::Corners,
    intro: Intro::Keyboard,
    grid: Some(Switch::Classic),
    panel: Some(Panel::new(&[], &[Figure::Score])),
    keys: &[
        (Key::Space, Control::Play(Action::Clockwise)),
        (Key::Char('x'), Control::Quit),
        (Key::Char('g'), Control::Grid),
    ],
    ..CLASSIC
};

const PASTEL: Look = Look {
    theme: Some(theme::PASTEL),
    blocks: Blocks::Soft,
    outro: Outro::Face,
    panel: Some(Panel::new(&[], &[Figure::ScoreAsLines])),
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
    ghost: Switch::Standard,
    panel: Some(Panel::new(&[], &[Figure::Score, Figure::Level, Figure::Lines, Figure::Time])),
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
    panel: Some(Panel::new(&[], &[Figure::Score])),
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
    ..CLASSIC
};

const RETRO: Look = Look {
    theme: Some(theme::CARTRIDGE),
    blocks: Blocks::Bevelled,
    stepped: true,
    counts_pieces: true,
    panel: Some(Panel::new(
        &[Figure::QuadRate, Figure::Drought],
        &[Figure::Score, Figure::Level, Figure::Lines],
    )),
    ..CLASSIC
};

const GRADE: Look = Look {
    theme: Some(theme::CABINET),
    blocks: Blocks::Bevelled,
    ghost: Switch::Standard,
    stepped: true,
    ..CLASSIC
};

const OWN_LOOKS: &[(Mode, &Look)] = &[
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
        OWN_LOOKS.iter().find(|&&(owner, _)| owner == mode).map_or(&MODERN, |&(_, look)| look)
    }
}
