//! The totals and the plot beside the list.

use std::time::Duration;

use fourfall_engine::{Origin, Outcome, Ranking};
use fourfall_words::figures::{ago, number, whole_seconds};
use fourfall_words::tr;

use crate::records::Record;
use crate::view::{DataSeries, Plot, Readout};

/// A game that was played on from a replay is left out. Its figures include the replay's, which are
/// counted already or are someone else's.
pub(super) fn totals(games: &[&Record]) -> Vec<Readout> {
    let games: Vec<_> = games.iter().filter(|game| game.origin != Origin::SetUp).collect();
    let sum = |count: fn(&Outcome) -> u32| {
        number(games.iter().map(|game| i64::from(count(&game.outcome))).sum::<i64>())
    };
    let played = Duration::from_millis(games.iter().map(|game| game.outcome.time_ms).sum());
    vec![
        Readout::new(tr!(total_games), number(games.len() as i64)),
        Readout::new(tr!(total_played), whole_seconds(played)),
        Readout::new(tr!(figure_pieces), sum(|outcome| outcome.pieces)),
        Readout::new(tr!(figure_lines), sum(|outcome| outcome.lines)),
        Readout::new(tr!(clears_quads), sum(|outcome| outcome.quads)),
    ]
}

/// One category's ranked games in the order that they were played, if there are several.
pub(super) fn progress_plot(games: &[&Record], unix_ms: u64) -> Option<Plot> {
    let &[first, .., _] = games else { return None };
    let mut best = first;
    let mut bests = Vec::new();
    let mut results = Vec::new();
    for (index, &game) in (0..).zip(games) {
        if game.beats(best) {
            best = game;
        }
        bests.push((index, best.ranked_value()));
        results.push((index, game.ranked_value()));
    }
    let series = [
        DataSeries::new(tr!(plot_best_so_far), &bests).stepped(),
        DataSeries::new(tr!(plot_each_game), &results),
    ];
    let x_label = |index| ago(games[index as usize].unix_ms, unix_ms);
    let y_label = |value: i64| {
        let game = games.iter().find(|game| game.ranked_value() == value);
        match game.and_then(|game| game.outcome.grade) {
            Some(grade) => grade.to_string(),
            None if matches!(first.ranking(), Ranking::Time | Ranking::Survival) => {
                whole_seconds(Duration::from_millis(value.unsigned_abs()))
            }
            None => number(value),
        }
    };
    Some(Plot::new(tr!(plot_progress), &series, x_label, y_label))
}
