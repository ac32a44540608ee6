//! `fourfall review`.

use std::time::Duration;

use anyhow::{Context, Result};
use fourfall_coach::{Finding, Move, Report, Review};
use fourfall_coach::{UnknownRule, unknown_rule};
use fourfall_engine::{Playback, Seat};
use fourfall_words::coach::{finding_title, printed_finding_text};
use indicatif::HumanDuration;
use serde::Serialize;

use crate::console::warn;
use crate::progress::{LONG_RUN, Progress};
use crate::{cli, sim};

const NODES_PER_STEP: u32 = 200_000;
/// About how long a piece takes in a game where nearly every placement has a flaw.
const CARELESS_PIECE_TIME: Duration = Duration::from_millis(14);

#[derive(Serialize)]
struct FindingJson<'a> {
    piece: u32,
    text: String,
    title: &'static str,
    time_ms: u64,
    cost: u32,
    board: Vec<String>,
    played: MoveJson,
    better: MoveJson,
    highlight: &'a [(i8, i8)],
    fumen: Option<String>,
}

#[derive(Serialize)]
struct MoveJson {
    kind: char,
    cells: Vec<(i8, i8)>,
    hold: bool,
}

pub(crate) fn run(mut playback: Playback, args: &cli::Review) -> Result<String> {
    let file = &args.file;
    let setup = &playback.replay().start().setup;
    let game = if setup.sheet().is_some() { "a rule sheet" } else { setup.mode.name() };
    let needs = match unknown_rule(playback.game().rules()) {
        Some(UnknownRule::Clock) => "does not know the timing of the old machines",
        Some(UnknownRule::Garbage) => "does not know garbage that is timed or comes back",
        Some(UnknownRule::Goal) => "does not know how to play for its goal",
        Some(UnknownRule::Field) | None => "needs the standard field with SRS",
    };
    if args.second {
        let side = playback.replay().alone(Seat::Second);
        let side = side.with_context(|| format!("{file:?} has one player; leave out --second"))?;
        playback = Playback::new(side)?;
    }
    let pieces = playback.replay().outcome().pieces;
    let mut review = Review::new(playback)
        .with_context(|| format!("{file:?} is a game of {game}, and the coach {needs}"))?;
    let longest = CARELESS_PIECE_TIME * pieces;
    if longest > LONG_RUN {
        let longest = HumanDuration(longest);
        warn(&format!("{file:?} has {pieces} pieces, and its review may take up to {longest}"));
    }
    let mut progress = Progress::start();
    let report = loop {
        if let Some(report) = review.step(NODES_PER_STEP) {
            break report;
        }
        let so_far = review.progress();
        progress.set(so_far.done as f64 / so_far.total as f64);
    };
    if args.json {
        let findings: Vec<_> = report.findings.iter().map(finding_json).collect();
        Ok(serde_json::to_string(&findings)?)
    } else {
        Ok(report_text(&report))
    }
}

fn finding_json(finding: &Finding) -> FindingJson<'_> {
    FindingJson {
        piece: finding.piece,
        text: printed_finding_text(finding),
        title: finding_title(finding),
        time_ms: finding.ms,
        cost: finding.cost,
        board: sim::rows(finding.board()),
        played: move_json(finding.played),
        better: move_json(finding.better),
        highlight: &finding.highlight,
        fumen: finding.retry().fumen().ok(),
    }
}

fn move_json(Move { piece, cells, via_hold, .. }: Move) -> MoveJson {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    MoveJson { kind: piece.letter(), cells, hold: via_hold }
}

fn report_text(Report { findings, worst_fault, summary }: &Report) -> String {
    let finesse = summary.finesse_percent.map_or("-".into(), |percent| format!("{percent}%"));
    let mut lines = vec![format!(
        "Pieces {}, quads {}, mistakes {}, finesse {finesse}",
        summary.pieces, summary.quads, summary.mistakes
    )];
    lines.extend(findings.iter().chain(worst_fault).map(finding_line));
    lines.join("\n")
}

fn finding_line(finding: &Finding) -> String {
    let minutes = finding.ms / 60_000;
    let seconds = finding.ms / 1_000 % 60;
    format!(
        "{minutes:>3}:{seconds:02}  Piece {:<4} {}",
        finding.piece,
        printed_finding_text(finding)
    )
}
