//! The figures and the plot of a game that is over.

use fourfall_engine::{Ending, Game, Goal, Mark, Measure, Ranking, Spins, Target};
use fourfall_words::figures::{exact_time, number, whole_seconds};
use fourfall_words::tr;

use crate::command::CommandType;
use crate::play::{Presentation, readout};
use crate::style::{Figure, Panel, nearest_limit};
use crate::terms::{Explain, Term};
use crate::view::{DataSeries, Plot, Readout};

pub(super) const MOST_FIGURES: usize = 8;

/// How it ended, for the heading.
pub(super) fn ending(game: &Game) -> &'static str {
    match (game.ending(), game.rules().goal()) {
        (Some(Ending::Finished), Goal::Time(_)) => tr!(ending_time_up),
        (Some(Ending::Finished), _) => tr!(ending_finished),
        (Some(Ending::Missed), _) => why_missed(game),
        _ => tr!(ending_game_over),
    }
}

/// Without a limit that has been reached, only a clear that is no spin can miss.
fn why_missed(game: &Game) -> &'static str {
    match nearest_limit(game).filter(|&limit| !is_open(limit, game)).map(|limit| limit.measure) {
        Some(Measure::Time) => tr!(ending_out_of_time),
        Some(Measure::Pieces) => tr!(ending_out_of_pieces),
        Some(_) => tr!(ending_out_of_lines),
        None => tr!(ending_no_spin),
    }
}

fn is_open(target: Target, game: &Game) -> bool {
    let progress = game.progress_to(target);
    progress.done < progress.total
}

/// What the game was played for. A race that was not finished has no time, so it says what was left.
fn main_figure(game: &Game, presentation: &Presentation) -> Figure {
    if game.rules().ranking() == Ranking::Time && game.ending() != Some(Ending::Finished) {
        return match game.rules().targets().find(|&target| is_open(target, game)) {
            Some(target) if game.rows_left().unwrap_or(0) == 0 => Figure::Target(target),
            _ => Figure::RowsLeft,
        };
    }
    presentation.panel(game).main_figure().in_game(game)
}

fn term_of(figure: Figure) -> Option<Term> {
    Some(match figure {
        Figure::Lines => Term::Lines,
        Figure::Level => Term::Level,
        Figure::Grade => Term::Grade,
        Figure::PiecesPerSecond => Term::Speed,
        Figure::KeysPerPiece => Term::Keys,
        Figure::Attack => Term::Attack,
        Figure::QuadRate => Term::QuadRate,
        Figure::WorstDrought => Term::Drought,
        Figure::BestChain => Term::Chain,
        Figure::BestCombo => Term::Combo,
        _ => return None,
    })
}

fn final_readout(figure: Figure, game: &Game) -> Readout {
    let mut readout = readout(figure, game);
    readout.bar = None;
    readout.explain = term_of(figure).map(|term| Explain(Some(term)).command());
    if figure == Figure::Time {
        readout.value = exact_time(game.time());
    }
    readout
}

pub(super) fn main_readout(game: &Game, presentation: &Presentation) -> Readout {
    final_readout(main_figure(game, presentation), game)
}

/// The main figure. It is shown with no label, so a bare count gets its unit.
pub(super) fn headline(game: &Game, presentation: &Presentation) -> Readout {
    let (figure, stats) = (main_figure(game, presentation), game.stats());
    let left = game.rows_left().unwrap_or(0);
    let mut headline = final_readout(figure, game);
    headline.value = match (figure, game.rules().goal()) {
        (Figure::Lines, _) => tr!(result_lines, lines = stats.lines),
        (Figure::RowsLeft, Goal::Rubble(_)) => tr!(headline_garbage_left, rows = left),
        (Figure::RowsLeft, _) => tr!(headline_lines_left, lines = left),
        (Figure::Attack, _) => tr!(headline_attack, rows = stats.attack),
        (Figure::Target(_), _) => {
            tr!(sheet_setting, label = headline.label, value = &headline.value)
        }
        _ => headline.value,
    };
    headline
}

/// The other figures, with the finesse last if it was judged.
pub(super) fn figures(
    game: &Game,
    presentation: &Presentation,
    finesse: Option<u32>,
) -> Vec<Readout> {
    let main = main_figure(game, presentation);
    let others =
        worth_showing(game, &presentation.panel(game)).into_iter().filter(|&it| it != main);
    let mut figures: Vec<_> = others.map(|figure| final_readout(figure, game)).collect();
    figures.truncate(MOST_FIGURES);
    if let Some(percent) = finesse {
        figures.truncate(MOST_FIGURES - 1);
        figures.push(Readout {
            explain: Some(Explain(Some(Term::Finesse)).command()),
            ..Readout::new(tr!(figure_finesse), tr!(value_percent, value = percent))
        });
    }
    figures
}

/// The most telling first. A figure that the mode shows in play counts for more.
fn worth_showing(game: &Game, panel: &Panel) -> Vec<Figure> {
    let candidates = [
        (Figure::Score, !panel.has(Figure::ScoreAsLines)),
        (Figure::Lines, true),
        (Figure::Level, panel.has(Figure::Level) && game.rules().has_levels()),
        (Figure::BestCombo, panel.has(Figure::BestCombo)),
        (Figure::Time, true),
        (Figure::QuadRate, panel.has(Figure::QuadRate)),
        (Figure::WorstDrought, panel.has(Figure::Drought)),
        (Figure::BestChain, panel.has(Figure::BestChain)),
        (Figure::Pieces, true),
        (Figure::PiecesPerSecond, true),
        (Figure::KeysPerPiece, true),
        (Figure::Attack, game.rules().has_spins()),
        (Figure::QuadRate, !panel.has(Figure::QuadRate)),
    ];
    let wanted = candidates.into_iter().filter(|&(_, is_wanted)| is_wanted);
    missed_goals(game).into_iter().chain(wanted.map(|(figure, _)| figure)).collect()
}

/// Those that no other figure tells of.
fn missed_goals(game: &Game) -> Vec<Figure> {
    let is_missed = |&goal: &Target| {
        let has_no_figure = matches!(
            goal.measure,
            Measure::Garbage | Measure::Spins | Measure::Combo | Measure::AllClears
        );
        has_no_figure && is_open(goal, game) && game.ending() != Some(Ending::Finished)
    };
    let has_several = game.rules().targets().filter(|target| !target.is_limit).count() > 1;
    game.rules()
        .targets()
        .filter(|goal| has_several && is_missed(goal))
        .map(Figure::Target)
        .collect()
}

pub(super) fn clears(game: &Game) -> Vec<(&'static str, u32)> {
    let (rules, stats) = (game.rules(), game.stats());
    let mut clears = vec![
        (tr!(clears_singles), stats.clears(1)),
        (tr!(clears_doubles), stats.clears(2)),
        (tr!(clears_triples), stats.clears(3)),
        (tr!(clears_quads), stats.clears(4)),
    ];
    let tetromino = 4 * rules.piece_scale().pow(2) as usize;
    let has_pentominoes =
        rules.spawn_cells(rules.pieces()[0]).is_some_and(|it| it.len() > tetromino);
    if has_pentominoes || stats.clears(5) > 0 {
        clears.push((tr!(clears_quints), stats.clears(5)));
    }
    match rules.spins() {
        Spins::None => {}
        Spins::T => clears.push((tr!(clears_t_spins), stats.spins)),
        _ => clears.push((tr!(clears_spins), stats.spins)),
    }
    clears.push((tr!(clears_all_clears), stats.emptied));
    clears
}

/// The game beside the best one before it, whose marks may be empty.
pub(super) fn plot(ranking: Ranking, marks: &[Mark], best: &[Mark]) -> Plot {
    let by_lines = matches!(ranking, Ranking::Time | Ranking::Lines | Ranking::Survival);
    let point =
        |mark: &Mark| (mark.ms as i64, if by_lines { mark.lines.into() } else { mark.score });
    let line = |name, marks: &[Mark]| {
        let points: Vec<_> = marks.iter().map(point).collect();
        DataSeries::new(name, &points).starting_at_zero().stepped()
    };
    let mut series = vec![line(tr!(plot_this_game), marks)];
    if !best.is_empty() {
        series.push(line(tr!(plot_previous_best), best));
    }
    let title = if by_lines { tr!(plot_lines) } else { tr!(plot_score) };
    let time = |ms: i64| whole_seconds(std::time::Duration::from_millis(ms.unsigned_abs()));
    Plot::new(title, &series, time, number)
}
