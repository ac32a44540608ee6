//! The coach's review, beside a game's results.

use std::time::Duration;

use fourfall_coach::{Finding, Position, Reason, Review};
use fourfall_engine::{Mode, Playback};
use fourfall_words::coach::{finding_text, finding_title};
use fourfall_words::figures::whole_seconds;
use fourfall_words::tr;

use crate::command::CommandType;
use crate::input::wrap_index;
use crate::play::still_scene;
use crate::settings::Settings;
use crate::view::{Overlay, Remark, ReviewView, Scene};

/// The review's share of a frame, on a screen where nothing else moves.
const NODES_PER_FRAME: u32 = 12_000;
const MOST_REMARKS: usize = 5;

/// Shows the remark with this index.
#[derive(Debug, PartialEq)]
pub(super) struct ChooseRemark(pub(super) usize);

impl CommandType for ChooseRemark {}

pub(super) struct ReviewPanel {
    /// Until it is done.
    search: Option<Box<Review>>,
    findings: Vec<Finding>,
    pub(super) chosen: usize,
    opening: Position,
    end_ms: u64,
}

impl ReviewPanel {
    /// There is none if the coach does not cover the game. The playback must be at its start.
    pub(super) fn new(playback: Playback) -> Option<Self> {
        Some(Self {
            end_ms: playback.end_ms(),
            opening: Position::of(playback.game())?,
            search: Some(Box::new(Review::new(playback)?)),
            findings: Vec::new(),
            chosen: 0,
        })
    }

    pub(super) fn is_working(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn work(&mut self) {
        let Some(search) = &mut self.search else { return };
        let Some(report) = search.step(NODES_PER_FRAME) else { return };
        self.search = None;
        self.findings = report.findings;
        self.findings.truncate(MOST_REMARKS);
        if let Some(fault) = report.worst_fault {
            self.findings.truncate(MOST_REMARKS - 1);
            self.findings.push(fault);
        }
    }

    pub(super) fn has_remarks(&self) -> bool {
        !self.findings.is_empty()
    }

    /// Where to try again: at the chosen remark or, with none, at the start.
    pub(super) fn retry_position(&self) -> Position {
        self.findings.get(self.chosen).map_or_else(|| self.opening.clone(), Finding::retry)
    }

    /// Chooses the previous or the next remark, if there are any.
    pub(super) fn step(&self, step: i8) -> Option<ChooseRemark> {
        self.has_remarks().then(|| ChooseRemark(wrap_index(self.chosen, step, self.findings.len())))
    }

    /// The chosen remark's board, with the placement that was played and the better one.
    pub(super) fn scene(&self, mode: Mode, settings: &Settings) -> Option<Scene<'_>> {
        let Finding { before, played, better, highlight, .. } = self.findings.get(self.chosen)?;
        let mut overlays: Vec<_> = highlight.iter().map(|&(x, y)| Overlay::Flag(x, y)).collect();
        overlays.push(Overlay::Played(played.piece, played.cells));
        if better != played {
            overlays.push(Overlay::Target(better.piece, better.cells));
        }
        Some(Scene { shows_piece: false, overlays, ..still_scene(before, mode, settings) })
    }

    pub(super) fn view(&self) -> ReviewView {
        let remark = |(index, finding): (usize, &Finding)| Remark {
            time: whole_seconds(Duration::from_millis(finding.ms)),
            piece: tr!(review_piece, number = finding.piece.to_string()),
            title: finding_title(finding),
            text: finding_text(finding),
            is_mistake: finding.reason != Reason::Finesse,
            at: finding.ms as f32 / self.end_ms.max(1) as f32,
            chosen: index == self.chosen,
            command: ChooseRemark(index).command(),
        };
        let progress = self.search.as_ref().map(|search| search.progress());
        ReviewView {
            progress: progress.map(|progress| progress.done as f32 / progress.total as f32),
            remarks: self.findings.iter().enumerate().map(remark).collect(),
        }
    }
}
