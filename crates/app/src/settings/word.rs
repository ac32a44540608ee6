//! The settings that are one of a few words.

use fourfall_words::{Language, tr};

use super::values::{Colours, Detail, Falling, Kicks, LockResets, Randomizer, TouchControls};
use crate::sound::Track;
use crate::style::{Celebration, Palette, Skin, ThemeChoice};

/// One value of such a setting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    /// In the settings file. It never changes.
    pub(super) stored: &'static str,
    pub(crate) shown: &'static str,
}

pub(crate) trait WordSetting: Copy + PartialEq + 'static {
    /// In the order that the screen steps through them.
    const ALL: &[Self];

    fn word(self) -> Word;

    fn words() -> Vec<Word> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }
}

impl WordSetting for LockResets {
    const ALL: &[Self] = &[Self::Limited, Self::Infinite, Self::Step];

    fn word(self) -> Word {
        match self {
            Self::Limited => Word { stored: "limited", shown: tr!(value_lock_limited) },
            Self::Infinite => Word { stored: "infinite", shown: tr!(value_lock_infinite) },
            Self::Step => Word { stored: "step", shown: tr!(value_lock_step) },
        }
    }
}

impl WordSetting for Randomizer {
    const ALL: &[Self] = &[Self::Bag, Self::Uniform];

    fn word(self) -> Word {
        match self {
            Self::Bag => Word { stored: "7-bag", shown: tr!(value_pieces_bag) },
            Self::Uniform => Word { stored: "uniform", shown: tr!(value_pieces_uniform) },
        }
    }
}

impl WordSetting for Kicks {
    const ALL: &[Self] = &[Self::Srs, Self::SrsPlus];

    fn word(self) -> Word {
        match self {
            Self::Srs => Word { stored: "SRS", shown: tr!(value_kicks_srs) },
            Self::SrsPlus => Word { stored: "SRS+", shown: tr!(value_kicks_srs_plus) },
        }
    }
}

impl WordSetting for Falling {
    const ALL: &[Self] = &[Self::Stepped, Self::Smooth];

    fn word(self) -> Word {
        match self {
            Self::Stepped => Word { stored: "stepped", shown: tr!(value_falling_stepped) },
            Self::Smooth => Word { stored: "smooth", shown: tr!(value_falling_smooth) },
        }
    }
}

impl WordSetting for ThemeChoice {
    const ALL: &[Self] = &[Self::Dark, Self::Light, Self::HighContrast];

    fn word(self) -> Word {
        match self {
            Self::Dark => Word { stored: "dark", shown: tr!(value_theme_dark) },
            Self::Light => Word { stored: "light", shown: tr!(value_theme_light) },
            Self::HighContrast => {
                Word { stored: "high contrast", shown: tr!(value_theme_high_contrast) }
            }
        }
    }
}

impl WordSetting for Palette {
    const ALL: &[Self] = &[Self::Standard, Self::RedGreen, Self::BlueYellow];

    fn word(self) -> Word {
        match self {
            Self::Standard => Word { stored: "standard", shown: tr!(value_palette_standard) },
            Self::RedGreen => Word { stored: "red-green", shown: tr!(value_palette_red_green) },
            Self::BlueYellow => {
                Word { stored: "blue-yellow", shown: tr!(value_palette_blue_yellow) }
            }
        }
    }
}

impl WordSetting for Colours {
    const ALL: &[Self] = &[Self::Auto, Self::True, Self::Indexed, Self::Sixteen, Self::None];

    fn word(self) -> Word {
        match self {
            Self::Auto => Word { stored: "auto", shown: tr!(value_colours_auto) },
            Self::True => Word { stored: "true", shown: tr!(value_colours_true) },
            Self::Indexed => Word { stored: "256", shown: tr!(value_colours_indexed) },
            Self::Sixteen => Word { stored: "16", shown: tr!(value_colours_sixteen) },
            Self::None => Word { stored: "none", shown: tr!(value_colours_none) },
        }
    }
}

impl WordSetting for TouchControls {
    const ALL: &[Self] = &[Self::Buttons, Self::Gestures];

    fn word(self) -> Word {
        match self {
            Self::Buttons => Word { stored: "buttons", shown: tr!(value_touch_buttons) },
            Self::Gestures => Word { stored: "gestures", shown: tr!(value_touch_gestures) },
        }
    }
}

impl WordSetting for Detail {
    const ALL: &[Self] = &[Self::Calm, Self::Standard, Self::Full];

    fn word(self) -> Word {
        match self {
            Self::Calm => Word { stored: "calm", shown: tr!(value_detail_calm) },
            Self::Standard => Word { stored: "standard", shown: tr!(value_detail_standard) },
            Self::Full => Word { stored: "full", shown: tr!(value_detail_full) },
        }
    }
}

impl WordSetting for Celebration {
    const ALL: &[Self] = &[Self::Off, Self::Gentle, Self::Full];

    fn word(self) -> Word {
        match self {
            Self::Off => Word { stored: "off", shown: tr!(value_celebration_off) },
            Self::Gentle => Word { stored: "gentle", shown: tr!(value_celebration_gentle) },
            Self::Full => Word { stored: "full", shown: tr!(value_celebration_full) },
        }
    }
}

impl WordSetting for Skin {
    const ALL: &[Self] = &Skin::ALL;

    fn word(self) -> Word {
        match self {
            Self::Studs => Word { stored: "studs", shown: tr!(value_skin_studs) },
            Self::Smooth => Word { stored: "smooth", shown: tr!(value_skin_smooth) },
            Self::Glass => Word { stored: "glass", shown: tr!(value_skin_glass) },
            Self::Beads => Word { stored: "beads", shown: tr!(value_skin_beads) },
            Self::Neon => Word { stored: "neon", shown: tr!(value_skin_neon) },
            Self::Gems => Word { stored: "gems", shown: tr!(value_skin_gems) },
        }
    }
}

impl WordSetting for Option<Track> {
    const ALL: &[Self] = &[
        None,
        Some(Track::Drift),
        Some(Track::Clockwork),
        Some(Track::Lamplight),
        Some(Track::Daybreak),
        Some(Track::Gallop),
        Some(Track::Overdrive),
    ];

    fn word(self) -> Word {
        match self {
            None => Word { stored: "varied", shown: tr!(value_track_varied) },
            Some(Track::Drift) => Word { stored: "drift", shown: tr!(value_track_drift) },
            Some(Track::Clockwork) => {
                Word { stored: "clockwork", shown: tr!(value_track_clockwork) }
            }
            Some(Track::Lamplight) => {
                Word { stored: "lamplight", shown: tr!(value_track_lamplight) }
            }
            Some(Track::Daybreak) => Word { stored: "daybreak", shown: tr!(value_track_daybreak) },
            Some(Track::Gallop) => Word { stored: "gallop", shown: tr!(value_track_gallop) },
            Some(Track::Overdrive) => {
                Word { stored: "overdrive", shown: tr!(value_track_overdrive) }
            }
        }
    }
}

impl WordSetting for Option<Language> {
    const ALL: &[Self] = &{
        let mut all = [None; Language::ALL.len() + 1];
        let mut index = 0;
        while index < Language::ALL.len() {
            all[index + 1] = Some(Language::ALL[index]);
            index += 1;
        }
        all
    };

    fn word(self) -> Word {
        match self {
            None => Word { stored: "system", shown: tr!(value_language_system) },
            Some(language) => Word { stored: language.code(), shown: language.name() },
        }
    }
}
