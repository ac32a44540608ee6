//! `fourfall review`.

use anyhow::{Context, Result};
use fourfall_coach::{Finding, Move, Report, Review};
use fourfall_engine::{Playback, Seat};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::{cli, sim};

const NODES_A_STEP: u32 = 200_000;

#[derive(Serialize)]
struct Remark<'a> {
    piece: u32,
    text: &'a str,
    title: &'static str,
    time_ms: u64,
    cost: u32,
    board: Vec<String>,
    played: Place,
    better: Place,
    highlight: &'a [(i8, i8)],
    fumen: Option<String>,
}

#[derive(Serialize)]
struct Place {
    kind: char,
    cells: Vec<(i8, i8)>,
    hold: bool,
}

pub(crate) fn run(mut playback: Playback, args: &cli::Review) -> Result<String> {
    let (file, mode) = (&args.file, playback.replay().start().setup.mode);
    if args.second {
        let side = playback.replay().alone(Seat::Second);
        let side = side.with_context(|| format!("{file:?} has one player; leave out --second"))?;
        playback = Playback::new(side)?;
    }
    let mut review = Review::new(playback).with_context(|| {
        format!("{file:?} is a game of {mode}, and the coach needs the standard field with SRS")
    })?;
    let bar = ProgressBar::new(review.progress().total);
    let report = loop {
        match review.step(NODES_A_STEP) {
            Some(report) => break report,
            None => bar.set_position(review.progress().done),
        }
    };
    bar.finish_and_clear();
    if args.json {
        Ok(serde_json::to_string(&report.findings.iter().map(remark).collect::<Vec<_>>())?)
    } else {
        Ok(text(&report))
    }
}

fn remark(finding: &Finding) -> Remark<'_> {
    let place = |Move { piece, cells, via_hold, .. }| {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        Place { kind: piece.letter(), cells, hold: via_hold }
    };
    Remark {
        piece: finding.piece,
        text: &finding.text,
        title: finding.title(),
        time_ms: finding.ms,
        cost: finding.cost,
        board: sim::rows(finding.board()),
        played: place(finding.played),
        better: place(finding.better),
        highlight: &finding.highlight,
        fumen: finding.retry().fumen().ok(),
    }
}

fn text(Report { findings, worst_fault, summary }: &Report) -> String {
    let line = |Finding { ms, piece, text, .. }: &Finding| {
        format!("{:>3}:{:02}  Piece {piece:<4} {text}", ms / 60_000, ms / 1_000 % 60)
    };
    let finesse = summary.finesse_percent.map_or("-".into(), |percent| format!("{percent}%"));
    let mut lines = vec![format!(
        "Pieces {}, quads {}, mistakes {}, finesse {finesse}",
        summary.pieces, summary.quads, summary.mistakes
    )];
    lines.extend(findings.iter().chain(worst_fault).map(line));
    lines.join("\n")
}
