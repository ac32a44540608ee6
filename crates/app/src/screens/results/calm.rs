//! Calm results: what went well, and one tip in plain words.

use fourfall_coach::{Habit, HabitKind};
use fourfall_engine::{Ending, Game};
use fourfall_words::tr;

use crate::view::CalmView;

const MOST_PRAISE: usize = 3;
const LEAST_COMBO: u32 = 2;

/// The rarest feats come first.
fn praise(game: &Game) -> Vec<String> {
    let stats = game.stats();
    let levels = stats.level.saturating_sub(game.rules().start_level());
    let feats = [
        (stats.emptied > 0, tr!(praise_all_clears, count = stats.emptied)),
        (stats.spin_clears > 0, tr!(praise_spins, count = stats.spin_clears)),
        (stats.clears(4) > 0, tr!(praise_quads, count = stats.clears(4))),
        (stats.best_chain > 0, tr!(praise_chain, count = stats.best_chain + 1)),
        (stats.best_combo >= LEAST_COMBO, tr!(praise_combo, count = stats.best_combo + 1)),
        (levels > 0, tr!(praise_level, level = stats.level)),
        (stats.garbage_lines > 0, tr!(praise_dug, count = stats.garbage_lines)),
        (stats.lines > 0, tr!(praise_lines, count = stats.lines)),
        (stats.lines == 0, tr!(praise_pieces, count = stats.pieces)),
    ];
    feats
        .into_iter()
        .filter(|(is_done, _)| *is_done)
        .map(|(_, text)| text)
        .take(MOST_PRAISE)
        .collect()
}

fn tip_for(kind: HabitKind) -> &'static str {
    match kind {
        HabitKind::CoveredHoles => tr!(tip_holes),
        HabitKind::StackingOverGap => tr!(tip_gap),
        HabitKind::BurnedLines | HabitKind::BrokenBackToBacks => tr!(tip_quads),
        HabitKind::UnspunTs => tr!(tip_spins),
        HabitKind::Pauses => tr!(tip_look_ahead),
        HabitKind::Finesse => tr!(tip_presses),
    }
}

/// `habits` are the coach's, worst first. Holes come before all else, since every other skill needs a clean stack.
fn tip(game: &Game, habits: &[Habit]) -> &'static str {
    let has_topped_out =
        !matches!(game.ending(), Some(Ending::Finished | Ending::Missed | Ending::Abandoned));
    let holes = habits.iter().find(|habit| habit.kind == HabitKind::CoveredHoles);
    match holes.or(habits.first()) {
        _ if game.stats().lines == 0 => tr!(tip_fill_rows),
        Some(habit) => tip_for(habit.kind),
        None if has_topped_out => tr!(tip_flat),
        None => tr!(tip_well_played),
    }
}

/// `habits` is `None` while the coach is at work.
pub(super) fn of_game(game: &Game, habits: Option<&[Habit]>) -> CalmView {
    CalmView { stars: Vec::new(), praise: praise(game), tip: habits.map(|it| tip(game, it)) }
}
