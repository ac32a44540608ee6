//! Every mode, as data. Nothing else in the engine knows one mode from another.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::dealer::Randomizer;
use crate::error::quoted;
use crate::kicks::Kicks;
use crate::piece::Turn;
use crate::rules::{Clearing, Clock, Lock, LockTest, Timing, Turns};
use crate::scoring::Scoring;
use crate::speed::{Gravity, LAST_COUNTED_LEVEL, Levels};
use crate::time::MS;
use crate::{Board, Error, Goal, LockPolicy, Piece, Rules, shapes};

/// A way to play. It parses from its name, in any letter case.
///
/// ```
/// use fourfall_engine::{Goal, Mode, Ranking};
///
/// let mode: Mode = "Sprint".parse()?;
/// assert_eq!(mode, Mode::SPRINT);
/// assert_eq!(mode.rules().goal(), Goal::Lines(40));
/// assert_eq!(mode.ranking(), Ranking::Time);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Mode(&'static Spec);

/// A group of modes that take the same [`Options`](crate::Options).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Built on the standard rules.
    Modern,
    /// The rules of a small, much-loved clone.
    Classic,
    /// The frame-by-frame rules of an old machine.
    Vintage,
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
}

struct Spec {
    name: &'static str,
    summary: &'static str,
    family: Family,
    start_levels: Option<RangeInclusive<u32>>,
    goals: &'static [u32],
    rules: Rules,
}

const STANDARD_TIMING: Timing = Timing {
    gravity: Gravity::ByLevel,
    lock: Lock::Delay(LockPolicy::Limited),
    spawn_fall: true,
    clear_delay: 200 * MS,
};

const STANDARD: Rules = Rules {
    width: 10,
    visible_rows: 20,
    headroom: 2,
    height: 40,
    shapes: &shapes::STANDARD,
    turns: Turns::All,
    kicks: Kicks::Srs,
    randomizer: Randomizer::Bag,
    previews: 5,
    hold: true,
    hard_drop: true,
    ghost_below_level: u32::MAX,
    clock: Clock::Timers(STANDARD_TIMING),
    levels: Levels::EveryTen { top: 30 },
    start_level: 1,
    clearing: Clearing::Shift,
    scoring: Scoring::Standard,
    spins: true,
    lock_test: LockTest::LockOut,
    goal: Goal::Survive,
    custom: false,
};

/// The standard rules with a fixed level and no delay after a clear.
const RACE: Rules = Rules {
    clock: Clock::Timers(Timing { clear_delay: 0, ..STANDARD_TIMING }),
    levels: Levels::Fixed,
    ..STANDARD
};

/// What the older games have in common.
const PLAIN: Rules = Rules {
    turns: Turns::Quarters,
    kicks: Kicks::None,
    randomizer: Randomizer::Uniform,
    previews: 1,
    hold: false,
    hard_drop: false,
    levels: Levels::None,
    start_level: 0,
    spins: false,
    lock_test: LockTest::None,
    ..STANDARD
};

const GRAVITY_LOCKS: Lock = Lock::WhenBlocked { soft_drop: false };
const ANY_FALL_LOCKS: Lock = Lock::WhenBlocked { soft_drop: true };

const fn plain_clock(gravity: Gravity, lock: Lock) -> Clock {
    Clock::Timers(Timing { gravity, lock, spawn_fall: false, clear_delay: 0 })
}

const fn spec(family: Family, name: &'static str, summary: &'static str, rules: Rules) -> Spec {
    Spec { name, summary, family, start_levels: None, goals: &[], rules }
}

impl Spec {
    const fn levels(self, lowest: u32, highest: u32) -> Self {
        Self { start_levels: Some(lowest..=highest), ..self }
    }

    const fn goals(self, goals: &'static [u32]) -> Self {
        Self { goals, ..self }
    }
}

impl Mode {
    /// The standard rules, faster every ten lines.
    pub const MARATHON: Self =
        Self(&spec(Family::Modern, "marathon", "Faster every ten lines", STANDARD).levels(0, 20));

    /// Forty lines against the clock.
    pub const SPRINT: Self = Self(
        &spec(
            Family::Modern,
            "sprint",
            "40 lines against the clock",
            Rules { goal: Goal::Lines(40), ..RACE },
        )
        .goals(&[20, 40, 100, 1000]),
    );

    /// Two minutes for points.
    pub const ULTRA: Self = Self(&spec(
        Family::Modern,
        "ultra",
        "Top score in two minutes",
        Rules { goal: Goal::Time(Duration::from_secs(120)), ..RACE },
    ));

    /// Ten minutes of marathon.
    pub const CHALLENGE: Self = Self(
        &spec(
            Family::Modern,
            "challenge",
            "Top score in ten minutes",
            Rules { goal: Goal::Time(Duration::from_secs(600)), ..STANDARD },
        )
        .levels(0, 20),
    );

    /// A race through garbage.
    pub const DIG: Self = Self(
        &spec(
            Family::Modern,
            "dig",
            "Race down through rubble",
            Rules { goal: Goal::Rubble(10), ..RACE },
        )
        .goals(&[10, 18, 100]),
    );

    /// Marathon with no lock delay.
    pub const MASTER: Self = Self(
        &spec(
            Family::Modern,
            "master",
            "Pieces lock as they land",
            Rules {
                clock: Clock::Timers(Timing { lock: Lock::OnTouch, ..STANDARD_TIMING }),
                levels: Levels::EveryTen { top: 15 },
                ..STANDARD
            },
        )
        .levels(1, 15),
    );

    /// Marathon with pieces of five cells.
    pub const PENTOMINO: Self = Self(
        &spec(
            Family::Modern,
            "pentomino",
            "Five cells, eighteen shapes",
            Rules {
                width: 12,
                visible_rows: 24,
                height: 44,
                shapes: &shapes::PENTOMINOES,
                kicks: Kicks::Mirrored,
                spins: false,
                ..STANDARD
            },
        )
        .levels(0, 20),
    );

    /// No gravity and no end.
    pub const ZEN: Self = Self(&spec(
        Family::Modern,
        "zen",
        "No gravity, no game over",
        Rules { levels: Levels::Fixed, start_level: 0, goal: Goal::Endless, ..STANDARD },
    ));

    /// The classic whose pieces stay rigid stones.
    pub const CASCADE: Self = Self(&spec(
        Family::Classic,
        "cascade",
        "Cut stones fall and chain",
        Rules {
            width: 8,
            visible_rows: 24,
            height: 26,
            shapes: &shapes::CASCADE,
            clock: plain_clock(Gravity::Steady(500 * MS), ANY_FALL_LOCKS),
            clearing: Clearing::Stones,
            scoring: Scoring::Flat { lock: 100, lines: [1_000, 2_500, 7_000, 18_000], bump: 0 },
            ..PLAIN
        },
    ));

    /// The classic in which a bump costs a point.
    pub const ARCADE: Self = Self(&spec(
        Family::Classic,
        "arcade",
        "Every bump costs a point",
        Rules {
            headroom: 4,
            height: 24,
            shapes: &shapes::ARCADE,
            turns: Turns::Only(Turn::Clockwise),
            previews: 0,
            clock: plain_clock(Gravity::ByScore, GRAVITY_LOCKS),
            scoring: Scoring::Flat { lock: 10, lines: [100, 250, 500, 1_000], bump: 1 },
            lock_test: LockTest::TopRow,
            ..PLAIN
        },
    ));

    /// The classic with soft colours and a steady pace.
    pub const PASTEL: Self = Self(&spec(
        Family::Classic,
        "pastel",
        "Soft colours, a point a line",
        Rules {
            headroom: 0,
            height: 20,
            shapes: &shapes::PASTEL,
            previews: 4,
            hard_drop: true,
            clock: plain_clock(Gravity::Steady(333_333), ANY_FALL_LOCKS),
            scoring: Scoring::Flat { lock: 0, lines: [1, 2, 3, 4], bump: 0 },
            ..PLAIN
        },
    ));

    /// The classic closest to the standard rules.
    pub const MINIMAL: Self = Self(
        &spec(
            Family::Classic,
            "minimal",
            "Light, spare, runs of quads",
            Rules {
                turns: Turns::Quarters,
                previews: 1,
                hold: false,
                levels: Levels::EveryTen { top: 15 },
                scoring: Scoring::WholeRun,
                spins: false,
                ..STANDARD
            },
        )
        .levels(0, 15),
    );

    /// The classic with a short well and no preview.
    pub const MONO: Self = Self(&spec(
        Family::Classic,
        "mono",
        "Black on grey, no preview",
        Rules {
            visible_rows: 16,
            headroom: 0,
            height: 16,
            shapes: &shapes::MONO,
            turns: Turns::Only(Turn::CounterClockwise),
            kicks: Kicks::Simple,
            randomizer: Randomizer::FlatThenBag,
            previews: 0,
            clock: plain_clock(Gravity::Steady(500 * MS), ANY_FALL_LOCKS),
            scoring: Scoring::Flat { lock: 0, lines: [1, 2, 3, 4], bump: 0 },
            ..PLAIN
        },
    ));

    /// The 1989 console rules.
    pub const RETRO: Self = Self(
        &spec(
            Family::Vintage,
            "retro",
            "The 1989 console rules",
            Rules {
                height: 22,
                shapes: &shapes::CONSOLE,
                randomizer: Randomizer::Reroll,
                ghost_below_level: 0,
                clock: Clock::Console,
                levels: Levels::Console,
                scoring: Scoring::Console,
                lock_test: LockTest::Overlap,
                ..PLAIN
            },
        )
        .levels(0, 19),
    );

    /// The 1998 arcade rules.
    pub const GRADE: Self = Self(&spec(
        Family::Vintage,
        "grade",
        "The 1998 arcade rules",
        Rules {
            headroom: 1,
            height: 21,
            shapes: &shapes::CABINET,
            kicks: Kicks::Cabinet,
            randomizer: Randomizer::History,
            ghost_below_level: 100,
            clock: Clock::Cabinet,
            levels: Levels::Counter,
            scoring: Scoring::Graded,
            goal: Goal::Level(LAST_COUNTED_LEVEL),
            ..PLAIN
        },
    ));

    /// Two sides that attack each other. It is played in a [`Match`](crate::Match).
    pub const VERSUS: Self = Self(&spec(
        Family::Modern,
        "versus",
        "Clears attack the other side",
        Rules { levels: Levels::Timed { top: 30 }, goal: Goal::Outlast, ..RACE },
    ));

    /// Every one-player mode, in the order of the menus: all but [`Self::VERSUS`].
    pub const ALL: &[Self] = &[
        Self::MARATHON,
        Self::SPRINT,
        Self::ULTRA,
        Self::CHALLENGE,
        Self::DIG,
        Self::MASTER,
        Self::PENTOMINO,
        Self::ZEN,
        Self::CASCADE,
        Self::ARCADE,
        Self::PASTEL,
        Self::MINIMAL,
        Self::MONO,
        Self::RETRO,
        Self::GRADE,
    ];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// A few words on what it is.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The group that it belongs to.
    pub fn family(self) -> Family {
        self.0.family
    }

    /// What its games are ranked by.
    pub fn ranking(self) -> Ranking {
        match self.rules().goal {
            Goal::Survive | Goal::Time(_) => Ranking::Score,
            Goal::Lines(_) | Goal::Rubble(_) => Ranking::Time,
            Goal::Endless => Ranking::Lines,
            Goal::Level(_) => Ranking::Grade,
            Goal::Outlast => Ranking::Wins,
        }
    }

    /// Its rules with no option changed.
    pub fn rules(self) -> &'static Rules {
        &self.0.rules
    }

    /// The start levels to choose from, if there is a choice.
    pub fn start_levels(self) -> Option<RangeInclusive<u32>> {
        self.0.start_levels.clone()
    }

    /// The numbers of lines or of garbage rows to choose from, if there is a choice.
    pub fn goals(self) -> &'static [u32] {
        self.0.goals
    }

    /// Reads a start board, written as [`Board`] displays.
    pub fn parse_board(self, text: &str) -> Result<Board, Error> {
        self.rules().empty_board().filled_from(text, self.rules().pieces())
    }

    /// Reads up to 100,000 piece letters. Spaces and commas between them are ignored.
    pub fn parse_queue(self, text: &str) -> Result<Vec<Piece>, Error> {
        const LONGEST: usize = 100_000;
        let pieces = self.rules().pieces();
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        if letters.clone().nth(LONGEST).is_some() {
            return Err(Error::Queue(format!("it is longer than the limit of {LONGEST} pieces")));
        }
        let unknown = |letter: char| {
            Error::Queue(format!("{letter:?} is not a piece; use {}", Piece::letters(pieces)))
        };
        letters
            .map(|letter| Piece::from_letter(pieces, letter).ok_or_else(|| unknown(letter)))
            .collect()
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let modes = || Self::ALL.iter().copied().chain([Self::VERSUS]);
        if let Some(mode) = modes().find(|mode| mode.name().eq_ignore_ascii_case(name.trim())) {
            return Ok(mode);
        }
        let names: Vec<_> = modes().map(Self::name).collect();
        Err(Error::Mode(format!("unknown mode {}; use {}", quoted(name), names.join(", "))))
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Mode {}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mode({self})")
    }
}
