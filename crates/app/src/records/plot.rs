//! Plots, worked out to the point where they only need drawing.

use std::time::Duration;

use fourfall_engine::{Mark, Ranking};

use super::Record;
use crate::text::{ago, number, whole_seconds};

const MOST_POINTS: usize = 240;

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: &'static str,
    /// Each line's name and points, from 0 to 1 rightward and upward. The first one leads.
    pub lines: Vec<(&'static str, Vec<[f32; 2]>)>,
    /// At the left and right ends.
    pub x_labels: [String; 2],
    /// At the bottom and top.
    pub y_labels: [String; 2],
}

type Line = (&'static str, Vec<(i64, i64)>);

fn thinned<T: Copy>(points: &[T]) -> Vec<T> {
    let step = points.len().div_ceil(MOST_POINTS).max(1);
    points.iter().step_by(step).chain(points.last()).copied().collect()
}

/// The same points as a staircase.
fn stepped(points: &[(i64, i64)]) -> Vec<(i64, i64)> {
    points.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]).collect()
}

fn seconds(ms: i64) -> String {
    whole_seconds(Duration::from_millis(ms.unsigned_abs()))
}

impl Plot {
    fn new(
        title: &'static str,
        lines: &[Line],
        x_label: impl Fn(i64) -> String,
        y_label: impl Fn(i64) -> String,
    ) -> Self {
        let span = |part: fn(&(i64, i64)) -> i64| {
            let values = || lines.iter().flat_map(|(_, points)| points).map(part);
            let least = values().min().unwrap_or(0);
            [least, values().max().unwrap_or(0).max(least.saturating_add(1))]
        };
        let (xs, ys) = (span(|point| point.0), span(|point| point.1));
        let share = |value: i64, [least, most]: [i64; 2]| {
            (value.abs_diff(least) as f64 / most.abs_diff(least) as f64) as f32
        };
        let scale = |(name, points): &Line| {
            (*name, points.iter().map(|&(x, y)| [share(x, xs), share(y, ys)]).collect())
        };
        Self {
            title,
            lines: lines.iter().map(scale).collect(),
            x_labels: xs.map(x_label),
            y_labels: ys.map(y_label),
        }
    }

    /// A game beside the best one before it.
    pub(crate) fn of_game(ranking: Ranking, game: &[Mark], best: Option<&[Mark]>) -> Self {
        let by_lines = matches!(ranking, Ranking::Time | Ranking::Lines);
        let line = |name, marks: &[Mark]| {
            let point = |mark: &Mark| {
                (mark.ms as i64, if by_lines { mark.lines.into() } else { mark.score })
            };
            (
                name,
                stepped(
                    &[(0, 0)]
                        .into_iter()
                        .chain(thinned(marks).iter().map(point))
                        .collect::<Vec<_>>(),
                ),
            )
        };
        let lines: Vec<_> = [line("this game", game)]
            .into_iter()
            .chain(best.map(|best| line("previous best", best)))
            .collect();
        Self::new(
            if by_lines { "Lines over time" } else { "Score over time" },
            &lines,
            seconds,
            number,
        )
    }

    /// One category's ranked games in the order that they were played, if there are several.
    pub(crate) fn of_progress(games: &[&Record], unix_ms: u64) -> Option<Self> {
        let [first, .., _] = games else { return None };
        let results: Vec<_> = (0..).zip(games.iter().map(|game| game.figure())).collect();
        let bests = (0..).zip(games).scan(*first, |best, (index, &game)| {
            *best = if game.rank(best).is_lt() { game } else { best };
            Some((index, best.figure()))
        });
        let lines = [
            ("best so far", stepped(&thinned(&bests.collect::<Vec<_>>()))),
            ("each game", thinned(&results)),
        ];
        let y_label = |figure| match games
            .iter()
            .find(|game| game.figure() == figure)
            .and_then(|game| game.outcome.grade)
        {
            Some(grade) => grade.to_string(),
            None if first.ranking() == Ranking::Time => seconds(figure),
            None => number(figure),
        };
        Some(Self::new(
            "Progress",
            &lines,
            |index| ago(games[index as usize].unix_ms, unix_ms),
            y_label,
        ))
    }
}
