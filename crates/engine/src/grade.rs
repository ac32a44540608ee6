use std::fmt;

use crate::Stats;
use crate::speed::LAST_COUNTED_LEVEL;
use crate::time::{Micros, SECOND};

/// A rank earned by score: 9 up to 1, S1 up to S9, and GM. A better grade compares as greater.
///
/// ```
/// use fourfall_engine::{Game, Mode, Setup};
///
/// let grade = Game::new(&Setup::new(Mode::GRADE))?.grade().unwrap();
/// assert_eq!(grade.to_string(), "9");
///
/// let (next, score) = grade.next().unwrap();
/// assert_eq!((next.to_string().as_str(), score), ("8", 400));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

/// The scores for 8 to 1, S1 to S9, and GM.
const SCORES: [i64; 18] = [
    400, 800, 1_400, 2_000, 3_500, 5_500, 8_000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000,
    66_000, 82_000, 100_000, 120_000, 126_000,
];

/// A level that GM needs to be reached with a score, by a time.
struct Checkpoint {
    level: u32,
    score: i64,
    time: Micros,
}

const CHECKPOINTS: [Checkpoint; 3] = [
    Checkpoint { level: 300, score: 12_000, time: 255 * SECOND },
    Checkpoint { level: 500, score: 40_000, time: 450 * SECOND },
    Checkpoint { level: LAST_COUNTED_LEVEL, score: 126_000, time: 810 * SECOND },
];

impl Grade {
    const GRAND_MASTER: Self = Self(SCORES.len() as u8);

    /// The next grade and the score that it needs. GM needs its times as well.
    pub fn next(self) -> Option<(Self, i64)> {
        SCORES.get(usize::from(self.0)).map(|&score| (Self(self.0 + 1), score))
    }

    /// How many grades it is above 9.
    pub fn steps(self) -> u8 {
        self.0
    }

    pub(crate) fn from_steps(steps: u8) -> Self {
        Self(steps).min(Self::GRAND_MASTER)
    }

    pub(crate) fn earned(stats: &Stats, on_pace: bool) -> Self {
        if on_pace && stats.level == LAST_COUNTED_LEVEL {
            return Self::GRAND_MASTER;
        }
        let passed = SCORES.iter().filter(|&&score| stats.score >= score).count();
        Self((passed as u8).min(Self::GRAND_MASTER.0 - 1))
    }
}

/// Whether a clear from `level_before` met every checkpoint that it crossed.
pub(crate) fn keeps_pace(level_before: u32, stats: &Stats, now: Micros) -> bool {
    CHECKPOINTS
        .iter()
        .filter(|checkpoint| level_before < checkpoint.level && checkpoint.level <= stats.level)
        .all(|checkpoint| stats.score >= checkpoint.score && now <= checkpoint.time)
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..=8 => write!(f, "{}", 9 - self.0),
            9..=17 => write!(f, "S{}", self.0 - 8),
            _ => f.write_str("GM"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stats(level: u32, score: i64) -> Stats {
        let mut stats = Stats::default();
        stats.level = level;
        stats.score = score;
        stats
    }

    #[test]
    fn each_grade_starts_at_its_score() {
        let table = "400:8 800:7 1400:6 2000:5 3500:4 5500:3 8000:2 12000:1 16000:S1 22000:S2 \
                     30000:S3 40000:S4 52000:S5 66000:S6 82000:S7 100000:S8 120000:S9";
        let mut below = "9";
        for (score, name) in table.split_whitespace().filter_map(|row| row.split_once(':')) {
            let score: i64 = score.parse().unwrap();
            assert_eq!(Grade::earned(&stats(0, score - 1), true).to_string(), below);
            assert_eq!(Grade::earned(&stats(0, score), true).to_string(), name);
            below = name;
        }
    }

    #[test]
    fn grand_master_needs_the_last_level_on_pace() {
        assert_eq!(Grade::earned(&stats(998, 200_000), true).to_string(), "S9");
        assert_eq!(Grade::earned(&stats(999, 200_000), false).to_string(), "S9");
        assert_eq!(Grade::earned(&stats(999, 126_000), true).to_string(), "GM");
    }

    #[test]
    fn each_checkpoint_needs_its_score_by_its_time() {
        for (level, score, minutes, seconds) in
            [(300, 12_000, 4, 15), (500, 40_000, 7, 30), (999, 126_000, 13, 30)]
        {
            let time = (minutes * 60 + seconds) * SECOND;
            assert!(keeps_pace(level - 1, &stats(level, score), time));
            assert!(!keeps_pace(level - 1, &stats(level, score - 1), time));
            assert!(!keeps_pace(level - 1, &stats(level, score), time + 1));
            assert!(keeps_pace(level - 2, &stats(level - 1, 0), time + 1));
        }
    }
}
