//! Turns a gamepad's analogue and noisy reports into clean presses and releases.

use super::key::Key;
use super::key_event::KeyState;
use super::pad_button::PadButton;
use crate::clock::Ms;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    Disconnected,
    /// How far a button is pushed, from 0 to 1.
    Moved(PadButton, f32),
}

/// The gap between these two keeps a jittering trigger from firing twice.
const PRESS_ABOVE: f32 = 0.6;
const RELEASE_BELOW: f32 = 0.3;
/// A thumb that means a diagonal closes both contacts within this time.
const DIAGONAL_GRACE: Ms = 30;

/// What a button would do if it were pressed now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadAction {
    /// It cannot be taken back, so half of a diagonal must not cause it.
    HardDrop,
    Other,
}

#[derive(Debug)]
pub(crate) struct Gamepad {
    /// The host's number for it.
    pub(crate) id: u32,
    down: Vec<PadButton>,
    /// The key that each pressed button stood for when it went down.
    pressed_as: Vec<(PadButton, Key)>,
    /// A hard drop that is held back until this time, in case it is half of a diagonal.
    delayed: Option<(PadButton, Ms)>,
}

impl Gamepad {
    pub(crate) fn new(id: u32) -> Self {
        Self { id, down: Vec::new(), pressed_as: Vec::new(), delayed: None }
    }

    /// What to report of a button that is now pushed this far.
    pub(crate) fn moved(
        &mut self,
        button: PadButton,
        depth: f32,
        action: PadAction,
        now: Ms,
    ) -> &'static [KeyState] {
        let was_down = self.down.contains(&button);
        if was_down && depth < RELEASE_BELOW {
            self.release(button)
        } else if !was_down && depth > PRESS_ABOVE {
            self.press(button, action, now)
        } else {
            &[]
        }
    }

    fn press(&mut self, button: PadButton, action: PadAction, now: Ms) -> &'static [KeyState] {
        self.down.push(button);
        if self.delayed.is_some_and(|(drop, _)| drop.diagonal_partners().contains(&button)) {
            self.delayed = None;
        }
        let partners = button.diagonal_partners();
        if action != PadAction::HardDrop || partners.is_empty() {
            return &[KeyState::Pressed];
        }
        if !partners.iter().any(|partner| self.down.contains(partner)) {
            self.delayed = Some((button, now + DIAGONAL_GRACE));
        }
        &[]
    }

    fn release(&mut self, button: PadButton) -> &'static [KeyState] {
        self.down.retain(|&down| down != button);
        if self.delayed.is_some_and(|(delayed, _)| delayed == button) {
            self.delayed = None;
            return &[KeyState::Pressed, KeyState::Released];
        }
        &[KeyState::Released]
    }

    /// The key to report for a button that stands for `key` now. A button comes up as the key that
    /// it went down as, even if the gamepad has changed hands since.
    pub(crate) fn key_for(&mut self, button: PadButton, state: KeyState, key: Key) -> Key {
        let key = match self.pressed_as.iter().position(|&(down, _)| down == button) {
            Some(index) => self.pressed_as.remove(index).1,
            None => key,
        };
        if state == KeyState::Pressed {
            self.pressed_as.push((button, key));
        }
        key
    }

    pub(crate) fn deadline(&self) -> Option<Ms> {
        self.delayed.map(|(_, due)| due)
    }

    /// The delayed hard drop, once no diagonal can follow.
    pub(crate) fn take_due(&mut self, now: Ms) -> Option<PadButton> {
        self.delayed.take_if(|(_, due)| *due <= now).map(|(button, _)| button)
    }
}
