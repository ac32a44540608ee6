//! Every setting, and its default.

use fourfall_engine::{Goal, Handling, LockPolicy, Pieces, Rules, SoftDrop};
use fourfall_words::Language;

use crate::input::KeyMap;
use crate::sound::Track;
use crate::style::{Appearance, Switch};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) keys: KeyMap,
    pub(crate) pad: KeyMap,
    /// Both players' keys, when two share the keyboard.
    pub(crate) shared_keys: KeyMap,
    pub(crate) second_pad: KeyMap,
    pub(crate) handling: Handling,
    pub(crate) second_handling: Handling,
    /// Whether a classic's own keys are used.
    pub(crate) classic_keys: bool,
    pub(crate) mouse: bool,
    pub(crate) touch: TouchSettings,

    pub(crate) lock_resets: LockResets,
    pub(crate) randomizer: Randomizer,
    pub(crate) kicks: Kicks,
    pub(crate) previews: u8,
    /// In seconds.
    pub(crate) countdown: u8,
    /// Whether finesse faults are counted in play.
    pub(crate) finesse: bool,
    pub(crate) detail: Detail,
    pub(crate) zen_detail: Detail,
    /// Whether every stage and skin is open, whatever stars have been won.
    pub(crate) open_all: bool,
    /// Whether the keys are shown as they are pressed.
    pub(crate) show_keys: bool,
    pub(crate) ghost: bool,
    pub(crate) classic_ghost: bool,
    pub(crate) grid: bool,
    pub(crate) classic_grid: bool,
    pub(crate) stripes: bool,
    pub(crate) falling: Falling,

    /// With none, it follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) appearance: Appearance,
    pub(crate) display: Display,

    pub(crate) music: bool,
    pub(crate) music_volume: u8,
    /// With none, it follows the game.
    pub(crate) track: Option<Track>,
    pub(crate) effects: bool,
    pub(crate) effects_volume: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TouchSettings {
    pub(crate) controls: TouchControls,
    pub(crate) left_handed: bool,
    pub(super) sensitivity: u8,
}

impl TouchSettings {
    /// The pixels of drag for a column or row, if gestures are on. The default is the width of a
    /// cell on a phone.
    pub(crate) fn drag_step(self) -> Option<f32> {
        match self.controls {
            TouchControls::Buttons => None,
            TouchControls::Gestures => Some(41.0 - 3.0 * f32::from(self.sensitivity)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TouchControls {
    Buttons,
    Gestures,
}

/// The engine's lock policies that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockResets {
    Limited,
    Infinite,
    Step,
}

impl From<LockResets> for LockPolicy {
    fn from(resets: LockResets) -> Self {
        match resets {
            LockResets::Limited => Self::Limited,
            LockResets::Infinite => Self::Infinite,
            LockResets::Step => Self::Step,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomizer {
    Bag,
    Uniform,
}

impl From<Randomizer> for Pieces {
    fn from(randomizer: Randomizer) -> Self {
        match randomizer {
            Randomizer::Bag => Self::Bag,
            Randomizer::Uniform => Self::Uniform,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kicks {
    Srs,
    SrsPlus,
}

/// How many figures and how much criticism are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Calm,
    Standard,
    Full,
}

/// How a piece is drawn as it goes from row to row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Falling {
    Stepped,
    Smooth,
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
            handling: Handling::default(),
            second_handling: Handling::default(),
            classic_keys: true,
            mouse: true,
            touch: TouchSettings {
                controls: TouchControls::Buttons,
                left_handed: false,
                sensitivity: 5,
            },
            lock_resets: LockResets::Limited,
            randomizer: Randomizer::Bag,
            kicks: Kicks::Srs,
            previews: 5,
            countdown: 3,
            finesse: true,
            detail: Detail::Full,
            zen_detail: Detail::Calm,
            open_all: false,
            show_keys: false,
            ghost: true,
            classic_ghost: false,
            grid: true,
            classic_grid: true,
            stripes: false,
            falling: Falling::Smooth,
            language: None,
            appearance: Appearance::default(),
            display: Display {
                full_screen: false,
                vsync: true,
                frame_cap: 240,
                colours: Colours::Auto,
                ascii: false,
            },
            music: true,
            music_volume: 60,
            track: None,
            effects: true,
            effects_volume: 80,
        }
    }
}

impl Settings {
    pub(crate) fn detail_in(&self, rules: &Rules) -> Detail {
        if rules.goal() == Goal::Endless { self.zen_detail } else { self.detail }
    }

    pub(crate) fn shows_ghost(&self, switch: Switch) -> bool {
        match switch {
            Switch::Standard => self.ghost,
            Switch::Classic => self.classic_ghost,
        }
    }

    pub(crate) fn shows_grid(&self, switch: Switch) -> bool {
        match switch {
            Switch::Standard => self.grid,
            Switch::Classic => self.classic_grid,
        }
    }

    pub(crate) fn use_fast_handling(&mut self) {
        self.handling.das = 100;
        self.handling.arr = 0;
        self.handling.soft_drop = SoftDrop::Instant;
        self.falling = Falling::Stepped;
    }

    pub(crate) fn use_default_handling(&mut self) {
        let defaults = Self::default();
        self.handling = defaults.handling;
        self.falling = defaults.falling;
    }
}
