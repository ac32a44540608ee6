//! TETR.IO matches on the command line: choosing within one, `verify` and `import`.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use fourfall_import::{Checked, ImportedMatch, Side};
use fourfall_words::import::{differences, player_name, refusal};
use fourfall_words::tr;
use serde::Serialize;

use crate::cli::MatchPart;
use crate::console::{print, warn};
use crate::sim;

#[derive(Serialize)]
struct MatchJson<'a> {
    rounds: Vec<Vec<SideJson<'a>>>,
}

#[derive(Serialize)]
struct SideJson<'a> {
    name: &'a str,
    won: bool,
    #[serde(flatten)]
    played: Option<PlayedJson>,
    /// Why the round was not played.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
}

#[derive(Serialize)]
struct PlayedJson {
    pieces: u32,
    lines: u32,
    attack: u32,
    garbage_sent: u32,
    garbage_received: u32,
    board: Vec<String>,
    /// Whether all that agrees with what the file states.
    exact: bool,
}

pub(crate) fn open(file: &Path) -> Result<ImportedMatch> {
    fourfall_platform::open_match(file).with_context(|| format!("cannot open {file:?}"))
}

/// An error about an argument, which exits with 2.
pub(crate) fn bad_usage(message: String) -> anyhow::Error {
    BadUsage(message).into()
}

#[derive(Debug)]
pub(crate) struct BadUsage(String);

impl std::fmt::Display for BadUsage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for BadUsage {}

/// For a file that is one of our own replays.
pub(crate) fn refuse_choice(within: &MatchPart) -> Result<()> {
    if within.round.is_some() || within.player.is_some() {
        return Err(bad_usage(
            "--round and --player are for a TETR.IO match; leave them out".into(),
        ));
    }
    Ok(())
}

/// The indices of the chosen rounds, once both flags have been checked.
pub(crate) fn chosen_rounds(imported: &ImportedMatch, within: &MatchPart) -> Result<Range<usize>> {
    let count = imported.rounds.len();
    let rounds = match within.round.map(|round| round as usize) {
        None => 0..count,
        Some(round) if round <= count => round - 1..round,
        Some(round) => {
            return Err(bad_usage(format!("there is no round {round}; use 1 to {count}")));
        }
    };
    if let Some(name) = &within.player
        && imported.rounds[rounds.clone()].iter().all(|round| round.side_of(name).is_none())
    {
        let [first, second] = imported.names().map(player_name);
        let name = player_name(name);
        return Err(bad_usage(format!("there is no player '{name}'; use {first} or {second}")));
    }
    Ok(rounds)
}

fn played_json(Checked { figures, board, differences }: &Checked) -> PlayedJson {
    PlayedJson {
        pieces: figures.pieces,
        lines: figures.lines,
        attack: figures.attack,
        garbage_sent: figures.sent,
        garbage_received: figures.received,
        board: sim::rows(board),
        exact: differences.is_empty(),
    }
}

/// Prints the JSON in any case. It fails if a side is inexact, or if no round could be played.
pub(crate) fn verify(file: &Path, within: &MatchPart) -> Result<()> {
    let imported = open(file)?;
    let (mut rounds, mut refusals, mut inexact) = (Vec::new(), Vec::new(), Vec::new());
    for index in chosen_rounds(&imported, within)? {
        let round = &imported.rounds[index];
        let checked = round.check().map_err(|why| refusal(index + 1, &why));
        let mut sides = Vec::new();
        for (place, Side { name, won, .. }) in round.sides.iter().enumerate() {
            if within.player.as_ref().is_some_and(|player| round.side_of(player) != Some(place)) {
                continue;
            }
            let side = checked.as_ref().map(|both| &both[place]);
            inexact.extend(side.ok().and_then(|it| differences(index + 1, name, &it.differences)));
            sides.push(SideJson {
                name,
                won: *won,
                played: side.ok().map(played_json),
                refused: side.err().cloned(),
            });
        }
        rounds.push(sides);
        refusals.extend(checked.err());
    }
    let has_failed = !inexact.is_empty() || refusals.len() == rounds.len();
    print(&serde_json::to_string(&MatchJson { rounds })?)?;
    let mut problems = [refusals, inexact].concat();
    let last = problems.pop_if(|_| has_failed);
    for problem in problems {
        warn(&problem);
    }
    match last {
        Some(problem) => bail!(problem),
        None => Ok(()),
    }
}

/// Keeps a match, and says what it could not play exactly. `player` is remembered as the player's own.
pub(crate) fn import(file: &Path, player: Option<&str>) -> Result<String> {
    let imported = open(file)?;
    chosen_rounds(&imported, &MatchPart { round: None, player: player.map(String::from) })?;
    let is_new = fourfall_platform::keep_match(&imported, player)
        .with_context(|| format!("cannot import {file:?}"))?;
    for (number, round) in (1..).zip(&imported.rounds) {
        match round.check() {
            Err(why) => warn(&refusal(number, &why)),
            Ok(checked) => {
                for (side, it) in round.sides.iter().zip(checked) {
                    if let Some(problem) = differences(number, &side.name, &it.differences) {
                        warn(&problem);
                    }
                }
            }
        }
    }
    let summary = imported.summary();
    let ([first, second], [wins, losses]) =
        (summary.names.map(|name| player_name(&name)), summary.wins);
    Ok(if is_new {
        tr!(command_match_imported, first = first, second = second, wins = wins, losses = losses)
    } else {
        tr!(command_match_known, first = first, second = second, wins = wins, losses = losses)
    })
}
