//! Every setting but the keys, described once for the screens and the file.

use fourfall_engine::{LockPolicy, Options, Pieces, Seat, SoftDrop};

use super::kind::{INSTANT, Kind};
use super::{Colours, Settings};
use crate::Front;
use crate::style::{Palette, ThemeChoice};

/// A page of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Keys,
    Shortcuts,
    Gamepad,
    Touch,
    Handling,
    Game,
    Look,
    Sound,
    Data,
    /// These are for two players at once.
    SharedKeys(Seat),
    SecondPad,
    SecondHandling,
}

pub(crate) struct Field {
    pub(super) table: &'static str,
    pub(super) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: Kind,
    pub(crate) get: fn(&Settings) -> u32,
    pub(crate) set: fn(&mut Settings, u32),
}

impl Field {
    pub(crate) fn is_on(&self, page: Page, front: Front) -> bool {
        match self.table {
            "controls" => page == Page::Keys && (self.name != "mouse" || !front.is_terminal()),
            "touch" => page == Page::Touch,
            "handling" => page == Page::Handling,
            "player2_handling" => page == Page::SecondHandling,
            "game" => page == Page::Game,
            "sound" => page == Page::Sound,
            "window" if self.name == "full_screen" => page == Page::Look && !front.is_terminal(),
            "window" => page == Page::Look && front == Front::Window,
            "terminal" => page == Page::Look && front.is_terminal(),
            _ => page == Page::Look,
        }
    }
}

/// A setting's type, as the number that its [`Kind`] works with.
trait Numbered: Copy {
    fn number(self) -> u32;
    fn from_number(number: u32) -> Self;
}

macro_rules! numbered {
    ($type:ty) => {
        impl Numbered for $type {
            fn number(self) -> u32 {
                self.into()
            }

            fn from_number(number: u32) -> Self {
                number as Self
            }
        }
    };
    ($type:ty: $values:expr) => {
        impl Numbered for $type {
            fn number(self) -> u32 {
                $values.iter().take_while(|&&value| value != self).count() as u32
            }

            fn from_number(number: u32) -> Self {
                $values[number as usize]
            }
        }
    };
}

numbered!(u8);
numbered!(u16);
numbered!(bool: [false, true]);
numbered!(LockPolicy: [Self::Limited, Self::Infinite, Self::Step]);
numbered!(Pieces: [Self::Bag, Self::Uniform]);
numbered!(ThemeChoice: [Self::Dark, Self::Light, Self::HighContrast]);
numbered!(Palette: [Self::Standard, Self::RedGreen, Self::BlueYellow]);
numbered!(Colours: [Self::Auto, Self::True, Self::Indexed, Self::Sixteen, Self::None]);

impl Numbered for SoftDrop {
    fn number(self) -> u32 {
        if let Self::Times(factor) = self { factor.into() } else { INSTANT }
    }

    fn from_number(number: u32) -> Self {
        if number == INSTANT { Self::Instant } else { Self::Times(number as u8) }
    }
}

macro_rules! fields {
    ($($table:ident.$name:ident = $($path:ident).+, $kind:expr, $label:literal, $help:literal;)*) => {
        &[$(Field {
            table: stringify!($table),
            name: stringify!($name),
            label: $label,
            help: $help,
            kind: $kind,
            get: |settings| settings.$($path).+.number(),
            set: |settings, number| settings.$($path).+ = Numbered::from_number(number),
        }),*]
    };
}

const fn number(least: u32, most: u32, step: u32, unit: &'static str) -> Kind {
    Kind::Number { least, most, step, unit }
}

/// One player's handling.
macro_rules! handling {
    ($table:ident = $path:ident) => {
        fields! {
        $table.das = $path.das, Kind::Time, "Auto-shift delay (DAS)",
            "From pressing left or right to its first repeat.";
        $table.arr = $path.arr, Kind::Time, "Repeat time (ARR)",
            "Between repeats. 0 goes straight to the wall.";
        $table.soft_drop = $path.soft_drop, Kind::SoftDrop, "Soft drop speed",
            "How many times faster than gravity a held soft drop falls.";
        $table.das_cut = $path.das_cut, Kind::Time, "DAS cut",
            "No repeat comes sooner than this after a new piece or a turn.";
        $table.drop_guard = $path.drop_guard, Kind::Time, "Drop guard",
            "A hard drop is ignored for this long after a piece locks by itself.";
        $table.buffer = $path.buffer, Kind::Switch, "Buffer turns and hold",
            "A turn or hold pressed during a clear, and still held, applies to the next piece.";
        $table.resume_charged = $path.resume_charged, Kind::Switch, "Resume charged",
            "When the newer of left and right is released, the older one keeps its charge.";
        }
    };
}

pub(crate) fn fields() -> impl Iterator<Item = &'static Field> {
    static HANDLING: &[Field] = handling!(handling = handling);
    static SECOND_HANDLING: &[Field] = handling!(player2_handling = second_handling);
    HANDLING.iter().chain(OTHERS).chain(SECOND_HANDLING)
}

static OTHERS: &[Field] = fields! {

    game.lock = lock, Kind::Words(&["limited", "infinite", "step"]), "Lock resets",
        "How often a move restarts the lock timer: 15 times, always or never. From the next game.";
    game.pieces = pieces, Kind::Words(&["7-bag", "uniform"]), "Pieces",
        "Each kind once in every seven, or each piece on its own. From the next game.";
    game.kicks = srs_plus, Kind::Words(&["SRS", "SRS+"]), "Kicks",
        "SRS+ makes the I kick alike to the left and right. From the next game.";
    game.previews = previews, number(0, Options::MOST_PREVIEWS as u32, 1, ""), "Previews",
        "How many pieces are shown ahead. From the next game.";
    game.countdown = countdown, number(0, 5, 1, " s"), "Countdown",
        "Seconds before play starts or resumes. 0 is none.";
    game.ghost = ghost, Kind::Switch, "Ghost", "Shows where the piece will land.";
    game.classic_ghost = classic_ghost, Kind::Switch, "Ghost in classics",
        "The same, in the four classics that start without one.";
    game.grid = grid, Kind::Switch, "Grid", "Marks the cells of the well.";
    game.classic_grid = classic_grid, Kind::Switch, "Grid in classics",
        "The same, in the classic that has one.";
    game.stripes = stripes, Kind::Switch, "Stripes", "Shades every other column.";
    game.falling = smooth, Kind::Words(&["stepped", "smooth"]), "Falling",
        "Whether a piece jumps or glides from row to row in the window.";

    game.finesse = finesse, Kind::Switch, "Finesse faults",
        "Counts, as you play, the pieces that took more presses than they needed.";
    look.theme = theme, Kind::Words(&["dark", "light", "high contrast"]), "Theme",
        "Classics keep their own colours, except under high contrast.";
    look.palette = palette, Kind::Words(&["standard", "red-green", "blue-yellow"]), "Palette",
        "Piece colours that stay apart with either kind of colour blindness.";
    look.marks = marks, Kind::Switch, "Marks on pieces",
        "Gives each kind of piece a mark, so that none depends on its hue.";
    look.monochrome = monochrome, Kind::Switch, "Monochrome",
        "A plain piece on a grey stack, in every mode.";
    look.reduced_motion = reduced_motion, Kind::Switch, "Reduced motion",
        "No trails, flashes, gliding or moving backgrounds.";
    window.full_screen = display.full_screen, Kind::Switch, "Full screen", "Fills the screen.";
    window.vsync = display.vsync, Kind::Switch, "Vsync",
        "Off shows input a little sooner, and may tear. The window reopens.";
    window.frame_cap = display.frame_cap, number(30, 1000, 30, " fps"), "Frame cap",
        "The most frames a second while vsync is off.";
    terminal.colours = display.colours, Kind::Words(&["auto", "true", "256", "16", "none"]),
        "Terminal colours", "Auto follows COLORTERM, TERM and NO_COLOR.";
    terminal.ascii = display.ascii, Kind::Switch, "Plain ASCII",
        "Draws with no other characters.";

    sound.music = music, Kind::Switch, "Music", "Plays during a game.";
    sound.music_volume = music_volume, number(0, 100, 5, "%"), "Music volume", "How loud the music is.";
    sound.effects = effects, Kind::Switch, "Effects", "Sounds for moves, drops and clears.";
    sound.effects_volume = effects_volume, number(0, 100, 5, "%"), "Effects volume",
        "How loud the effects are.";

    controls.classic_keys = classic_keys, Kind::Switch, "Classics' own keys",
        "A classic lays its own keys over yours.";
    controls.mouse = mouse, Kind::Switch, "Play by mouse",
        "Click the well and the piece follows the pointer. A click drops, the wheel turns, the right button holds.";

    touch.controls = touch.gestures, Kind::Words(&["buttons", "gestures"]), "Controls",
        "Gestures: drag to move or soft-drop, tap to turn, flick down to drop, swipe up to hold.";
    touch.left_handed = touch.left_handed, Kind::Switch, "Left-handed buttons",
        "The right thumb moves, and the left one turns and drops.";
    touch.sensitivity = touch.sensitivity, number(1, 10, 1, ""), "Gesture sensitivity",
        "Higher takes a shorter drag for each column or row.";
};
