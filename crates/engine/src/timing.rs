//! When a piece moves and locks.

use crate::speed::Gravity;
use crate::time::{MS, Micros};

/// What moves the piece, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// Microsecond timers, with the player's handling.
    Timers,
    /// The frames of the 1989 console.
    Console,
    /// The frames of the 1998 arcade cabinet.
    Cabinet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    pub(crate) gravity: Gravity,
    /// The percent by which each level shortens a steady gravity's time.
    pub(crate) gravity_growth: u32,
    /// A piece falls one row as it spawns.
    pub(crate) spawn_fall: bool,
    pub(crate) lock: Lock,
    /// These two hold up to level 15, and then shrink.
    pub(crate) lock_delay: Micros,
    pub(crate) lock_resets: u32,
    pub(crate) entry_delay: Micros,
    pub(crate) clear_delay: Micros,
}

impl Timing {
    pub(crate) const STANDARD: Self = Self {
        gravity: Gravity::ByLevel,
        gravity_growth: 0,
        spawn_fall: true,
        lock: Lock::Delay(LockPolicy::Limited),
        lock_delay: 500 * MS,
        lock_resets: 15,
        entry_delay: 0,
        clear_delay: 200 * MS,
    };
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
