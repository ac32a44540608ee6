use std::fmt;
use std::time::Duration;

use crate::{Cells, Rows, Tile};

/// Something that happened, for views and sound to show.
///
/// ```
/// use fourfall_engine::{Action, EventKind, Game, Input, Mode, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::MARATHON))?;
/// let events = game.input(250, Input::Press(Action::Right));
///
/// assert_eq!(events[0].kind, EventKind::Shifted);
/// assert_eq!(events[0].time.as_millis(), 250);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// When, on the game clock.
    pub time: Duration,
    /// What.
    pub kind: EventKind,
}

/// What happened. Falls by gravity or soft drop are not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A piece entered the field.
    Spawned(Tile),
    /// The piece moved one column.
    Shifted,
    /// A press met a wall or the stack for the first time, at a cost of this many points.
    Bumped(u32),
    /// The piece turned.
    Turned,
    /// The piece went into hold.
    Held,
    /// The piece is about to lock, after a hard drop of this many rows.
    HardDropped(i8),
    /// The piece joined the stack in these cells.
    Locked(Tile, Cells),
    /// A lock or a cascade cleared lines or spun.
    Cleared(Clear),
    /// Full rows went, and those above shifted down.
    Collapsed(Rows),
    /// Full rows went and left their space empty, for stones to fall into.
    Erased(Rows),
    /// A clear raised the level to this.
    LevelUp(u32),
    /// This many rows of attack were left after cancelling pending rows, and go to the opponent.
    Sent(u32),
    /// An attack of this many rows arrived, and is pending.
    Received(u32),
    /// This many rows of garbage rose from the floor.
    Raised(u32),
    /// Topping out emptied the field, and the game goes on.
    Wiped,
    /// The game is over.
    Ended(Ending),
}

/// A clear, or a spin that cleared nothing.
///
/// ```
/// use fourfall_engine::{Action, Clear, EventKind, Game, Input, Mode, Piece, Setup};
///
/// let mut setup = Setup::new(Mode::MARATHON);
/// setup.queue = vec![Piece::O];
/// setup.board = Some(setup.mode.parse_board("X........./XXXX..XXXX/XXXX..XXXX")?);
/// let mut game = Game::new(&setup)?;
///
/// let events = game.input(0, Input::Press(Action::HardDrop));
/// let clear = events.iter().find_map(|event| match event.kind {
///     EventKind::Cleared(clear) => Some(clear),
///     _ => None,
/// });
/// // At level 1, two lines score 300 and send one row.
/// let Clear { lines, points, attack, .. } = clear.unwrap();
/// assert_eq!((lines, points, attack), (2, 300, 1));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The lines cleared.
    pub lines: u32,
    /// Those of them that held garbage.
    pub garbage_lines: u32,
    /// Whether the piece spun.
    pub spin: Spin,
    /// All that it scored, drop points aside.
    pub points: u64,
    /// How many difficult clears came straight before this difficult one.
    pub back_to_back: u32,
    /// How many pieces in a row cleared before this one, where combos count.
    pub combo: u32,
    /// How many clears the same piece set off before this one.
    pub chain: u32,
    /// Whether it left the field empty.
    pub emptied: bool,
    /// Its rows of attack, before cancelling.
    pub attack: u32,
    /// Those of them that came from breaking back-to-back.
    pub surge: u32,
}

/// Whether a piece was turned into its place. It displays as `none`, `mini` or `full`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// With three corners filled, but not both beside its point. Under [`Spins::All`](crate::Spins),
    /// also any piece that cannot move.
    Mini,
    /// With both corners beside its point filled, or by the farthest kick.
    Full,
}

impl fmt::Display for Spin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Mini => "mini",
            Self::Full => "full",
        })
    }
}

/// How a game ended. It displays as its name in the rules, such as `block-out`.
///
/// ```
/// use fourfall_engine::{Ending, Game, Input, Mode, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::SPRINT))?;
/// game.input(0, Input::Stop);
/// assert_eq!(game.ending(), Some(Ending::Abandoned));
///
/// // Zen has no other end, so stopping finishes it.
/// let mut game = Game::new(&Setup::new(Mode::ZEN))?;
/// game.input(0, Input::Stop);
/// assert_eq!(game.ending(), Some(Ending::Finished));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The goal was reached, the queue ended, or the player stopped a game that has no other end.
    Finished,
    /// A piece spawned into the stack.
    BlockOut,
    /// A piece locked wholly above the well.
    LockOut,
    /// The stack reached the top.
    TopOut,
    /// Garbage pushed the stack out of the field.
    Overflow,
    /// The player gave up.
    Abandoned,
    /// A limit or the last piece came before the goal, or a clear was of a kind that is not allowed.
    Missed,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Finished => "finished",
            Self::BlockOut => "block-out",
            Self::LockOut => "lock-out",
            Self::TopOut => "top-out",
            Self::Overflow => "overflow",
            Self::Abandoned => "abandoned",
            Self::Missed => "missed",
        })
    }
}
