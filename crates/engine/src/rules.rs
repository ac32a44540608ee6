use std::time::Duration;

use crate::dealer::Randomizer;
use crate::kicks::Kicks;
use crate::piece::Turn;
use crate::scoring::Scoring;
use crate::shapes::Shape;
use crate::speed::{Gravity, Levels};
use crate::time::Micros;
use crate::{Action, Board, Cells, Piece};

/// What a game is played by: a mode with its options applied.
///
/// ```
/// use fourfall_engine::{Action, Mode};
///
/// let rules = Mode::MARATHON.rules();
/// assert_eq!((rules.width(), rules.visible_rows()), (10, 20));
/// assert!(rules.allows(Action::Hold));
/// assert!(!Mode::RETRO.rules().allows(Action::Hold));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) width: i8,
    pub(crate) visible_rows: i8,
    /// Rows drawn above the visible ones.
    pub(crate) headroom: i8,
    pub(crate) height: i8,
    pub(crate) shapes: &'static [Shape],
    pub(crate) turns: Turns,
    pub(crate) kicks: Kicks,
    pub(crate) randomizer: Randomizer,
    pub(crate) previews: u8,
    pub(crate) hold: bool,
    pub(crate) hard_drop: bool,
    /// The ghost is shown only below this level.
    pub(crate) ghost_below_level: u32,
    pub(crate) clock: Clock,
    pub(crate) levels: Levels,
    pub(crate) start_level: u32,
    pub(crate) clearing: Clearing,
    pub(crate) scoring: Scoring,
    pub(crate) spins: bool,
    pub(crate) lock_test: LockTest,
    pub(crate) goal: Goal,
    pub(crate) custom: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turns {
    All,
    Quarters,
    Only(Turn),
}

/// What moves the piece, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// Microsecond timers, with the player's handling.
    Timers(Timing),
    /// The frames of the 1989 console.
    Console,
    /// The frames of the 1998 arcade cabinet.
    Cabinet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    pub(crate) gravity: Gravity,
    pub(crate) lock: Lock,
    /// A piece falls one row as it spawns.
    pub(crate) spawn_fall: bool,
    pub(crate) clear_delay: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    Delay(LockPolicy),
    /// The lock timer is zero.
    OnTouch,
    /// When a gravity step is blocked, and a soft drop too if `soft_drop`.
    WhenBlocked {
        soft_drop: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clearing {
    /// The rows above shift down.
    Shift,
    /// Pieces are cut, and what is left of each falls on its own.
    Stones,
}

/// How a lock can end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockTest {
    None,
    /// The piece is wholly above the visible rows.
    LockOut,
    /// Once full rows are gone, the stack reaches the top visible row.
    TopRow,
    /// The piece overlaps the stack. Such a mode has no block-out.
    Overlap,
}

/// How often a shift or turn may restart the lock timer.
///
/// ```
/// use fourfall_engine::{Game, LockPolicy, Mode, Setup};
///
/// let mut setup = Setup::new(Mode::MARATHON);
/// setup.options.lock = LockPolicy::Manual;
/// let mut game = Game::new(&setup)?;
///
/// // The piece has long since landed, and still waits.
/// game.advance(60_000);
/// assert_eq!(game.stats().pieces, 0);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LockPolicy {
    /// Fifteen times for each new low, and fewer above level 15.
    #[default]
    Limited,
    /// Always.
    Infinite,
    /// Never.
    Step,
    /// There is no timer: a piece waits for a hard drop. This is for practice.
    Manual,
}

/// What ends a game.
///
/// ```
/// use fourfall_engine::{Game, Goal, Mode, Setup};
///
/// let game = Game::new(&Setup::new(Mode::DIG))?;
/// assert_eq!(game.rules().goal(), Goal::Rubble(10));
/// assert_eq!(game.board().stack_height(), 10);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Only topping out.
    Survive,
    /// Only the player: topping out empties the field.
    Endless,
    /// Clearing this many lines.
    Lines(u32),
    /// Clearing this many rows of garbage.
    Rubble(u32),
    /// Reaching this level.
    Level(u32),
    /// This much time.
    Time(Duration),
    /// Either side of a [`Match`](crate::Match) topping out. Clears attack the other side.
    Outlast,
}

impl Rules {
    /// The field's columns.
    pub fn width(&self) -> i8 {
        self.width
    }

    /// The rows inside the well's frame.
    pub fn visible_rows(&self) -> i8 {
        self.visible_rows
    }

    /// The rows that are drawn above the frame.
    pub fn headroom(&self) -> i8 {
        self.headroom
    }

    /// The kinds of piece that are dealt.
    pub fn pieces(&self) -> &'static [Piece] {
        &Piece::ALL[..self.shapes.len()]
    }

    /// A piece's cells where it spawns, or `None` if the mode has no such piece.
    pub fn spawn_cells(&self, piece: Piece) -> Option<Cells> {
        let shape = self.shapes.get(piece as usize)?;
        Some(shape.states[0].moved(shape.spawn.0, shape.spawn.1))
    }

    /// Whether the action does anything.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Left | Action::Right | Action::SoftDrop => true,
            Action::HardDrop => self.hard_drop,
            Action::Hold => self.hold,
            Action::Clockwise | Action::CounterClockwise | Action::HalfTurn => {
                self.turn_for(action).is_some()
            }
        }
    }

    /// Whether a piece locks the moment that it lands, so that it can never slide or spin.
    pub fn locks_on_touch(&self) -> bool {
        matches!(self.clock, Clock::Timers(Timing { lock: Lock::OnTouch, .. }))
    }

    /// Whether the two turn keys turn opposite ways.
    pub fn turns_both_ways(&self) -> bool {
        !matches!(self.turns, Turns::Only(_))
    }

    /// Whether the player's [`Handling`](crate::Handling) applies, rather than the mode's own.
    pub fn uses_handling(&self) -> bool {
        matches!(self.clock, Clock::Timers(_))
    }

    /// Whether there is a level at all.
    pub fn has_levels(&self) -> bool {
        self.levels != Levels::None
    }

    /// The level at which a game starts.
    pub fn start_level(&self) -> u32 {
        self.start_level
    }

    /// How many pieces are shown ahead.
    pub fn previews(&self) -> u8 {
        self.previews
    }

    /// Whether a ghost may be shown at the start.
    pub fn has_ghost(&self) -> bool {
        self.ghost_below_level > 0
    }

    /// Whether a T can spin.
    pub fn has_spins(&self) -> bool {
        self.spins
    }

    /// What ends the game.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether the player changed a rule, so that the game is ranked apart.
    pub fn is_custom(&self) -> bool {
        self.custom
    }

    pub(crate) fn turn_for(&self, action: Action) -> Option<Turn> {
        match (action, self.turns) {
            (Action::Clockwise | Action::CounterClockwise, Turns::Only(turn)) => Some(turn),
            (Action::Clockwise, _) => Some(Turn::Clockwise),
            (Action::CounterClockwise, _) => Some(Turn::CounterClockwise),
            (Action::HalfTurn, Turns::All) => Some(Turn::Half),
            _ => None,
        }
    }

    pub(crate) fn empty_board(&self) -> Board {
        Board::new(self.width, self.height)
    }
}
