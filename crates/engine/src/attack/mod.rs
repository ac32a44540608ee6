//! The rows that a clear sends. The game and the bot both ask here.

mod logarithm;

use self::logarithm::{Logarithms, ONE};
use crate::table::Table;
use crate::time::{MS, Micros, SECOND};
use crate::{Clear, Spin};

static COMBO_FLOORS: Logarithms = Logarithms::new(125);
static CHAIN_LEVELS: Logarithms = Logarithms::new(80);

/// The multiplier is counted in millionths.
const UNIT: u64 = 1_000_000;
const HIGHEST_MULTIPLIER: u64 = 100 * UNIT;
/// This fills any well, and is the most that one [`Input::Garbage`](crate::Input::Garbage) holds.
const LARGEST_PART: u64 = u8::MAX as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum AttackStyle {
    None,
    /// Combos add rows from a table, and an all clear replaces the whole attack.
    Standard,
    /// Combos multiply, and back-to-back builds a surge that is sent when it breaks.
    Charging,
    /// Combos multiply, and back-to-back adds more the longer it has lasted.
    Chaining,
}

/// The runs that one lock hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Streak {
    /// Pieces in a row that cleared.
    pub combo: u32,
    /// Difficult clears with no other clear between.
    pub difficult: u32,
}

/// How clears become rows of garbage.
///
/// ```
/// use fourfall_engine::{Attack, Clear, Streak};
///
/// let mut single = Clear::default();
/// single.lines = 1;
///
/// // Six difficult clears have built a surge of five rows, which a plain clear sets off.
/// let mut streak = Streak { combo: 0, difficult: 6 };
/// assert_eq!(Attack::CHARGING.surge(streak, 0), 5);
/// assert_eq!(Attack::CHARGING.parts(&single, &mut streak, 0), [2, 2, 1, 0, 0]);
/// assert_eq!(streak, Streak { combo: 1, difficult: 0 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attack {
    pub(crate) style: AttackStyle,
    /// These three start at one line.
    pub(crate) lines: Table,
    pub(crate) mini: Table,
    pub(crate) spin: Table,
    /// By combo count, from 0.
    pub(crate) combo: Table,
    pub(crate) back_to_back: u32,
    pub(crate) all_clear: u32,
    /// The back-to-back count at which a surge begins, and its rows at that count.
    pub(crate) surge_from: u32,
    pub(crate) surge_rows: u32,
    /// Added when a difficult clear takes a row of garbage.
    pub(crate) garbage_bonus: u32,
    pub(crate) opener_pieces: u32,
    pub(crate) rises_after: Micros,
    /// In percent a minute.
    pub(crate) rise: u32,
}

impl Attack {
    /// That of [`Mode::VERSUS`](crate::Mode::VERSUS).
    pub const STANDARD: Self = Self {
        style: AttackStyle::Standard,
        lines: Table::new(&[0, 1, 2, 4, 5]),
        mini: Table::new(&[0, 1, 2, 4, 5]),
        spin: Table::new(&[2, 4, 6]),
        combo: Table::new(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
        back_to_back: 1,
        all_clear: 10,
        surge_from: 4,
        surge_rows: 4,
        garbage_bonus: 0,
        opener_pieces: 0,
        rises_after: 180 * SECOND,
        rise: 0,
    };

    /// The older attack in which combos multiply, and back-to-back grows as it lasts.
    pub const CHAINING: Self = Self {
        style: AttackStyle::Chaining,
        mini: Table::new(&[0, 1, 2, 10]),
        spin: Table::new(&[2, 4, 6, 10]),
        rise: 48,
        ..Self::STANDARD
    };

    /// The league's attack, in which combos multiply, and back-to-back builds a surge.
    pub const CHARGING: Self = Self {
        style: AttackStyle::Charging,
        all_clear: 5,
        garbage_bonus: 1,
        opener_pieces: 14,
        ..Self::CHAINING
    };

    pub(crate) const fn of_style(style: AttackStyle) -> Self {
        match style {
            AttackStyle::None => Self { style, ..Self::STANDARD },
            AttackStyle::Standard => Self::STANDARD,
            AttackStyle::Charging => Self::CHARGING,
            AttackStyle::Chaining => Self::CHAINING,
        }
    }

    /// Whether back-to-back builds a [surge](Self::surge).
    pub fn has_surge(&self) -> bool {
        self.style == AttackStyle::Charging
    }

    /// Brings `streak` up to date with a lock at `ms` on the game clock, and returns the attacks
    /// that it makes, in order: three thirds of a surge, the clear's own, and an all clear's.
    ///
    /// Only the lines, spin, garbage lines and emptiness of `clear` are read.
    #[inline]
    pub fn parts(&self, clear: &Clear, streak: &mut Streak, ms: u64) -> [u32; 5] {
        if clear.lines == 0 {
            streak.combo = 0;
            return [0; 5];
        }
        let is_difficult = clear.lines >= 4 || clear.spin != Spin::None;
        let keeps_run = is_difficult || (clear.emptied && self.has_surge());
        let surge = if keeps_run { 0 } else { self.surge(*streak, ms) };
        streak.combo = streak.combo.saturating_add(1);
        streak.difficult = if keeps_run { streak.difficult.saturating_add(1) } else { 0 };

        let rows = match self.style {
            AttackStyle::None => return [0; 5],
            AttackStyle::Standard if clear.emptied => 0,
            AttackStyle::Standard => self.added_rows(clear, *streak),
            AttackStyle::Charging | AttackStyle::Chaining => self.multiplied_rows(clear, *streak),
        };
        let bonus = if is_difficult && clear.garbage_lines > 0 { self.garbage_bonus } else { 0 };
        let main = self.whole_rows(rows, ms) + u64::from(bonus);
        let all_clear =
            if clear.emptied { self.whole_rows(u64::from(self.all_clear) * ONE, ms) } else { 0 };
        let third = (surge + 1) / 3;
        let capped = |rows: u64| rows.min(LARGEST_PART) as u32;
        [third, third, surge - 2 * third, capped(main), capped(all_clear)]
    }

    /// The rows that breaking back-to-back would send at `ms`.
    #[inline]
    pub fn surge(&self, streak: Streak, ms: u64) -> u32 {
        if !self.has_surge() || streak.difficult <= self.surge_from {
            return 0;
        }
        let rows = u64::from(streak.difficult - 1 - self.surge_from) + u64::from(self.surge_rows);
        self.whole_rows(rows * ONE, ms).min(3 * LARGEST_PART) as u32
    }

    /// Whether a part of an attack cancels as much again as it has rows. That is for the first
    /// pieces of a game, while a player has `pending` at least as many rows as they have `sent`.
    /// `piece` counts from 1.
    #[inline]
    pub fn cancels_double(&self, piece: u32, pending: u32, sent: u32) -> bool {
        piece <= self.opener_pieces && pending >= sent
    }

    #[inline]
    fn table_rows(&self, clear: &Clear) -> u64 {
        let table = match clear.spin {
            Spin::None => &self.lines,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        table.at(clear.lines - 1).into()
    }

    #[inline]
    fn added_rows(&self, clear: &Clear, streak: Streak) -> u64 {
        let back_to_back = if streak.difficult > 1 { self.back_to_back } else { 0 };
        (self.table_rows(clear) + u64::from(back_to_back + self.combo.at(streak.combo - 1))) * ONE
    }

    #[inline]
    fn multiplied_rows(&self, clear: &Clear, streak: Streak) -> u64 {
        let combo = streak.combo - 1;
        let rows = self.table_rows(clear) * ONE + self.back_to_back_rows(streak.difficult);
        let rows = rows.saturating_mul(4 + u64::from(combo)) / 4;
        if combo > 1 { rows.max(COMBO_FLOORS.at(combo)) } else { rows }
    }

    #[inline]
    fn back_to_back_rows(&self, difficult: u32) -> u64 {
        let count = difficult.saturating_sub(1);
        let units = if count == 0 {
            0
        } else if self.style == AttackStyle::Chaining && count > 1 {
            let level = CHAIN_LEVELS.at(count);
            let fraction = level % ONE;
            ONE + (level - fraction) + (ONE + fraction) / 3
        } else {
            ONE
        };
        units * u64::from(self.back_to_back)
    }

    /// Applies the multiplier that rises late in a game, and rounds down.
    #[inline]
    fn whole_rows(&self, rows: u64, ms: u64) -> u64 {
        let late_ms = ms.saturating_sub(self.rises_after / MS);
        if late_ms == 0 {
            return rows / ONE;
        }
        // One percent a minute is a sixth of a millionth in each millisecond.
        let risen = late_ms.saturating_mul(self.rise.into()) / 6;
        rows.saturating_mul((UNIT + risen).min(HIGHEST_MULTIPLIER)) / (ONE * UNIT)
    }
}
