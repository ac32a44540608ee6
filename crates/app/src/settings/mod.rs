//! What the player has chosen, and the files that keep it.

mod choice;
mod choices;
mod fields;
mod kind;
mod maps;
mod reading;
mod store;
mod writing;

pub(crate) use choice::Choice;
pub(crate) use choices::{Choices, Feat};
pub(crate) use fields::{Field, Page, fields};
use fourfall_engine::{Handling, LockPolicy, Pieces, SoftDrop};
pub(crate) use maps::Map;
pub use store::{Change, File, Stored};

use crate::input::KeyMap;
use crate::style::{Palette, ThemeChoice};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) keys: KeyMap,
    pub(crate) pad: KeyMap,
    /// These three are for two players at once.
    pub(crate) shared_keys: KeyMap,
    pub(crate) second_pad: KeyMap,
    pub(crate) second_handling: Handling,
    pub(crate) classic_keys: bool,
    pub(crate) mouse: bool,
    pub(crate) touch: TouchSettings,
    pub(crate) handling: Handling,
    pub(crate) lock: LockPolicy,
    pub(crate) pieces: Pieces,
    pub(crate) srs_plus: bool,
    pub(crate) previews: u8,
    /// Seconds.
    pub(crate) countdown: u8,
    pub(crate) finesse: bool,
    pub(crate) ghost: bool,
    pub(crate) classic_ghost: bool,
    pub(crate) stripes: bool,
    pub(crate) grid: bool,
    pub(crate) classic_grid: bool,
    pub(crate) smooth: bool,
    pub(crate) theme: ThemeChoice,
    pub(crate) palette: Palette,
    pub(crate) marks: bool,
    pub(crate) monochrome: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) display: Display,
    pub(crate) music: bool,
    pub(crate) music_volume: u8,
    pub(crate) effects: bool,
    pub(crate) effects_volume: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TouchSettings {
    pub(crate) gestures: bool,
    pub(crate) left_handed: bool,
    sensitivity: u8,
}

impl TouchSettings {
    /// The pixels of drag for a column or row, if gestures are on. By default it is a phone's cell.
    pub(crate) fn step(self) -> Option<f32> {
        self.gestures.then(|| 41.0 - 3.0 * f32::from(self.sensitivity))
    }
}

/// The settings that a front end applies itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub full_screen: bool,
    pub vsync: bool,
    /// Frames a second, while vsync is off.
    pub frame_cap: u16,
    pub colours: Colours,
    pub ascii: bool,
}

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// As its environment says.
    Auto,
    True,
    Indexed,
    Sixteen,
    None,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            keys: KeyMap::arrows(),
            pad: KeyMap::gamepad(),
            shared_keys: KeyMap::shared(),
            second_pad: KeyMap::second_gamepad(),
            second_handling: Handling::default(),
            classic_keys: true,
            mouse: true,
            touch: TouchSettings { gestures: false, left_handed: false, sensitivity: 5 },
            handling: Handling::default(),
            lock: LockPolicy::Limited,
            pieces: Pieces::Bag,
            srs_plus: false,
            previews: 5,
            countdown: 3,
            finesse: true,
            ghost: true,
            classic_ghost: false,
            stripes: false,
            grid: true,
            classic_grid: true,
            smooth: true,
            theme: ThemeChoice::Dark,
            palette: Palette::Standard,
            marks: false,
            monochrome: false,
            reduced_motion: false,
            display: Display {
                full_screen: false,
                vsync: true,
                frame_cap: 240,
                colours: Colours::Auto,
                ascii: false,
            },
            music: true,
            music_volume: 60,
            effects: true,
            effects_volume: 80,
        }
    }
}

impl Settings {
    pub(crate) fn use_fast_handling(&mut self) {
        self.handling.das = 100;
        self.handling.arr = 0;
        self.handling.soft_drop = SoftDrop::Instant;
        self.smooth = false;
    }

    pub(crate) fn use_default_handling(&mut self) {
        let Self { handling, smooth, .. } = Self::default();
        (self.handling, self.smooth) = (handling, smooth);
    }
}
