//! `fourfall review`.

use anyhow::Result;
use fourfall_coach::{Finding, Move, Position};
use fourfall_words::coach::{finding_title, printed_finding_text};
use fourfall_words::tr;
use serde::Serialize;

use crate::reviewed::{MatchSide, Reviewed, analyse_all, line_at};
use crate::{cli, sim};

#[derive(Serialize)]
struct FindingJson {
    #[serde(flatten)]
    whose: Option<MatchSide>,
    piece: u32,
    text: String,
    title: &'static str,
    time_ms: u64,
    cost: u32,
    board: Vec<String>,
    played: MoveJson,
    better: MoveJson,
    highlight: Vec<(i8, i8)>,
    fumen: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct MoveJson {
    kind: char,
    cells: Vec<(i8, i8)>,
    hold: bool,
}

pub(crate) fn run(args: &cli::Review) -> Result<String> {
    let games = analyse_all(args)?;
    if !args.json {
        return Ok(games
            .iter()
            .map(|game| game.headed(report_text(game)))
            .collect::<Vec<_>>()
            .join("\n\n"));
    }
    let mut findings = Vec::new();
    for game in &games {
        findings
            .extend(game.analysis.findings().into_iter().filter_map(|it| finding_json(game, it)));
    }
    Ok(serde_json::to_string(&findings)?)
}

fn finding_json(game: &Reviewed, finding: Finding) -> Option<FindingJson> {
    let before = game.before(finding.piece)?;
    Some(FindingJson {
        whose: game.whose.clone(),
        piece: finding.piece,
        text: printed_finding_text(&finding),
        title: finding_title(&finding),
        time_ms: finding.ms,
        cost: finding.cost,
        board: sim::rows(&before.board),
        played: move_json(finding.played),
        better: move_json(finding.better),
        highlight: finding.highlight,
        fumen: Position::of_snapshot(&before).fumen().ok(),
    })
}

pub(crate) fn move_json(Move { piece, cells, via_hold, .. }: Move) -> MoveJson {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    MoveJson { kind: piece.letter(), cells, hold: via_hold }
}

fn report_text(Reviewed { analysis, .. }: &Reviewed) -> String {
    let finesse = analysis.finesse_percent().map_or("-".into(), |percent| format!("{percent}%"));
    let mut lines = vec![tr!(
        command_review_totals,
        pieces = analysis.judgements.len().to_string(),
        quads = analysis.count(|it| it.result.clear.lines == 4).to_string(),
        mistakes = analysis.count(|it| it.verdict.is_mistake()).to_string(),
        finesse = finesse,
    )];
    for finding in analysis.findings().into_iter().chain(analysis.worst_fault()) {
        lines.push(line_at(finding.ms, finding.piece, &printed_finding_text(&finding)));
    }
    lines.join("\n")
}
