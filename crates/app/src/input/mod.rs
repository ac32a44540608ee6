//! Keys, gamepads, the mouse and fingers, and what they are bound to. It knows no screen.

mod control;
mod key;
mod key_event;
mod keymap;
mod labels;
mod mouse;
mod pad;
mod pad_button;
mod repeat_detector;
mod touch;

pub(crate) use control::Control;
pub use key::Key;
pub use key_event::{KeyEvent, KeyState};
pub(crate) use key_event::{Nav, wrap_index};
pub(crate) use keymap::KeyMap;
pub(crate) use labels::KeyLabels;
pub use mouse::Mouse;
pub use pad::PadEvent;
pub(crate) use pad::{Gamepad, PadAction};
pub use pad_button::PadButton;
pub(crate) use repeat_detector::{RepeatDetector, Strike};
pub(crate) use touch::{Fingers, Gesture, TouchContext};
pub use touch::{Touch, TouchPhase};
