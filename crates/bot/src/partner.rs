//! The computer's strength and its speed, which are set apart.

use std::ops::{Add, RangeInclusive};

use fourfall_engine::{Attack, Game, Handling, SoftDrop};

use crate::Level;

/// A piece's time has room for this many taps, and the pause before them.
const TAPS_IN_A_PIECE: u64 = 7;
/// Each step of a match's handicap changes the speed by this many percent, and the attack for each
/// piece by as many again.
const PERCENT_PER_STEP: u64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partner {
    pub level: Level,
    /// In pieces in 100 seconds, within [`Partner::SPEEDS`].
    pub speed: u32,
}

/// What a player did over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub pieces: u64,
    /// In rows.
    pub attack: u64,
    pub ms: u64,
}

impl Form {
    pub fn of(game: &Game) -> Self {
        let stats = game.stats();
        Self {
            pieces: stats.pieces.into(),
            attack: stats.attack.into(),
            ms: game.time().as_millis() as u64,
        }
    }
}

impl Add for Form {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            pieces: self.pieces + other.pieces,
            attack: self.attack + other.attack,
            ms: self.ms + other.ms,
        }
    }
}

/// At the level's usual speed.
impl From<Level> for Partner {
    fn from(level: Level) -> Self {
        Self { level, speed: level.skill().speed }
    }
}

impl Level {
    /// That of the [`Partner`] at its usual speed.
    pub fn handling(self) -> Handling {
        Partner::from(self).handling()
    }
}

impl Partner {
    pub const SPEEDS: RangeInclusive<u32> = 25..=600;
    /// The most steps by which a matched partner is made weaker or stronger than the player's form.
    pub const MOST_STEPS: i32 = 20;

    /// The one that plays most like this, and is then made stronger or weaker by `steps`. A step up
    /// after each of the player's wins, and down after each loss, keeps their wins near half.
    pub fn matching(form: Form, steps: i32, attack: &Attack) -> Self {
        let scaled = |value: u64| {
            (0..steps.unsigned_abs().min(Self::MOST_STEPS as u32)).fold(value, |value, _| {
                match steps {
                    0.. => value * (100 + PERCENT_PER_STEP) / 100,
                    _ => value * 100 / (100 + PERCENT_PER_STEP),
                }
            })
        };
        // In thousandths of our units, so that the steps lose little to rounding.
        let speed = scaled(form.pieces * 100_000_000 / form.ms.max(1)) / 1_000;
        let weakest = 1_000 * u64::from(Self::from(Level::ALL[0]).attack_in_100_pieces(attack));
        let rows = scaled((form.attack * 100_000 / form.pieces.max(1)).max(weakest)) / 1_000;
        let rows_of = |level| u64::from(Self::from(level).attack_in_100_pieces(attack));
        let level = Level::ALL.into_iter().min_by_key(|&level| rows_of(level).abs_diff(rows));
        let level = level.unwrap_or(Level::ALL[0]);
        // The levels are far apart, so speed makes up for some of the difference.
        let speed = (speed * rows / rows_of(level)).clamp(speed * 4 / 5, speed * 5 / 4);
        let (slowest, fastest) = Self::SPEEDS.into_inner();
        Self { level, speed: speed.clamp(slowest.into(), fastest.into()) as u32 }
    }

    /// The rows that it sends in a minute, under rules with this attack.
    pub fn attack_per_minute(self, attack: &Attack) -> u32 {
        (self.attack_in_100_pieces(attack) * self.speed * 60 + 5_000) / 10_000
    }

    /// The handling to start its game with. It can play with any other.
    pub fn handling(self) -> Handling {
        let tap_ms = self.tap_ms() as u16;
        let mut handling = Handling::default();
        handling.das = tap_ms;
        handling.arr = tap_ms / 4;
        handling.drop_guard = 0;
        handling.soft_drop = if tap_ms < 50 { SoftDrop::Instant } else { SoftDrop::Times(80) };
        handling
    }

    pub(crate) fn piece_ms(self) -> u64 {
        100_000 / u64::from(self.speed.max(1))
    }

    /// The usual time from one key to the next.
    pub(crate) fn tap_ms(self) -> u64 {
        (self.piece_ms() / TAPS_IN_A_PIECE).min(360)
    }

    fn attack_in_100_pieces(self, attack: &Attack) -> u32 {
        self.level.skill().attack[usize::from(attack.has_surge())]
    }
}
