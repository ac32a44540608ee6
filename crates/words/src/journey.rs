//! The journey's chapters, stages and stars, and the games of the day.

use fourfall_journey::{DailyGame, Stage, StarGoal};

use crate::{lookup, tr};

/// `index` counts from 0.
pub fn chapter_name(index: usize) -> &'static str {
    lookup(&format!("chapter_{}_name", index + 1)).unwrap_or_default()
}

pub fn stage_title(stage: &Stage) -> &'static str {
    lookup(&format!("stage_{}_title", stage.id)).unwrap_or(stage.id)
}

/// The stage's one idea, and how to do it.
pub fn stage_hint(stage: &Stage) -> &'static str {
    lookup(&format!("stage_{}_hint", stage.id)).unwrap_or_default()
}

/// What the star with this index, from 0 to 2, asks for.
pub fn star_goal(stage: &Stage, index: usize) -> String {
    match stage.goals[index] {
        StarGoal::BeatRival => tr!(star_beat_rival).into(),
        StarGoal::FirstToLines(count) => tr!(star_first_to_lines, count = count),
        StarGoal::FirstToScore(count) => tr!(star_first_to_score, count = count),
        StarGoal::Lines(count) => tr!(star_lines, count = count),
        StarGoal::Garbage(count) => tr!(star_garbage, count = count),
        StarGoal::Score(count) => tr!(star_score, count = count),
        StarGoal::Level(level) => tr!(star_level, level = level),
        StarGoal::LastSeconds(count) => tr!(star_last_seconds, count = count),
        StarGoal::Spins(count) => tr!(star_spins, count = count),
        StarGoal::Combo(count) => tr!(star_combo, count = count),
        StarGoal::Chain(count) => tr!(star_chain, count = count),
        StarGoal::AllClears(count) => tr!(star_all_clears, count = count),
        StarGoal::AtOnce { lines, times } => tr!(star_at_once, lines = lines, times = times),
        StarGoal::Attack(count) => tr!(star_attack, count = count),
        StarGoal::WithinPieces(count) => tr!(star_within_pieces, count = count),
        StarGoal::WithinSeconds(count) => tr!(star_within_seconds, count = count),
        StarGoal::NoSingles => tr!(star_no_singles).into(),
    }
}

pub fn daily_title(game: &DailyGame) -> &'static str {
    lookup(&format!("today_{}_title", game.id)).unwrap_or(game.id)
}

/// The title of the stage or the daily game whose sheet has this name.
pub(crate) fn title_of_sheet(name: &str) -> Option<&'static str> {
    Stage::named(name).map(stage_title).or_else(|| DailyGame::named(name).map(daily_title))
}
