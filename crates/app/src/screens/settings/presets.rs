//! The rows that replace a whole page of settings at once.

use crate::input::KeyMap;
use crate::settings::{Bindings, Page, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preset {
    DefaultKeys,
    WasdKeys,
    DefaultButtons,
    DefaultSharedKeys,
    FastHandling,
    DefaultHandling,
}

impl Preset {
    pub(super) fn of_page(page: Page) -> &'static [Self] {
        match page {
            Page::Keys => &[Self::DefaultKeys, Self::WasdKeys],
            Page::Gamepad | Page::SecondPad => &[Self::DefaultButtons],
            Page::SharedKeys(_) => &[Self::DefaultSharedKeys],
            Page::Handling => &[Self::FastHandling, Self::DefaultHandling],
            _ => &[],
        }
    }

    /// `bindings` are those of the page that it is on.
    pub(super) fn apply(self, bindings: Bindings, settings: &mut Settings) {
        match self {
            Self::DefaultKeys | Self::DefaultButtons | Self::DefaultSharedKeys => {
                *bindings.map_mut(settings) = bindings.map(&Settings::default()).clone();
            }
            Self::WasdKeys => settings.keys = KeyMap::wasd(),
            Self::FastHandling => settings.use_fast_handling(),
            Self::DefaultHandling => settings.use_default_handling(),
        }
    }
}

/// Whether the page has choices of the player's own, which no preset would bring back.
pub(super) fn has_own_choices(page: Page, bindings: Bindings, settings: &Settings) -> bool {
    let is_in_force = |preset: &Preset| {
        let mut preset_settings = settings.clone();
        preset.apply(bindings, &mut preset_settings);
        bindings.map(&preset_settings).has_same_bindings(bindings.map(settings))
            && preset_settings.handling == settings.handling
    };
    !Preset::of_page(page).iter().any(is_in_force)
}
