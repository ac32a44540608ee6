//! The coach's review, beside a game's results.

use std::time::Duration;

use fourfall_coach::{Finding, Position, Reason, Review};
use fourfall_engine::{Mode, Playback};
use fourfall_words::coach::{finding_text, finding_title};
use fourfall_words::figures::whole_seconds;
use fourfall_words::tr;

use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::play::still_scene;
use crate::screen::{KeyPress, Transition};
use crate::screens::practice;
use crate::services::{Legend, Services};
use crate::settings::Settings;
use crate::view::{Button, Overlay, Remark, ReviewView, Scene};

/// The review's share of a frame, on a screen where nothing else moves.
const NODES_PER_FRAME: u32 = 12_000;
const RETRY_LETTER: char = 't';
const MOST_REMARKS: usize = 5;

/// Shows the remark with this index.
#[derive(Debug, PartialEq)]
struct ChooseRemark(usize);

impl CommandType for ChooseRemark {}

/// Opens the chosen position in practice.
#[derive(Debug, PartialEq)]
struct Retry;

impl CommandType for Retry {}

pub(crate) struct ReviewPanel {
    /// Until it is done.
    search: Option<Box<Review>>,
    findings: Vec<Finding>,
    chosen: usize,
    opening: Position,
    end_ms: u64,
}

impl ReviewPanel {
    /// There is none if the coach does not cover the game. The playback must be at its start.
    pub(crate) fn new(playback: Playback) -> Option<Self> {
        let (opening, end_ms) = (Position::of(playback.game())?, playback.end_ms());
        Some(Self::of_review(Review::new(playback)?, opening, end_ms))
    }

    pub(crate) fn of_review(review: Review, opening: Position, end_ms: u64) -> Self {
        Self { search: Some(Box::new(review)), findings: Vec::new(), chosen: 0, opening, end_ms }
    }

    pub(crate) fn is_working(&self) -> bool {
        self.search.is_some()
    }

    pub(crate) fn work(&mut self) {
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

    pub(crate) fn has_remarks(&self) -> bool {
        !self.findings.is_empty()
    }

    /// It is there before the review is done, so that no button moves later.
    pub(crate) fn retry_button(&self, legend: &Legend<'_>) -> Button {
        let label = if self.has_remarks() { tr!(results_retry) } else { tr!(results_practise) };
        legend.letter_button(label, RETRY_LETTER, Retry)
    }

    pub(crate) fn key(&self, press: &KeyPress, legend: &Legend<'_>) -> Option<Command> {
        if press.typed() == Some(RETRY_LETTER) && legend.is_free(RETRY_LETTER) {
            return Some(Retry.command());
        }
        match press.nav()? {
            nav @ (Nav::Up | Nav::Down) if self.has_remarks() => Some(
                ChooseRemark(wrap_index(self.chosen, nav.step(), self.findings.len())).command(),
            ),
            _ => None,
        }
    }

    /// A retry is from the chosen remark or, with none, from the start.
    pub(crate) fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&ChooseRemark(index)) = command.get() {
            self.chosen = index;
            Transition::Stay
        } else if command.get() == Some(&Retry) {
            let position =
                self.findings.get(self.chosen).map_or_else(|| self.opening.clone(), Finding::retry);
            Transition::open(practice::from_position(&position, services))
        } else {
            Transition::Pass
        }
    }

    /// The chosen remark's board, with the placement that was played and the better one.
    pub(crate) fn scene(&self, mode: Mode, settings: &Settings) -> Option<Scene<'_>> {
        let Finding { before, played, better, highlight, .. } = self.findings.get(self.chosen)?;
        let mut overlays: Vec<_> = highlight.iter().map(|&(x, y)| Overlay::Flag(x, y)).collect();
        overlays.push(Overlay::Played(played.piece, played.cells));
        if better != played {
            overlays.push(Overlay::Target(better.piece, better.cells));
        }
        Some(Scene { shows_piece: false, overlays, ..still_scene(before, mode, settings) })
    }

    pub(crate) fn view(&self) -> ReviewView {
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
