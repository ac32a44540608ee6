//! Levels, and the gravity that comes with them.

use crate::time::{MS, Micros, SECOND};
use crate::{Progress, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelStyle {
    /// The mode has none.
    None,
    /// The start level throughout.
    Fixed,
    /// One more every so many lines. Level 0 never rises.
    ByLines,
    /// One more every so often.
    ByTime,
    /// Every ten lines, after a longer wait from a high start.
    Console,
    /// One more for each piece and line, in sections of 100.
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Levels {
    pub(crate) style: LevelStyle,
    pub(crate) start: u32,
    /// Where rising by lines or by time stops.
    pub(crate) top: u32,
    pub(crate) lines: u32,
    /// How long the start level lasts, and each later one.
    pub(crate) first_time: Micros,
    pub(crate) time: Micros,
}

pub(crate) const LAST_COUNTED_LEVEL: u32 = 999;

/// The lines after which the console's level first rises.
fn first_console_rise(start: u32) -> u32 {
    (10 * start + 10).min((10 * start).saturating_sub(50).max(100))
}

impl Levels {
    pub(crate) const STANDARD: Self = Self {
        style: LevelStyle::ByLines,
        start: 1,
        top: 30,
        lines: 10,
        first_time: 120 * SECOND,
        time: 30 * SECOND,
    };

    pub(crate) fn exist(&self) -> bool {
        self.style != LevelStyle::None
    }

    pub(crate) fn highest(&self) -> u32 {
        match self.style {
            LevelStyle::ByLines if self.start == 0 => 0,
            LevelStyle::ByLines | LevelStyle::ByTime => self.top,
            LevelStyle::None | LevelStyle::Fixed => self.start,
            LevelStyle::Console | LevelStyle::Counter => LAST_COUNTED_LEVEL,
        }
    }

    /// The level once `cleared` more lines, which `stats` already counts, have gone.
    pub(crate) fn after_clear(&self, stats: &Stats, cleared: u32) -> u32 {
        let start = self.start;
        match self.style {
            _ if cleared == 0 => stats.level,
            LevelStyle::ByLines => (start + stats.lines / self.lines).min(self.highest()),
            LevelStyle::Console => {
                start + (stats.lines + 10).saturating_sub(first_console_rise(start)) / 10
            }
            LevelStyle::Counter => (stats.level + cleared).min(LAST_COUNTED_LEVEL),
            LevelStyle::None | LevelStyle::Fixed | LevelStyle::ByTime => stats.level,
        }
    }

    /// When the clock alone ends this level.
    pub(crate) fn end_of(&self, level: u32) -> Option<Micros> {
        let rises = self.style == LevelStyle::ByTime && level < self.top;
        rises.then(|| self.first_time + Micros::from(level - self.start) * self.time)
    }

    pub(crate) fn after_spawn(&self, level: u32) -> u32 {
        let needs_a_clear = || level % 100 == 99 || level == LAST_COUNTED_LEVEL - 1;
        if self.style == LevelStyle::Counter && !needs_a_clear() { level + 1 } else { level }
    }

    pub(crate) fn progress(&self, stats: &Stats) -> Option<Progress> {
        let (done, total) = match self.style {
            LevelStyle::ByLines if stats.level < self.highest() => {
                (stats.lines % self.lines, self.lines)
            }
            LevelStyle::Console if stats.level == self.start => {
                (stats.lines, first_console_rise(self.start))
            }
            LevelStyle::Console => (stats.lines % 10, 10),
            LevelStyle::Counter => (stats.level % 100, 100),
            LevelStyle::None | LevelStyle::Fixed | LevelStyle::ByLines | LevelStyle::ByTime => {
                return None;
            }
        };
        Some(Progress { done: done.into(), total: total.into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    None,
    ByLevel,
    Steady(Micros),
    /// 50 ms a row faster for every 500 points.
    ByScore,
    Instant,
}

/// A steady gravity that has grown faster than this is instant.
pub(crate) const SHORTEST_FALL: Micros = MS;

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
    /// A steady gravity's time gets `growth` percent shorter with each level above `start_level`.
    pub(crate) fn speed(self, growth: u32, start_level: u32, stats: &Stats) -> Speed {
        match self {
            Self::None => Speed::Still,
            Self::Instant => Speed::Instant,
            Self::ByLevel if stats.level == 0 => Speed::Still,
            Self::ByLevel => {
                INTERVALS.get(stats.level as usize - 1).map_or(Speed::Instant, |&i| Speed::Every(i))
            }
            Self::Steady(interval) if growth == 0 => Speed::Every(interval),
            Self::Steady(mut interval) => {
                for _ in start_level..stats.level {
                    interval = interval * Micros::from(100 - growth) / 100;
                    if interval < SHORTEST_FALL {
                        return Speed::Instant;
                    }
                }
                Speed::Every(interval)
            }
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
        let counter = Levels { style: LevelStyle::Counter, ..Levels::STANDARD };
        let after = [98, 99, 100, 899, 997, 998].map(|level| counter.after_spawn(level));
        assert_eq!(after, [99, 99, 101, 899, 998, 998]);
    }

    #[test]
    fn gravity_by_score_stays_within_50_and_500_ms() {
        for (score, ms) in
            [(-900, 500), (499, 500), (500, 450), (4_499, 100), (4_500, 50), (9_000, 50)]
        {
            let mut stats = Stats::default();
            stats.score = score;
            assert_eq!(Gravity::ByScore.speed(0, 0, &stats), Speed::Every(ms * MS), "{score}");
        }
    }
}
