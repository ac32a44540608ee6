//! Levels, and the gravity that comes with them.

use crate::time::{MS, Micros, SECOND};
use crate::{Progress, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Levels {
    /// The mode has none.
    None,
    /// The start level throughout.
    Fixed,
    /// One more every ten lines. Level 0 never rises.
    EveryTen { top: u32 },
    /// Every ten lines, after a longer wait from a high start.
    Console,
    /// One more for each piece and line, in sections of 100.
    Counter,
    /// Level 2 after two minutes, and one more every half minute.
    Timed { top: u32 },
}

pub(crate) const LAST_COUNTED_LEVEL: u32 = 999;

/// The lines after which the console's level first rises.
fn first_console_rise(start: u32) -> u32 {
    (10 * start + 10).min((10 * start).saturating_sub(50).max(100))
}

impl Levels {
    /// The level once `cleared` more lines, which `stats` already counts, have gone.
    pub(crate) fn after_clear(self, start: u32, stats: &Stats, cleared: u32) -> u32 {
        match self {
            Self::EveryTen { top } if start > 0 => (start + stats.lines / 10).min(top),
            Self::Console => {
                start + (stats.lines + 10).saturating_sub(first_console_rise(start)) / 10
            }
            Self::Counter => (stats.level + cleared).min(LAST_COUNTED_LEVEL),
            Self::Timed { .. } => stats.level,
            Self::None | Self::Fixed | Self::EveryTen { .. } => start,
        }
    }

    /// When the clock alone ends this level.
    pub(crate) fn end_of(self, level: u32) -> Option<Micros> {
        match self {
            Self::Timed { top } if level < top => Some((90 + 30 * Micros::from(level)) * SECOND),
            _ => None,
        }
    }

    pub(crate) fn after_spawn(self, level: u32) -> u32 {
        let needs_a_clear = level % 100 == 99 || level == LAST_COUNTED_LEVEL - 1;
        if self == Self::Counter && !needs_a_clear { level + 1 } else { level }
    }

    pub(crate) fn progress(self, start: u32, stats: &Stats) -> Option<Progress> {
        let (done, total) = match self {
            Self::EveryTen { top } if (1..top).contains(&stats.level) => (stats.lines % 10, 10),
            Self::Console if stats.level == start => (stats.lines, first_console_rise(start)),
            Self::Console => (stats.lines % 10, 10),
            Self::Counter => (stats.level % 100, 100),
            Self::None | Self::Fixed | Self::EveryTen { .. } | Self::Timed { .. } => return None,
        };
        Some(Progress { done: done.into(), total: total.into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    ByLevel,
    Steady(Micros),
    /// 50 ms a row faster for every 500 points.
    ByScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    Still,
    Every(Micros),
    Instant,
}

/// (0.8 − 0.007 × (level − 1))^(level − 1) seconds, for levels 1 to 19.
const INTERVALS: [Micros; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

impl Gravity {
    pub(crate) fn speed(self, stats: &Stats) -> Speed {
        match self {
            Self::ByLevel if stats.level == 0 => Speed::Still,
            Self::ByLevel => {
                INTERVALS.get(stats.level as usize - 1).map_or(Speed::Instant, |&i| Speed::Every(i))
            }
            Self::Steady(interval) => Speed::Every(interval),
            Self::ByScore => {
                Speed::Every((500 - 50 * (stats.score / 500).clamp(0, 9)) as Micros * MS)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spawn_never_passes_a_hundred_or_998() {
        let after = [98, 99, 100, 899, 997, 998].map(|level| Levels::Counter.after_spawn(level));
        assert_eq!(after, [99, 99, 101, 899, 998, 998]);
    }

    #[test]
    fn gravity_by_score_stays_within_50_and_500_ms() {
        for (score, ms) in
            [(-900, 500), (499, 500), (500, 450), (4_499, 100), (4_500, 50), (9_000, 50)]
        {
            let mut stats = Stats::default();
            stats.score = score;
            assert_eq!(Gravity::ByScore.speed(&stats), Speed::Every(ms * MS), "{score}");
        }
    }
}
