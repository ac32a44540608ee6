//! The mouse, over the well.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    /// It moved to this many cells from the left wall.
    Moved(f32),
    PrimaryDown,
    PrimaryUp,
    SecondaryDown,
    /// The wheel turned a notch away from the player.
    WheelUp,
    WheelDown,
}
