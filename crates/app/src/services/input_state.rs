//! What screens may know of the player's devices.

use fourfall_engine::{Action, Seat};

use crate::clock::Ms;
use crate::input::{Key, KeyLabels, KeyMap};

pub(crate) struct InputState {
    /// The keyboard's bindings on the screen in view.
    pub(crate) keys: KeyMap,
    pub(crate) labels: KeyLabels,
    /// The keys that are down, and since when.
    pub(crate) held: Vec<(Key, Ms)>,
    pub(crate) has_focus: bool,
    /// When the player last did anything.
    pub(crate) last_used: Ms,
    /// Whether the player last used a finger.
    pub(crate) by_touch: bool,
    /// Whether the piece follows the pointer.
    pub(crate) by_mouse: bool,
    /// Whether the last button that was pressed is a gamepad's.
    pub(crate) by_gamepad: bool,
    pub(crate) has_gamepad: bool,
}

impl InputState {
    pub(super) fn new(keys: KeyMap, now: Ms) -> Self {
        Self {
            keys,
            labels: KeyLabels::default(),
            held: Vec::new(),
            has_focus: true,
            last_used: now,
            by_touch: false,
            by_mouse: false,
            by_gamepad: false,
            has_gamepad: false,
        }
    }

    pub(crate) fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|&(held, _)| held == key)
    }
}

/// An action whose key is down.
#[derive(Clone, Copy)]
pub(crate) struct HeldAction {
    pub(crate) seat: Seat,
    pub(crate) action: Action,
    pub(crate) since: Ms,
}
