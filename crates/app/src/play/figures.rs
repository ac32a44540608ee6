//! The figures of the panel and the results.

use fourfall_engine::{Game, Goal, Progress};

use crate::text::{clock, number};

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub label: &'static str,
    pub value: String,
    /// A small line under the value.
    pub note: Option<String>,
    /// How full its bar is, from 0 to 1.
    pub bar: Option<f32>,
}

impl Readout {
    /// Its label, for a narrow place.
    pub fn brief(&self) -> &'static str {
        match self.label {
            "Pieces / s" => "PPS",
            "Attack" => "Atk",
            "Lines left" | "Rubble left" => "Left",
            "Worst drought" => "Drought",
            label => label,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Score,
    ScoreAsLines,
    Level,
    Lines,
    RowsLeft,
    Time,
    TimeLeft,
    Grade,
    Pieces,
    Pace,
    KeysAPiece,
    Attack,
    QuadRate,
    Drought,
    WorstDrought,
    BestChain,
}

pub(super) fn fraction(progress: Progress) -> f32 {
    progress.done as f32 / progress.total as f32
}

fn ratio(count: u32, of: f64) -> f64 {
    if of > 0.0 { f64::from(count) / of } else { 0.0 }
}

impl Figure {
    /// The figures at the left and right of a mode that names none. The first at the right leads.
    pub(super) fn for_goal(goal: Goal) -> (&'static [Self], &'static [Self]) {
        use Figure::*;
        match goal {
            Goal::Lines(_) | Goal::Rubble(_) => (&[RowsLeft, Pieces], &[Time, Pace]),
            Goal::Time(_) => (&[TimeLeft, Level, Lines], &[Score, Pace]),
            Goal::Level(_) => (&[Level, Lines, Time], &[Grade, Score]),
            Goal::Outlast => (&[Lines, Time], &[Attack, Pace]),
            Goal::Endless => (&[Score, Pieces, Time], &[Lines, Pace]),
            _ => (&[Level, Lines, Time], &[Score, Pace]),
        }
    }

    pub(crate) fn read(self, game: &Game) -> Readout {
        let (stats, goal) = (game.stats(), game.rules().goal());
        let plain = |label, value| Readout { label, value, note: None, bar: None };
        match self {
            Self::ScoreAsLines if stats.score == i64::from(stats.lines) => Self::Lines.read(game),
            Self::Score | Self::ScoreAsLines => plain("Score", number(stats.score)),
            Self::Level => Readout {
                bar: game.level_progress().map(fraction),
                ..plain("Level", number(stats.level))
            },
            Self::Lines => plain("Lines", number(stats.lines)),
            Self::RowsLeft => {
                let left = game.rows_left().unwrap_or(0);
                let (label, all) = match goal {
                    Goal::Rubble(rows) => ("Rubble left", rows),
                    _ => ("Lines left", left + stats.lines),
                };
                Readout { bar: Some(1.0 - left as f32 / all as f32), ..plain(label, number(left)) }
            }
            Self::Time => plain("Time", clock(game.time())),
            Self::TimeLeft => {
                let limit = if let Goal::Time(limit) = goal { limit } else { game.time() };
                plain("Time left", clock(limit - game.time()))
            }
            Self::Grade => {
                let next = game.grade().and_then(|grade| grade.next());
                Readout {
                    note: next.map(|(grade, score)| format!("{grade} at {}", number(score))),
                    ..plain(
                        "Grade",
                        game.grade().map(|grade| grade.to_string()).unwrap_or_default(),
                    )
                }
            }
            Self::Pieces => plain("Pieces", number(stats.pieces)),
            Self::Pace => plain(
                "Pieces / s",
                format!("{:.2}", ratio(stats.pieces, game.time().as_secs_f64())),
            ),
            Self::KeysAPiece => {
                plain("Keys / piece", format!("{:.2}", ratio(stats.presses, stats.pieces.into())))
            }
            Self::Attack => plain("Attack", number(stats.attack)),
            Self::QuadRate => plain(
                "Quad rate",
                format!("{:.0}%", ratio(400 * stats.clears(4), stats.lines.into())),
            ),
            Self::Drought => plain("I drought", number(stats.drought)),
            Self::WorstDrought => plain("Worst drought", number(stats.worst_drought)),
            Self::BestChain => plain("Best chain", number(stats.best_chain)),
        }
    }
}
