//! A game's figures, as the panel and the results show them.

use std::time::Duration;

use fourfall_engine::{Game, Goal, Measure, Progress, Target};
use fourfall_words::figures::{clock, number, whole_seconds};
use fourfall_words::tr;

use crate::style::Figure;
use crate::view::{Readout, ShownGame};

pub(super) fn fraction(progress: Progress) -> f32 {
    progress.done as f32 / progress.total as f32
}

fn ratio(count: u32, of: f64) -> f64 {
    if of > 0.0 { f64::from(count) / of } else { 0.0 }
}

pub(crate) fn readout(figure: Figure, game: &Game) -> Readout {
    readout_with(clock, figure, game)
}

/// Its clock has no hundredths.
pub(crate) fn calm_readout(figure: Figure, game: &Game) -> Readout {
    readout_with(whole_seconds, figure, game)
}

fn readout_with(clock: fn(Duration) -> String, figure: Figure, game: &Game) -> Readout {
    let stats = game.stats();
    match figure.in_game(game) {
        Figure::Score | Figure::ScoreAsLines => {
            Readout::new(tr!(figure_score), number(stats.score))
        }
        Figure::Level => Readout {
            bar: game.level_progress().map(fraction),
            ..Readout::new(tr!(figure_level), number(stats.level))
        },
        Figure::Lines => Readout::new(tr!(figure_lines), number(stats.lines)),
        Figure::RowsLeft => rows_left(game),
        Figure::Time => Readout::new(tr!(figure_time), clock(game.time())),
        Figure::TimeLeft => {
            let limit = match game.rules().goal() {
                Goal::Time(limit) => limit,
                _ => game.time(),
            };
            Readout::new(tr!(figure_time_left), clock(limit - game.time()))
        }
        Figure::Grade => grade(game),
        Figure::Pieces => Readout::new(tr!(figure_pieces), number(stats.pieces)),
        Figure::PiecesPerSecond => pieces_per_second(stats.pieces, game.time()),
        Figure::KeysPerPiece => {
            let rate = ratio(stats.presses, stats.pieces.into());
            Readout::new(tr!(figure_keys_per_piece), format!("{rate:.2}"))
        }
        Figure::Attack => attack(stats.attack),
        Figure::QuadRate => {
            let percent = ratio(100 * 4 * stats.clears(4), stats.lines.into());
            Readout::new(tr!(figure_quad_rate), tr!(value_percent, value = format!("{percent:.0}")))
        }
        Figure::Drought => Readout::new(tr!(figure_drought), number(stats.drought)),
        Figure::WorstDrought => Readout {
            short_label: tr!(figure_worst_drought_short),
            ..Readout::new(tr!(figure_worst_drought), number(stats.worst_drought))
        },
        Figure::BestChain => Readout::new(tr!(figure_best_chain), number(stats.best_chain)),
        Figure::BestCombo => Readout {
            short_label: tr!(figure_combo),
            ..Readout::new(tr!(figure_best_combo), number(stats.best_combo))
        },
        Figure::Surge => surge(game.into()),
        Figure::NextRow => next_row(game),
        Figure::Target(target) => progress_to(clock, target, game),
    }
}

pub(crate) fn pieces_per_second(pieces: u32, time: Duration) -> Readout {
    let rate = ratio(pieces, time.as_secs_f64());
    Readout {
        short_label: tr!(figure_pieces_per_second_short),
        ..Readout::new(tr!(figure_pieces_per_second), format!("{rate:.2}"))
    }
}

pub(crate) fn attack(rows: u32) -> Readout {
    Readout {
        short_label: tr!(figure_attack_short),
        ..Readout::new(tr!(figure_attack), number(rows))
    }
}

pub(crate) fn attack_per_minute(rows: u32, time: Duration) -> Readout {
    let rate = ratio(rows, time.as_secs_f64() / 60.0);
    Readout {
        short_label: tr!(figure_attack_per_minute_short),
        ..Readout::new(tr!(figure_attack_per_minute), format!("{rate:.1}"))
    }
}

pub(super) fn surge(game: ShownGame<'_>) -> Readout {
    let rows = game.rules().attack().surge(game.streak(), game.time().as_millis() as u64);
    Readout::new(tr!(figure_surge), number(rows))
}

fn next_row(game: &Game) -> Readout {
    let timer = game.garbage_timer().unwrap_or(Progress { done: 0, total: 1 });
    let seconds = Duration::from_micros(timer.total - timer.done).as_secs_f32();
    Readout {
        bar: Some(fraction(timer)),
        ..Readout::new(tr!(figure_next_row), format!("{seconds:.1}"))
    }
}

/// A goal counts up, and a limit or a time counts down.
fn progress_to(clock: fn(Duration) -> String, target: Target, game: &Game) -> Readout {
    let progress = game.progress_to(target);
    let (done, total) = (progress.done as i64, progress.total as i64);
    let label = match (target.measure, target.is_limit) {
        (Measure::Time, true) => tr!(figure_time_left),
        (Measure::Time, false) => tr!(figure_time_to_last),
        (Measure::Pieces, true) => tr!(figure_pieces_left),
        (Measure::Pieces, false) => tr!(figure_pieces),
        (Measure::Lines, true) => tr!(figure_lines_left),
        (Measure::Lines, false) => tr!(figure_lines),
        (Measure::Garbage, _) => tr!(figure_garbage),
        (Measure::Spins, _) => tr!(figure_spins),
        (Measure::Combo, _) => tr!(figure_combo),
        (Measure::AllClears, _) => tr!(figure_all_clears),
        (Measure::Level, _) => tr!(figure_level),
        _ => tr!(figure_score),
    };
    let value = match target.measure {
        Measure::Time => clock(Duration::from_millis(progress.total - progress.done)),
        _ if target.is_limit => number(total - done),
        _ => tr!(figure_of_goal, done = number(done), total = number(total)),
    };
    Readout::new(label, value)
}

fn rows_left(game: &Game) -> Readout {
    let left = game.rows_left().unwrap_or(0);
    let (label, all) = match game.rules().goal() {
        Goal::Rubble(rows) => (tr!(figure_garbage_left), rows),
        _ => (tr!(figure_lines_left), left + game.stats().lines),
    };
    Readout {
        short_label: tr!(figure_left_short),
        bar: Some(1.0 - left as f32 / all as f32),
        ..Readout::new(label, number(left))
    }
}

fn grade(game: &Game) -> Readout {
    let name = game.grade().map(|grade| grade.to_string()).unwrap_or_default();
    let mut readout = Readout::new(tr!(figure_grade), name);
    if let Some((next, score)) = game.grade().and_then(|grade| grade.next()) {
        readout.note = Some(tr!(figure_next_grade, grade = next.to_string(), score = score));
    }
    readout
}
