//! The coach's review, beside a game's results.

use std::time::Duration;

use fourfall_coach::{BookOpener, Finding, Position, Reason, recognise};
use fourfall_engine::{Mode, Playback};
use fourfall_import::{Round, Simulation};
use fourfall_search::{Answer, Job, ReviewedGame};
use fourfall_transcript::{Snapshot, Transcriber};
use fourfall_words::coach::{finding_text, finding_title};
use fourfall_words::figures::whole_seconds;
use fourfall_words::tr;
use fourfall_words::training::opener_name;

use super::summary::MOST_FIGURES;
use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::play::still_scene;
use crate::screen::{KeyPress, Transition};
use crate::screens::practice;
use crate::services::{Legend, Services, Ticket};
use crate::settings::Settings;
use crate::view::{Button, Overlay, Readout, Remark, ReviewView, Scene};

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

/// Gives the game as the piece of this number spawned.
type Seek = Box<dyn FnMut(u32) -> Option<Snapshot>>;

pub(crate) struct ReviewPanel {
    /// Until it is done.
    search: Option<Ticket>,
    seek: Seek,
    findings: Vec<Finding>,
    chosen: usize,
    opening: Position,
    opener: Option<&'static BookOpener>,
    end_ms: u64,
}

impl ReviewPanel {
    /// There is none if the coach does not cover the game. The playback must be at its start.
    pub(crate) fn of_replay(mut playback: Playback, services: &mut Services) -> Option<Self> {
        if !fourfall_coach::covers(&playback.replay().start().setup) {
            return None;
        }
        let (opening, end_ms) = (Position::of(playback.game())?, playback.end_ms());
        let search = services
            .searches
            .start(Job::Review(ReviewedGame::Replay(playback.replay().to_bytes())));
        let opener = recognise(Transcriber::turns_of(&mut playback));
        let seek = Box::new(move |piece| {
            playback.seek_piece(piece);
            Some(Snapshot::of(playback.game()))
        });
        Some(Self {
            search: Some(search),
            seek,
            findings: Vec::new(),
            chosen: 0,
            opening,
            opener,
            end_ms,
        })
    }

    /// `start` is that side's game at its start.
    pub(crate) fn of_imported(
        round: &Round,
        side: usize,
        start: Simulation,
        services: &mut Services,
    ) -> Self {
        let job = Job::Review(ReviewedGame::Imported { round: round.clone(), side });
        Self {
            search: Some(services.searches.start(job)),
            findings: Vec::new(),
            chosen: 0,
            opening: Position::of_snapshot(&start.snapshot()),
            opener: recognise(start.clone().transcript()),
            end_ms: round.sides[side].end_ms(),
            seek: Box::new(move |piece| {
                Some(start.clone().transcript().find(|turn| turn.number() == piece)?.before)
            }),
        }
    }

    /// Takes the review, if it has come.
    pub(crate) fn tick(&mut self) {
        let Some(Answer::Review(Some(report))) = Ticket::take_answer(&mut self.search) else {
            return;
        };
        let report = report.with_before(&mut self.seek);
        self.findings = report.findings;
        self.findings.truncate(MOST_REMARKS);
        if let Some(fault) = report.worst_fault {
            self.findings.truncate(MOST_REMARKS - 1);
            self.findings.push(fault);
        }
    }

    /// The figures, with the game's opener in the last place but one, if it had one.
    pub(crate) fn with_opener(&self, mut figures: Vec<Readout>) -> Vec<Readout> {
        if let Some(opener) = self.opener {
            let last = figures.pop();
            figures.truncate(MOST_FIGURES - 2);
            figures.push(Readout::new(tr!(figure_opener), opener_name(opener).into()));
            figures.extend(last);
        }
        figures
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
        ReviewView {
            progress: self.search.as_ref().map(Ticket::progress),
            remarks: self.findings.iter().enumerate().map(remark).collect(),
        }
    }
}
