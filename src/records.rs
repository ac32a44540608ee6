//! `fourfall records`: the finished games, newest first.

use std::time::SystemTime;

use anyhow::Result;
use fourfall_app::Record;
use fourfall_app::library::FileKind;
use fourfall_platform::Folders;
use fourfall_tui::{padded, width_of};
use fourfall_words::tr;
use serde::Serialize;

use crate::console::warn;

#[derive(Serialize)]
struct Entry {
    mode: &'static str,
    /// The name of the player's own sheet, of which `mode` is then the base.
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    option: Option<u32>,
    custom: bool,
    ranked: bool,
    score: i64,
    lines: u32,
    pieces: u32,
    time_ms: u64,
    grade: Option<String>,
    over: Option<String>,
    started_unix_ms: u64,
    replay: String,
}

fn replay_path(record: &Record, folders: &Folders) -> String {
    let path = folders.path_of(FileKind::Replay, &record.id);
    std::path::absolute(&path).unwrap_or(path).display().to_string()
}

fn entry(record: &Record, folders: &Folders) -> Entry {
    let Record { category, outcome, .. } = record;
    Entry {
        mode: category.mode.name(),
        sheet: record.sheet_name.clone(),
        option: category.option,
        custom: category.custom,
        ranked: record.is_ranked(),
        score: outcome.score,
        lines: outcome.lines,
        pieces: outcome.pieces,
        time_ms: outcome.time_ms,
        grade: outcome.grade.map(|grade| grade.to_string()),
        over: outcome.ending.map(|ending| ending.to_string()),
        started_unix_ms: record.unix_ms,
        replay: replay_path(record, folders),
    }
}

/// Also warns of each file that could not be used.
fn newest_first(folders: &Folders) -> Vec<Record> {
    let mut survey = fourfall_platform::survey(folders);
    for problem in &survey.problems {
        warn(&problem.text());
    }
    survey.finished.reverse();
    survey.finished
}

pub(crate) fn as_json() -> Result<String> {
    let folders = Folders::of_player();
    let entries: Vec<_> = newest_first(&folders).iter().map(|game| entry(game, &folders)).collect();
    Ok(serde_json::to_string(&entries)?)
}

pub(crate) fn as_table() -> Result<String> {
    let folders = Folders::of_player();
    let games = newest_first(&folders);
    if games.is_empty() {
        return Ok(tr!(command_no_games).into());
    }
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64;
    let line = |game: &Record| {
        let path = replay_path(game, &folders).replace(char::is_control, " ");
        let result = game.result_without_level();
        let gap = padded("", 16_u16.saturating_sub(width_of(&result)));
        format!(
            "{}  {} {gap}{result}  {path}",
            padded(&game.age(now), 12),
            padded(&game.title(), 30)
        )
    };
    Ok(games.iter().map(line).collect::<Vec<_>>().join("\n"))
}
