//! Which locks end a game.

use fourfall_engine::{Rules, Spins};
use serde::{Deserialize, Serialize};

use crate::board::{FLOOR, SPAWN_COLUMNS};
use crate::{Placement, Stack};

/// The lowest row above the well, where pieces spawn.
pub const SKYLINE: i8 = 20;

/// What ends a game, beside a blocked spawn. The default is the standard rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopOut {
    /// A piece that locks wholly at or above the [skyline](SKYLINE) does.
    pub lock_out: bool,
    /// After a lock that cleared, a blocked spawn does not, and the piece is raised until it fits.
    pub clutch: bool,
}

impl Default for TopOut {
    fn default() -> Self {
        Self { lock_out: true, clutch: false }
    }
}

impl TopOut {
    /// [`Rules`] does not tell these two, so rules with the league's spins are taken to have the
    /// league's. A wrong guess costs only a placement at the very top of the field.
    pub fn of(rules: &Rules) -> Self {
        let is_like_league = rules.spins() == Spins::All;
        Self { lock_out: !is_like_league, clutch: is_like_league }
    }

    #[inline(always)]
    pub fn locks_out(self, placement: Placement) -> bool {
        self.lock_out && placement.y >= SKYLINE && placement.lowest() >= SKYLINE
    }

    /// Whether the next piece to spawn on this stack gets a clutch.
    #[inline(always)]
    pub(crate) fn raises_spawn(self, stack: &Stack) -> bool {
        self.clutch && stack.streak.combo > 0
    }

    /// Whether the next piece, whichever it is, may well have no room to spawn.
    #[inline(always)]
    pub fn may_block_out(self, stack: &Stack) -> bool {
        let spawn = stack.board.columns[SPAWN_COLUMNS].iter().fold(0, |any, column| any | column);
        spawn & (FLOOR >> SKYLINE) != 0 && !self.raises_spawn(stack)
    }
}
