use crate::Handling;

/// Something that a player does to the piece.
///
/// ```
/// use fourfall_engine::{Action, Game, Input, Mode, Piece, Setup};
///
/// let mut setup = Setup::new(Mode::MARATHON);
/// setup.queue = vec![Piece::O];
/// let mut game = Game::new(&setup)?;
///
/// game.input(0, Input::Press(Action::Left));
/// game.input(0, Input::Press(Action::HardDrop));
/// assert_eq!(game.board().to_string(), "...OO...../...OO.....");
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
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
///
/// ```
/// use fourfall_engine::{Action, EventKind, Game, Input, Mode, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::VERSUS))?;
/// game.input(0, Input::Garbage(3));
/// assert_eq!(game.pending_garbage(), 3);
///
/// // After half a second, the rows rise with the next lock that clears nothing.
/// let events = game.input(500, Input::Press(Action::HardDrop));
/// assert!(events.iter().any(|event| event.kind == EventKind::Raised(3)));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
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
    /// The piece in play is being steered by a gesture, a pointer or a shortcut, so that its presses
    /// are not the player's own. It changes nothing in the game, and is there for a replay's judges.
    Assisted,
}
