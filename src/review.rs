//! `fourfall review`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fourfall_coach::{Finding, Move, Report, Review};
use fourfall_coach::{UnknownRule, unknown_rule};
use fourfall_engine::{Playback, Seat};
use fourfall_import::Simulation;
use fourfall_words::coach::{finding_title, printed_finding_text};
use fourfall_words::import::{differences, player_name, refusal};
use indicatif::HumanDuration;
use serde::Serialize;

use crate::console::warn;
use crate::progress::{LONG_RUN, Progress};
use crate::{cli, matches, sim};

const NODES_PER_STEP: u32 = 200_000;
/// About how long a piece takes in a game where nearly every placement has a flaw.
const CARELESS_PIECE_TIME: Duration = Duration::from_millis(14);

#[derive(Serialize)]
struct FindingJson<'a> {
    #[serde(flatten)]
    whose: Option<Whose<'a>>,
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

/// A side of an imported match.
#[derive(Clone, Copy, Serialize)]
struct Whose<'a> {
    round: usize,
    player: &'a str,
    /// Whether it played out as the file states.
    exact: bool,
}

#[derive(Serialize)]
struct MoveJson {
    kind: char,
    cells: Vec<(i8, i8)>,
    hold: bool,
}

/// Every chosen side of every chosen round, each under a heading.
pub(crate) fn of_match(args: &cli::Review) -> Result<String> {
    let imported = matches::open(&args.file)?;
    let player = args.within.player.as_deref().or(args.second.then(|| imported.names()[1]));
    let mut reviews = Vec::new();
    let mut refusals = Vec::new();
    for index in matches::chosen_rounds(&imported, &args.within)? {
        let (round, number) = (&imported.rounds[index], index + 1);
        let (simulations, checked) =
            match round.simulations().and_then(|it| Ok((it, round.check()?))) {
                Ok(played) => played,
                Err(why) => {
                    refusals.push(refusal(number, &why));
                    continue;
                }
            };
        for (place, (simulation, checked)) in simulations.into_iter().zip(checked).enumerate() {
            if player.is_none_or(|name| round.side_of(name) == Some(place)) {
                let name = round.sides[place].name.as_str();
                if let Some(problem) = differences(number, name, &checked.differences) {
                    warn(&problem);
                }
                reviews.push((
                    Whose { round: number, player: name, exact: checked.differences.is_empty() },
                    simulation,
                    checked.figures.pieces,
                ));
            }
        }
    }
    let fatal = refusals.pop_if(|_| reviews.is_empty());
    for problem in refusals {
        warn(&problem);
    }
    if let Some(problem) = fatal {
        bail!(problem);
    }

    let mut work = Work::start(&args.file, reviews.iter().map(|&(_, _, pieces)| pieces).sum());
    let finish = |(whose, simulation, pieces): (_, Simulation, _)| {
        (whose, work.finish(Review::of_transcript(simulation.transcript(), pieces)))
    };
    let reports: Vec<_> = reviews.into_iter().map(finish).collect();
    if args.json {
        let mut findings = Vec::new();
        for (whose, report) in &reports {
            findings.extend(
                report
                    .findings
                    .iter()
                    .map(|it| FindingJson { whose: Some(*whose), ..finding_json(it) }),
            );
        }
        return Ok(serde_json::to_string(&findings)?);
    }
    let section = |(Whose { round, player, exact }, report): &(Whose<'_>, Report)| {
        let mark = if *exact { "" } else { " (inexact)" };
        format!("Round {round}, {}{mark}\n{}", player_name(player), report_text(report))
    };
    Ok(reports.iter().map(section).collect::<Vec<_>>().join("\n\n"))
}

pub(crate) fn of_replay(mut playback: Playback, args: &cli::Review) -> Result<String> {
    matches::refuse_choice(&args.within)?;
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
    let review = Review::new(playback)
        .with_context(|| format!("{file:?} is a game of {game}, and the coach {needs}"))?;
    let report = Work::start(file, pieces).finish(review);
    if args.json {
        let findings: Vec<_> = report.findings.iter().map(finding_json).collect();
        Ok(serde_json::to_string(&findings)?)
    } else {
        Ok(report_text(&report))
    }
}

/// One or more reviews under one bar of progress, which counts pieces.
struct Work {
    progress: Progress,
    done: u64,
    total: u32,
}

impl Work {
    fn start(file: &Path, pieces: u32) -> Self {
        let longest = CARELESS_PIECE_TIME * pieces;
        if longest > LONG_RUN {
            let longest = HumanDuration(longest);
            warn(&format!("{file:?} has {pieces} pieces, and its review may take up to {longest}"));
        }
        Self { progress: Progress::start(), done: 0, total: pieces }
    }

    fn finish(&mut self, mut review: Review) -> Report {
        loop {
            if let Some(report) = review.step(NODES_PER_STEP) {
                self.done += u64::from(report.summary.pieces);
                return report;
            }
            self.progress
                .set((self.done + review.progress().done) as f64 / f64::from(self.total + 1));
        }
    }
}

fn finding_json(finding: &Finding) -> FindingJson<'_> {
    FindingJson {
        whose: None,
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
