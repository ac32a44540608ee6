//! The graph: the chance to win in a match, and otherwise the accuracy as the game went on.

use fourfall_coach::{Analysis, Prospects, chances, turning_point};
use fourfall_engine::Goal;
use fourfall_words::tr;

use super::sides::{Side, grade};
use crate::view::Graph;

const MOST_POINTS: usize = 160;
/// Each point of the accuracy is of at least this many pieces, up to its own.
const ACCURACY_PIECES: usize = 8;
/// Each point of the chance is the mean of the moments this near to it.
const CHANCE_REACH: usize = 3;

/// What the graph is drawn from, worked out again only when more has been judged.
#[derive(Default)]
pub(super) struct Curve {
    /// In thousandths, at each of some times.
    points: Vec<(u64, u32)>,
    is_chance: bool,
    pub(super) turned_at: Option<u64>,
}

impl Curve {
    pub(super) fn of(sides: &[Side]) -> Self {
        let prospects = |side: &Side| -> Vec<Prospects> {
            side.work.get().analysis.judgements.iter().map(|it| it.prospects).collect()
        };
        let [own, rival] = sides else { return Self::of_accuracy(&sides[0].work.get().analysis) };
        if own.game.goal != Goal::Outlast {
            return Self::of_accuracy(&own.work.get().analysis);
        }
        let is_done = sides.iter().all(Side::is_done);
        let [own_prospects, rival_prospects] = [own, rival].map(prospects);
        let mut points = smoothed(&chances(&own_prospects, &rival_prospects));
        if !is_done {
            let known_ms = [own_prospects, rival_prospects]
                .iter()
                .map(|it| it.last().map_or(0, |it| it.ms))
                .min();
            points.retain(|&(ms, _)| Some(ms) <= known_ms);
        }
        let has_won = own.has_won.filter(|_| is_done);
        points.extend(has_won.map(|has_won| {
            (own.game.end_ms.max(rival.game.end_ms), if has_won { 1_000 } else { 0 })
        }));
        let turned_at = has_won.and_then(|has_won| turning_point(&points, has_won));
        let step = points.len().div_ceil(MOST_POINTS).max(1);
        let points = points.iter().step_by(step).chain(points.last()).copied().collect();
        Self { points, is_chance: true, turned_at }
    }

    fn of_accuracy(analysis: &Analysis) -> Self {
        let all = &analysis.judgements;
        let step = all.len().div_ceil(MOST_POINTS).max(1);
        let point = |end: usize| {
            let recent = &all[(end + 1).saturating_sub(ACCURACY_PIECES.max(step))..=end];
            (all[end].ms, 10 * Analysis::accuracy_of(recent))
        };
        Self { points: (0..all.len()).step_by(step).map(point).collect(), ..Self::default() }
    }

    pub(super) fn view(&self, side: &Side, end_ms: u64, cursor_ms: u64) -> Graph {
        let across = |ms: u64| (ms as f32 / end_ms.max(1) as f32).min(1.0);
        let work = side.work.get();
        let mut bars = Vec::new();
        if self.is_chance {
            for judgement in &work.analysis.judgements {
                let rows = [judgement.result.sent as i32, -(judgement.result.risen as i32)];
                bars.extend(
                    rows.into_iter()
                        .filter(|&rows| rows != 0)
                        .map(|rows| (across(judgement.ms), rows)),
                );
            }
        }
        Graph {
            title: if self.is_chance { tr!(analysis_chance) } else { tr!(analysis_accuracy_graph) },
            points: self
                .points
                .iter()
                .map(|&(ms, height)| [across(ms), height as f32 / 1_000.0])
                .collect(),
            baseline: if self.is_chance { 0.5 } else { 0.0 },
            marks: work
                .moments
                .iter()
                .map(|moment| (across(moment.ms), grade(moment.verdict)))
                .collect(),
            bars,
            cursor: across(cursor_ms),
        }
    }
}

fn smoothed(chances: &[(u64, u32)]) -> Vec<(u64, u32)> {
    let mean = |index: usize| {
        let near = &chances
            [index.saturating_sub(CHANCE_REACH)..chances.len().min(index + CHANCE_REACH + 1)];
        (chances[index].0, near.iter().map(|&(_, chance)| chance).sum::<u32>() / near.len() as u32)
    };
    (0..chances.len()).map(mean).collect()
}
