use crate::Handling;

/// Something that a player does to the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Action {
    /// Shift one column left, and repeat while held.
    Left,
    /// Shift one column right, and repeat while held.
    Right,
    /// Fall one row, and repeat while held.
    SoftDrop,
    /// Fall to rest and lock.
    HardDrop,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn counter-clockwise.
    CounterClockwise,
    /// A half turn.
    HalfTurn,
    /// Swap with the held piece.
    Hold,
}

impl Action {
    /// Every action.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::CounterClockwise,
        Self::HalfTurn,
        Self::Hold,
    ];

    /// The columns that a shift moves by.
    pub(crate) fn dx(self) -> Option<i8> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

/// Anything from outside that changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key goes down. If the action is already held, this is a fresh press.
    Press(Action),
    /// The action's last key comes up.
    Release(Action),
    /// Every key comes up.
    ReleaseAll,
    /// A shift was held through a countdown, and repeats at once. Other actions are ignored.
    Charge(Action),
    /// The player changes their handling. Values out of range become the nearest in range.
    Handling(Handling),
    /// An opponent's attack of this many rows arrives.
    Garbage(u8),
    /// The player ends the game.
    Stop,
}
