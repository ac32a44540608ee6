//! What a game is played for: goals to reach, limits to stay within, and how games are ranked.

use std::time::Duration;

use crate::time::{MS, Micros};

/// What ends a game. Where a [`Sheet`](crate::Sheet) has several goals this is the chief one, and
/// [`Rules::targets`](crate::Rules::targets) has them all.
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
    /// Topping out, or a target that is none of the kinds below.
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

/// What makes one game of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// More points.
    Score,
    /// Reaching the goal sooner.
    Time,
    /// More lines.
    Lines,
    /// A higher grade, then a higher level, and then less time.
    Grade,
    /// More rounds won.
    Wins,
    /// Lasting longer.
    Survival,
}

/// Something that a goal or a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// Lines cleared.
    Lines,
    /// Rows of garbage cleared.
    Garbage,
    /// Points.
    Score,
    /// Milliseconds played.
    Time,
    /// Pieces locked.
    Pieces,
    /// Spins that cleared a line or more.
    Spins,
    /// The highest combo count.
    Combo,
    /// Clears that left the field empty.
    AllClears,
    /// The level.
    Level,
}

/// A goal to reach, or a limit at which the game ends.
///
/// ```
/// use fourfall_engine::{Measure, Sheet};
///
/// let sheet: Sheet = "base = 'sprint'\ntime_limit = '2:00'".parse()?;
/// let targets: Vec<_> =
///     sheet.rules().targets().map(|it| (it.measure, it.amount, it.is_limit)).collect();
/// assert_eq!(targets, [(Measure::Lines, 40, false), (Measure::Time, 120_000, true)]);
/// # Ok::<(), fourfall_engine::SheetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// What is counted.
    pub measure: Measure,
    /// How much of it. Never 0.
    pub amount: u64,
    /// Whether it is a limit and not a goal.
    pub is_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalsNeeded {
    All,
    Any,
}

/// Each is 0 if it is not set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goals {
    pub(crate) lines: u32,
    pub(crate) garbage: u32,
    pub(crate) score: u32,
    pub(crate) time: Micros,
    pub(crate) pieces: u32,
    pub(crate) spins: u32,
    pub(crate) combo: u32,
    pub(crate) all_clears: u32,
    pub(crate) level: u32,
    pub(crate) needed: GoalsNeeded,
    pub(crate) time_limit: Micros,
    pub(crate) piece_limit: u32,
    pub(crate) line_limit: u32,
}

impl Goals {
    pub(crate) const NONE: Self = Self {
        lines: 0,
        garbage: 0,
        score: 0,
        time: 0,
        pieces: 0,
        spins: 0,
        combo: 0,
        all_clears: 0,
        level: 0,
        needed: GoalsNeeded::All,
        time_limit: 0,
        piece_limit: 0,
        line_limit: 0,
    };

    pub(crate) fn goals(&self) -> impl Iterator<Item = Target> + use<> {
        let amounts = [
            (Measure::Lines, self.lines.into()),
            (Measure::Garbage, self.garbage.into()),
            (Measure::Score, self.score.into()),
            (Measure::Time, self.time / MS),
            (Measure::Pieces, self.pieces.into()),
            (Measure::Spins, self.spins.into()),
            (Measure::Combo, self.combo.into()),
            (Measure::AllClears, self.all_clears.into()),
            (Measure::Level, self.level.into()),
        ];
        let set = amounts.into_iter().filter(|&(_, amount)| amount > 0);
        set.map(|(measure, amount)| Target { measure, amount, is_limit: false })
    }

    pub(crate) fn limits(&self) -> impl Iterator<Item = Target> + use<> {
        let amounts = [
            (Measure::Time, self.time_limit / MS),
            (Measure::Pieces, self.piece_limit.into()),
            (Measure::Lines, self.line_limit.into()),
        ];
        let set = amounts.into_iter().filter(|&(_, amount)| amount > 0);
        set.map(|(measure, amount)| Target { measure, amount, is_limit: true })
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.goals().next().is_some()
    }

    pub(crate) fn has_goal_or_limit(&self) -> bool {
        self.has_goal() || self.limits().next().is_some()
    }
}
