//! Keys, gamepads and the mouse, and what they are bound to.

mod key;
mod keymap;
mod pad;
mod strikes;
mod touch;

pub use key::{Key, KeyEvent, KeyState};
pub(crate) use key::{Labels, Nav, step_round};
pub(crate) use keymap::{Control, KeyMap};
pub(crate) use pad::Pad;
pub use pad::{PadButton, PadEvent};
pub(crate) use strikes::{Strike, Strikes};
pub(crate) use touch::{Deed, Fingers, Reading};
pub use touch::{Phase, Touch, TouchPad};

/// The mouse, over the well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    /// It moved to this many cells from the left wall.
    At(f32),
    /// The main button went down or came up.
    Main(bool),
    /// The other button went down.
    Other,
    /// The wheel turned a notch, away from the player if true.
    Wheel(bool),
}
