//! The two sides of a match, and how a round between them is decided.

use std::cmp::{Ordering, Reverse};
use std::fmt;

use crate::{Ending, Game, Goal, Ranking};

/// An endless mode has no end of its own, so a race for lines in it goes this far.
const LINES_TO_WIN: u32 = 40;

/// A side of a [`Match`](crate::Match). As a `usize`, it is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent's side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a round came out.
///
/// ```
/// use fourfall_engine::{Cause, Handling, Match, Mode, Player, Seat, Setup};
///
/// let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
/// let mut round = Match::new(&Setup::new(Mode::VERSUS), players, 0)?;
/// round.resign(Seat::Second, 3_000);
///
/// let verdict = round.verdict().unwrap();
/// assert_eq!(verdict.winner, Some(Seat::First));
/// assert_eq!((verdict.cause, verdict.ms), (Cause::Resignation, 3_000));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` is a draw.
    pub winner: Option<Seat>,
    /// What decided it.
    pub cause: Cause,
    /// When, on the game clock.
    pub ms: u64,
}

/// What decided a round. It displays as its name, such as `top-out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The loser topped out, or both sides did.
    TopOut,
    /// The winner reached the goal first, or both sides did at once.
    Finish,
    /// The winner was ahead in score, grade or lines when the loser's game was over.
    Lead,
    /// The loser gave up.
    Resignation,
    /// The loser left, crashed or broke the rules.
    Forfeit,
    /// The loser, or both sides, [missed](Ending::Missed) the goal.
    Miss,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TopOut => "top-out",
            Self::Finish => "finish",
            Self::Lead => "lead",
            Self::Resignation => "resignation",
            Self::Forfeit => "forfeit",
            Self::Miss => "miss",
        })
    }
}

impl Verdict {
    /// The verdict on two games at the close of millisecond `ms`, if it is time for one.
    pub(crate) fn decide(games: [&Game; 2], ms: u64) -> Option<Self> {
        let rules = games[0].rules();
        let ranking = rules.ranking();
        let races_for_lines = ranking == Ranking::Lines && rules.goal() == Goal::Endless;
        let over = games.map(|game| game.ending().is_some());
        let finished = games.map(|game| {
            game.ending() == Some(Ending::Finished)
                || (races_for_lines && game.stats().lines >= LINES_TO_WIN)
        });
        let missed = games.iter().any(|game| game.ending() == Some(Ending::Missed));
        // `Greater` means that the first side did better.
        let (order, cause) = match ranking {
            Ranking::Score | Ranking::Grade | Ranking::Lines if !races_for_lines => {
                let order = standing(games[0], ranking).cmp(&standing(games[1], ranking));
                // A side that is behind, or level, may catch up for as long as it lasts.
                if (!over[0] && order.is_le()) || (!over[1] && order.is_ge()) {
                    return None;
                }
                (order, Cause::Lead)
            }
            _ if finished.contains(&true) => (finished[0].cmp(&finished[1]), Cause::Finish),
            _ if missed => (over[1].cmp(&over[0]), Cause::Miss),
            _ if over.contains(&true) => (over[1].cmp(&over[0]), Cause::TopOut),
            _ => return None,
        };
        let winner = match order {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Some(Self { winner, cause, ms })
    }
}

/// The lines, the score or, where there are grades, the grade, the level and the time at the goal.
fn standing(game: &Game, ranking: Ranking) -> impl Ord {
    if ranking == Ranking::Lines {
        return (game.stats().lines.into(), 0, None);
    }
    let Some(grade) = game.grade() else { return (game.stats().score, 0, None) };
    let finished_at = (game.ending() == Some(Ending::Finished)).then(|| Reverse(game.time()));
    (grade.steps().into(), game.stats().level, finished_at)
}
