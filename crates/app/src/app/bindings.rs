//! Which control each key has, here and now.

use fourfall_engine::{Mode, Rules};

use super::{App, Place};
use crate::Key;
use crate::input::{Control, KeyMap};
use crate::play::{Session, Task};
use crate::style::Look;

impl App {
    /// Works out the keyboard's bindings: the player's, a classic's over them, less what is idle.
    pub(super) fn refresh_keys(&mut self) {
        self.keys = match (&self.place, self.cover()) {
            (Place::Intro(session) | Place::Play(session), None) => {
                self.keys_in(session.mode(), session.game().rules())
            }
            _ => {
                let mut keys = self.settings.keys.clone();
                keys.retain(|control| {
                    !matches!(
                        control,
                        Control::Undo | Control::Redo | Control::Edit | Control::Hint
                    )
                });
                self.without_modifiers_in_use(keys)
            }
        };
    }

    pub(super) fn keys_in(&self, mode: Mode, rules: &Rules) -> KeyMap {
        let look = Look::of(mode);
        let own = if self.settings.classic_keys { look.keys } else { &[] };
        let (mut keys, study) =
            (self.settings.keys.clone(), self.session().and_then(Session::study));
        if self.is_shared() {
            // With four hands on the keyboard, a stray finger must not restart or quit.
            keys.retain(|control| control == Control::Pause);
            keys = keys.overlaid(self.settings.shared_keys.bindings());
        } else {
            keys = keys.overlaid(own);
        }
        keys.retain(|control| match control {
            Control::Play(action) | Control::Second(action) => rules.allows(action),
            Control::Undo | Control::Redo | Control::Edit => {
                study.is_some_and(|study| study.practice().is_some())
            }
            Control::Hint => {
                study.is_some_and(|study| matches!(study.task, Task::Practice(_) | Task::Puzzle(_)))
            }
            Control::Ghost => rules.has_ghost(),
            Control::Grid => look.classic_grid.is_some(),
            _ => true,
        });
        self.without_modifiers_in_use(keys)
    }

    fn without_modifiers_in_use(&self, mut keys: KeyMap) -> KeyMap {
        // Ctrl+W closes things too.
        if keys.control(Key::Char('w')).is_some() {
            keys.unbind(Key::Ctrl);
        }
        [Key::Ctrl, Key::Shift]
            .into_iter()
            .filter(|&key| !self.front.can_bind(key))
            .for_each(|key| keys.unbind(key));
        keys
    }

    pub(super) fn control(&self, key: Key) -> Option<Control> {
        match key {
            Key::Touch(action) => Some(Control::Play(action)),
            Key::Pad(_) => self.settings.pad.control(key),
            Key::SecondPad(button) => {
                let shortcut =
                    self.control(Key::Pad(button)).filter(|control| control.action().is_none());
                self.settings.second_pad.control(Key::Pad(button)).or(shortcut)
            }
            _ => self.keys.control(key),
        }
    }
}
