//! The coach's review, beside a game's results.

use std::time::Duration;

use fourfall_coach::{Finding, Position, Reason, Review};
use fourfall_engine::{Mode, Playback};

use crate::command::Do;
use crate::settings::Settings;
use crate::text::whole_seconds;
use crate::{Command, Overlay, Scene};

/// The review's share of a frame, on a screen where nothing else moves.
const NODES_A_TICK: u32 = 12_000;
const MOST_REMARKS: usize = 5;

pub struct ReviewView {
    /// From 0 to 1, while it is at work.
    pub progress: Option<f32>,
    /// The costliest first.
    pub remarks: Vec<Remark>,
}

impl ReviewView {
    pub const CLEAN: &str = "Nothing to remark on. That was clean play.";

    pub fn chosen(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.chosen)
    }
}

pub struct Remark {
    pub time: String,
    /// Such as `Piece 38`.
    pub piece: String,
    pub title: &'static str,
    pub text: String,
    /// Whether it is about the board, and not only the presses.
    pub is_grave: bool,
    /// How far through the game, from 0 to 1.
    pub at: f32,
    pub chosen: bool,
    pub command: Command,
}

pub(crate) struct Coach {
    work: Option<Box<Review>>,
    findings: Vec<Finding>,
    chosen: usize,
    opening: Position,
    end_ms: u64,
    /// Whether presses mean anything, with the device that was played on.
    judges_presses: bool,
}

impl Coach {
    pub(crate) fn new(playback: Playback, judges_presses: bool) -> Option<Self> {
        let (end_ms, opening) = (playback.end_ms(), Position::of(playback.game())?);
        let work = Some(Box::new(Review::new(playback)?));
        Some(Self { work, findings: Vec::new(), chosen: 0, opening, end_ms, judges_presses })
    }

    pub(crate) fn is_working(&self) -> bool {
        self.work.is_some()
    }

    pub(crate) fn work(&mut self) {
        if let Some(report) = self.work.as_mut().and_then(|review| review.step(NODES_A_TICK)) {
            let fault = report.worst_fault.filter(|_| self.judges_presses);
            let room = MOST_REMARKS - usize::from(fault.is_some());
            self.findings = report.findings.into_iter().take(room).chain(fault).collect();
            self.work = None;
        }
    }

    pub(crate) fn finding(&self) -> Option<&Finding> {
        self.findings.get(self.chosen)
    }

    /// Where to try again: at the chosen remark or, with none, at the start.
    pub(crate) fn position(&self) -> Position {
        self.finding().map_or_else(|| self.opening.clone(), Finding::retry)
    }

    pub(crate) fn choose(&mut self, index: usize) {
        self.chosen = index;
    }

    pub(crate) fn neighbour(&self, way: i8) -> Option<Do> {
        self.finding()?;
        Some(Do::Remark(crate::input::step_round(self.chosen, way, self.findings.len())))
    }

    /// The chosen remark's board, with the placement that was played and the better one.
    pub(crate) fn scene(&self, mode: Mode, settings: &Settings) -> Option<Scene<'_>> {
        let Finding { before, played, better, highlight, .. } = self.finding()?;
        let target = (better != played).then_some(Overlay::Target(better.piece, better.cells));
        let flags = highlight.iter().map(|&(x, y)| Overlay::Flag(x, y));
        let overlays = flags.chain([Overlay::Played(played.piece, played.cells)]).chain(target);
        Some(Scene {
            shows_piece: false,
            overlays: overlays.collect(),
            ..Scene::still(before, mode, settings)
        })
    }

    pub(crate) fn view(&self) -> ReviewView {
        let remark = |(index, finding): (usize, &Finding)| Remark {
            time: whole_seconds(Duration::from_millis(finding.ms)),
            piece: format!("Piece {}", finding.piece),
            title: finding.title(),
            text: finding.text.clone(),
            is_grave: finding.reason != Reason::Finesse,
            at: finding.ms as f32 / self.end_ms.max(1) as f32,
            chosen: index == self.chosen,
            command: Command(Do::Remark(index)),
        };
        let progress = self.work.as_ref().map(|review| review.progress());
        ReviewView {
            progress: progress.map(|progress| progress.done as f32 / progress.total as f32),
            remarks: self.findings.iter().enumerate().map(remark).collect(),
        }
    }
}
