//! `fourfall records`: the finished games, newest first.

use std::time::SystemTime;

use anyhow::Result;
use fourfall_app::Record;
use fourfall_platform::Shelf;
use serde::Serialize;

#[derive(Serialize)]
struct Entry {
    mode: &'static str,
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

fn entry(record: &Record, shelf: &Shelf) -> Entry {
    let (category, outcome, path) =
        (record.category, record.outcome, shelf.replay_path(&record.id));
    Entry {
        mode: category.mode.name(),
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
        replay: std::path::absolute(&path).unwrap_or(path).display().to_string(),
    }
}

pub(crate) fn run(json: bool) -> Result<String> {
    let shelf = fourfall_platform::shelf();
    let contents = shelf.survey();
    contents.troubles.iter().for_each(|trouble| crate::warn(trouble));
    let games = contents.finished.iter().rev();
    if json {
        return Ok(serde_json::to_string(
            &games.map(|record| entry(record, &shelf)).collect::<Vec<_>>(),
        )?);
    }
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64;
    let line = |record: &Record| {
        let path = entry(record, &shelf).replay.replace(char::is_control, " ");
        format!("{:<12}  {:<30} {:>16}  {path}", record.age(now), record.title(), record.result())
    };
    let lines: Vec<_> = games.map(line).collect();
    Ok(if lines.is_empty() { "No game has been finished yet.".into() } else { lines.join("\n") })
}
