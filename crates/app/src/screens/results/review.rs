//! The coach's costliest findings, beside a game's results.

use std::time::Duration;

use fourfall_coach::{Finding, Habit, Position, Subject};
use fourfall_engine::{Mode, Playback, Replay, Seat};
use fourfall_transcript::Snapshot;
use fourfall_words::coach::{finding_text, finding_title};
use fourfall_words::figures::whole_seconds;
use fourfall_words::tr;
use fourfall_words::training::opener_name;

use super::summary::MOST_FIGURES;
use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::play::still_scene;
use crate::records::AnalysedGame;
use crate::screen::{KeyPress, Transition};
use crate::screens::analysis::{self, Analyse, asks_to_analyse, overlays_of};
use crate::screens::practice;
use crate::services::{Legend, Services, SharedAnalysis};
use crate::settings::{Detail, Settings};
use crate::view::{KeyHint, Readout, Remark, ReviewView, Scene};

const RETRY_LETTER: char = 't';
const MOST_REMARKS: usize = 5;
const STANDARD_REMARKS: usize = 2;
/// A game with no mistake is called clean only from this accuracy on.
const CLEAN_ACCURACY: u32 = 80;

/// Shows the remark with this index.
#[derive(Debug, PartialEq)]
struct ChooseRemark(usize);

impl CommandType for ChooseRemark {}

/// Opens the chosen position in practice.
#[derive(Debug, PartialEq)]
struct Retry;

impl CommandType for Retry {}

pub(super) struct ReviewPanel {
    replay: Replay,
    game: AnalysedGame,
    work: SharedAnalysis,
    /// Once the analysis is done. Each is with the game as its piece spawned.
    findings: Option<Vec<(Finding, Snapshot)>>,
    accuracy: u32,
    habits: Vec<Habit>,
    detail: Detail,
    chosen: usize,
}

impl ReviewPanel {
    /// There is none if the coach does not cover the game.
    pub(super) fn new(playback: Playback, detail: Detail, services: &mut Services) -> Option<Self> {
        let replay = playback.replay().clone();
        let game = AnalysedGame::of_replay(playback, services.is_own_game(replay.start()))?;
        Some(Self {
            replay,
            work: services.analyse(&game),
            game,
            findings: None,
            accuracy: 0,
            habits: Vec::new(),
            detail,
            chosen: 0,
        })
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        services.update_analysis(&self.work, &mut self.game);
        let work = self.work.get();
        if self.findings.is_some() || work.progress().is_some() {
            return;
        }
        self.habits = work.analysis.habits();
        let (most, fault) = match self.detail {
            Detail::Calm => (0, None),
            Detail::Standard => (STANDARD_REMARKS, None),
            Detail::Full => (MOST_REMARKS, work.analysis.worst_fault()),
        };
        let mut findings = work.analysis.findings();
        findings.truncate(most - usize::from(fault.is_some()));
        let with_board = |finding: Finding| {
            let before = self.game.at_piece(finding.piece);
            (finding, before)
        };
        self.findings = Some(findings.into_iter().chain(fault).map(with_board).collect());
        self.accuracy = work.analysis.accuracy();
    }

    fn findings(&self) -> &[(Finding, Snapshot)] {
        self.findings.as_deref().unwrap_or_default()
    }

    /// The figures, with the game's opener in the last place but one, if it had one.
    pub(super) fn with_opener(&self, mut figures: Vec<Readout>) -> Vec<Readout> {
        for moment in &self.work.get().moments {
            if let Subject::Opener(opener) = moment.subject {
                let last = figures.pop();
                figures.truncate(MOST_FIGURES - 2);
                figures.push(Readout::new(tr!(figure_opener), opener_name(opener).into()));
                figures.extend(last);
            }
        }
        figures
    }

    /// `None` until the coach is done.
    pub(super) fn habits(&self) -> Option<&[Habit]> {
        self.findings.as_ref().and(Some(&self.habits))
    }

    pub(super) fn has_remarks(&self) -> bool {
        !self.findings().is_empty()
    }

    /// There is none if its letter plays the game.
    pub(super) fn retry_hint(&self, legend: &Legend<'_>) -> Option<KeyHint> {
        let key = RETRY_LETTER.to_ascii_uppercase().to_string();
        legend.is_free(RETRY_LETTER).then(|| KeyHint::new(&key, tr!(hint_practise)).on_click(Retry))
    }

    pub(super) fn key(&self, press: &KeyPress, legend: &Legend<'_>) -> Option<Command> {
        if press.typed() == Some(RETRY_LETTER) && legend.is_free(RETRY_LETTER) {
            return Some(Retry.command());
        }
        if asks_to_analyse(press, legend) {
            return Some(Analyse.command());
        }
        match press.nav()? {
            nav @ (Nav::Up | Nav::Down) if self.has_remarks() => Some(
                ChooseRemark(wrap_index(self.chosen, nav.step(), self.findings().len())).command(),
            ),
            _ => None,
        }
    }

    /// A retry is from the chosen remark or, with none, from the start.
    pub(super) fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        let piece = self.findings().get(self.chosen).map(|(finding, _)| finding.piece);
        if let Some(&ChooseRemark(index)) = command.get() {
            self.chosen = index;
            Transition::Stay
        } else if command.get() == Some(&Retry) {
            let position = Position::of_snapshot(&self.game.at_piece(piece.unwrap_or(1)));
            Transition::open(practice::from_position(&position, services))
        } else if command.get() == Some(&Analyse) {
            analysis::of_replay(&self.replay, Seat::First, piece, services)
        } else {
            Transition::Pass
        }
    }

    /// The chosen remark's board, with the placement that was played and the better one.
    pub(super) fn scene(&self, mode: Mode, settings: &Settings) -> Option<Scene<'_>> {
        let (finding, before) = self.findings().get(self.chosen)?;
        Some(Scene {
            shows_piece: false,
            overlays: overlays_of(finding),
            ..still_scene(before, mode, settings)
        })
    }

    pub(super) fn view(&self) -> ReviewView {
        let remark = |(index, (finding, _)): (usize, &(Finding, Snapshot))| Remark {
            time: whole_seconds(Duration::from_millis(finding.ms)),
            piece: tr!(review_piece, number = finding.piece.to_string()),
            title: finding_title(finding),
            text: finding_text(finding),
            is_mistake: finding.better != finding.played,
            at: finding.ms as f32 / self.game.end_ms.max(1) as f32,
            chosen: index == self.chosen,
            command: ChooseRemark(index).command(),
        };
        ReviewView {
            progress: self.findings.is_none().then(|| self.work.get().progress().unwrap_or(1.0)),
            no_remarks: if self.accuracy >= CLEAN_ACCURACY {
                tr!(review_clean)
            } else {
                tr!(review_no_big_mistake)
            },
            remarks: self.findings().iter().enumerate().map(remark).collect(),
        }
    }
}
