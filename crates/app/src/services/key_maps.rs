//! Which control each key has: the player's bindings, changed to suit the screen.

use fourfall_engine::{Mode, Rules};

use super::input_state::HeldAction;
use super::state::Services;
use crate::input::{Control, Key, KeyMap};
use crate::settings::TouchControls;
use crate::style::Look;

impl Services {
    pub(crate) fn menu_keys(&self) -> KeyMap {
        let mut keys = self.settings.keys.clone();
        keys.retain(|control| !Control::TOOLS.contains(&control));
        self.without_reserved_keys(keys)
    }

    /// For one player. `tools` says which of [`Control::TOOLS`] work there.
    pub(crate) fn game_keys(&self, mode: Mode, rules: &Rules, tools: &[Control]) -> KeyMap {
        let mut keys = self.settings.keys.clone();
        if self.settings.classic_keys {
            keys = keys.overlaid(Look::of(mode).keys);
        }
        keys.retain(|control| works_in(control, mode, rules, tools));
        self.without_reserved_keys(keys)
    }

    /// Pause is the only shortcut, so that a stray finger cannot restart or quit.
    pub(crate) fn two_player_keys(&self, mode: Mode, rules: &Rules) -> KeyMap {
        let mut keys = self.settings.keys.clone();
        keys.retain(|control| control == Control::Pause);
        keys = keys.overlaid(self.settings.shared_keys.bindings());
        keys.retain(|control| works_in(control, mode, rules, &[]));
        self.without_reserved_keys(keys)
    }

    fn without_reserved_keys(&self, mut keys: KeyMap) -> KeyMap {
        for modifier in [Key::Ctrl, Key::Shift] {
            if !self.front.can_bind(modifier) || keys.rules_out(modifier) {
                keys.unbind(modifier);
            }
        }
        keys
    }

    /// What a key or a button does now.
    pub(crate) fn control(&self, key: Key) -> Option<Control> {
        match key {
            Key::Touch(action) => Some(Control::Play(action)),
            Key::Pad(_) => self.settings.pad.control(key),
            Key::SecondPad(button) => {
                // The second gamepad has moves of its own, and the shortcuts of the first.
                let key = Key::Pad(button);
                let shortcut = self.settings.pad.control(key).filter(|it| it.action().is_none());
                self.settings.second_pad.control(key).or(shortcut)
            }
            _ => self.input.keys.control(key),
        }
    }

    pub(crate) fn held_actions(&self) -> Vec<HeldAction> {
        let mut held = Vec::new();
        for &(key, since) in &self.input.held {
            if let Some(control) = self.control(key)
                && let Some(action) = control.action()
            {
                held.push(HeldAction { seat: control.seat(), action, since });
            }
        }
        held
    }

    /// Finesse is judged only where one press of the player's is one press in the game. Gestures,
    /// the mouse and a terminal's key repeat all move the piece by many taps.
    pub(crate) fn can_judge_finesse(&self) -> bool {
        let by_gestures =
            self.input.by_touch && self.settings.touch.controls == TouchControls::Gestures;
        self.front.reports_releases() && !by_gestures && !self.input.by_mouse
    }
}

fn works_in(control: Control, mode: Mode, rules: &Rules, tools: &[Control]) -> bool {
    match control {
        Control::Play(action) | Control::Second(action) => rules.allows(action),
        Control::Ghost => rules.has_ghost(),
        Control::Grid => Look::of(mode).grid.is_some(),
        _ => tools.contains(&control) || !Control::TOOLS.contains(&control),
    }
}
