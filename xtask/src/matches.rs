//! Plays a folder of real TETR.IO matches, which the project does not keep.
//!
//! Every side must give the totals, and the board, that its file states. If the folder has an
//! `expected.jsonl` with boards, or an `NAME.trace.jsonl` with locks, those must agree too. Any of the
//! files may be gzipped.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use fourfall_import::ImportedMatch;
use fourfall_transcript::Turn;
use serde_json::{Value, json};

#[derive(Default)]
struct Tally {
    sides: usize,
    boards: usize,
    locks: usize,
    faults: usize,
}

impl Tally {
    fn fault(&mut self, text: &str) {
        self.faults += 1;
        println!("  {text}");
    }
}

pub(crate) fn run(folder: &Path) -> Result<()> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    paths.sort();
    let expected = read_lines(&folder.join("expected.jsonl"))?;
    let mut tally = Tally::default();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = stem_of(&name) else { continue };
        let bytes = read(&path)?;
        let began = Instant::now();
        let imported =
            ImportedMatch::from_ttrm(&bytes).map_err(|why| anyhow!("{name}: {why:?}"))?;
        let played = imported.rounds.iter().filter(|round| round.check().is_ok()).count();
        println!("{name}: {played} rounds read and played in {:.1?}", began.elapsed());

        let boards =
            expected.iter().find(|line| line["file"].as_str().and_then(stem_of) == Some(stem));
        check_ends(&imported, boards.unwrap_or(&Value::Null), &mut tally);
        for suffix in ["trace.jsonl", "trace.jsonl.gz"] {
            check_trace(
                &imported,
                &read_lines(&folder.join(format!("{stem}.{suffix}")))?,
                &mut tally,
            );
        }
    }
    let Tally { sides, boards, locks, faults } = tally;
    println!("{sides} sides, {boards} expected boards and {locks} traced locks; {faults} faults");
    ensure!(sides > 0, "there is no .ttrm file in {folder:?}");
    ensure!(faults == 0, "some rounds do not play as they should");
    Ok(())
}

fn stem_of(name: &str) -> Option<&str> {
    name.trim_end_matches(".gz").strip_suffix(".ttrm")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = fs::read(path)?;
    if path.extension().is_some_and(|it| it == "gz") {
        let packed = std::mem::take(&mut bytes);
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// There are none if the file is not there.
fn read_lines(path: &Path) -> Result<Vec<Value>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    Ok(serde_json::Deserializer::from_slice(&read(path)?).into_iter().collect::<Result<_, _>>()?)
}

fn check_ends(imported: &ImportedMatch, expected: &Value, tally: &mut Tally) {
    for (index, round) in imported.rounds.iter().enumerate() {
        let number = index + 1;
        let checked = match round.check() {
            Ok(checked) => checked,
            Err(why) => {
                tally.fault(&format!("round {number} is refused: {why:?}"));
                continue;
            }
        };
        for (place, side) in checked.iter().enumerate() {
            tally.sides += 1;
            if !side.differences.is_empty() {
                tally.fault(&format!("round {number}, side {place}: {:?}", side.differences));
            }
            if let Some(board) = expected["rounds"][index][place]["board"].as_str() {
                tally.boards += 1;
                if side.board.to_string() != board {
                    tally.fault(&format!(
                        "round {number}, side {place}: the board is {}",
                        side.board
                    ));
                }
            }
        }
    }
}

fn check_trace(imported: &ImportedMatch, trace: &[Value], tally: &mut Tally) {
    if trace.is_empty() {
        return;
    }
    for (index, round) in imported.rounds.iter().enumerate() {
        for (side, simulation) in round.sides.iter().zip(round.simulations().into_iter().flatten())
        {
            let is_own = |lock: &&Value| lock["round"] == index && lock["player"] == side.name;
            let theirs: Vec<_> = trace.iter().filter(is_own).collect();
            let ours: Vec<_> =
                simulation.transcript().map(|it| lock_json(index, &side.name, &it)).collect();
            tally.locks += theirs.len();
            if let Some((ours, theirs)) =
                ours.iter().zip(&theirs).find(|(ours, theirs)| ours != *theirs)
            {
                tally.fault(&format!("played {ours}\n  traced {theirs}"));
            } else if ours.len() != theirs.len() {
                tally.fault(&format!(
                    "round {}: {} locks, not {}",
                    index + 1,
                    ours.len(),
                    theirs.len()
                ));
            }
        }
    }
}

fn lock_json(round: usize, player: &str, turn: &Turn) -> Value {
    let mut cells = turn.cells.to_vec();
    cells.sort_unstable();
    json!({
        "round": round,
        "player": player,
        "frame": turn.ms * 60 / 1_000,
        "piece": turn.piece.to_string(),
        "cells": cells,
        "lines": turn.clear.lines,
        "spin": turn.clear.spin.to_string(),
        "attack": turn.clear.attack,
        "sent": turn.sent,
        "garbage": turn.garbage,
    })
}
