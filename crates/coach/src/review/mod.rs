//! The review of a game: the few placements that cost the most.
//!
//! A placement is a mistake only if all three of these hold:
//!
//! 1. It has a plain flaw (`detection`).
//! 2. A search of the pieces in view finds a clearly better placement without that flaw (`analysis`).
//! 3. The bot does not excuse it (`second_opinion`).

mod alternative;
mod detection;
mod finding;
mod flaw;
mod second_opinion;
mod source;

use std::cmp::Reverse;

pub use alternative::{Alternative, Contrast, Fit, Location, Orientation};
use detection::{avoided_flaw, detect_flaws};
pub use finding::{Explanation, Finding, Report, Summary};
pub use flaw::{Availability, Flaw, Reason};
use fourfall_bot::Placement;
use fourfall_engine::{Playback, Progress};
use fourfall_transcript::Turn;
use second_opinion::{SecondOpinion, Verdict};
use source::{Source, Step};

use crate::aim::Aim;
use crate::analysis::{Analysis, Situation};
use crate::finesse::Finesse;
use crate::moves::Move;

const MOST_FINDINGS: usize = 5;
/// A smaller difference is a matter of taste, or noise in the search.
const LEAST_COST: i32 = 50;
/// One press too many is not worth reporting.
const LEAST_EXTRA_PRESSES: u32 = 2;
// The work outside the search, as the number of nodes that take about as long.
const NODES_PER_INPUT: u32 = 2;
const NODES_PER_LOCK: u32 = 400;
const NODES_PER_CHOICE: u32 = 30;

/// What the review is working on.
enum Task {
    Replaying,
    Comparing { turn: Box<Turn>, played: Placement, analysis: Box<Analysis> },
    AskingBot { finding: Box<Finding>, opinion: Box<SecondOpinion> },
    Done,
}

/// A review in progress. Its result is the same however its work is split into steps.
pub struct Review {
    source: Source,
    /// How many pieces the game has, and how many of them and of its quads have been seen.
    length: u32,
    pieces: u32,
    quads: u32,
    task: Task,
    findings: Vec<Finding>,
    worst_fault: Option<Finding>,
    mistakes: u32,
}

impl Review {
    /// Reviews a replay's first side; for the second, pass [`Replay::alone`]. `None` if the coach does
    /// not [cover](crate::covers) the game.
    ///
    /// [`Replay::alone`]: fourfall_engine::Replay::alone
    pub fn new(mut playback: Playback) -> Option<Self> {
        playback.seek_piece(1);
        if crate::unknown_rule(playback.game().rules()).is_some() {
            return None;
        }
        let length = playback.replay().outcome().pieces;
        Some(Self::of_source(Source::of_replay(playback), length))
    }

    /// For a game of this many pieces on the standard field. Its finesse is not judged.
    pub fn of_transcript(turns: impl Iterator<Item = Turn> + 'static, length: u32) -> Self {
        Self::of_source(Source::Transcript(Box::new(turns)), length)
    }

    fn of_source(source: Source, length: u32) -> Self {
        Self {
            source,
            length,
            pieces: 0,
            quads: 0,
            task: Task::Replaying,
            findings: Vec::new(),
            worst_fault: None,
            mistakes: 0,
        }
    }

    /// Does about this many nodes of work, and returns the report once there is no more to do.
    /// 2,000 nodes take a millisecond or two.
    pub fn step(&mut self, nodes: u32) -> Option<Report> {
        let mut left = nodes.max(1);
        while left > 0 {
            let spent = match &mut self.task {
                Task::Replaying => self.replay_one_step(),
                Task::Comparing { analysis, .. } => analysis.run(left),
                Task::AskingBot { opinion, .. } => opinion.run(left),
                Task::Done => return Some(self.report()),
            };
            left = left.saturating_sub(spent);
            let task = std::mem::replace(&mut self.task, Task::Replaying);
            self.task = self.next_task(task);
        }
        None
    }

    /// In pieces.
    pub fn progress(&self) -> Progress {
        let total = u64::from(self.length) + 1;
        let done = match self.task {
            Task::Done => total,
            _ => self.pieces.into(),
        };
        Progress { done, total }
    }

    fn report(&self) -> Report {
        let summary = Summary {
            pieces: self.pieces,
            quads: self.quads,
            finesse_percent: self.source.finesse().and_then(Finesse::percent),
            mistakes: self.mistakes,
        };
        Report { findings: self.findings.clone(), worst_fault: self.worst_fault.clone(), summary }
    }

    /// Plays one step of the replay, and returns what that took in nodes.
    fn replay_one_step(&mut self) -> u32 {
        match self.source.step() {
            Step::Turn(turn) => {
                self.pieces = turn.number();
                self.quads += u32::from(turn.clear.lines == 4);
                NODES_PER_LOCK + self.examine(turn)
            }
            Step::Between => NODES_PER_INPUT,
            Step::End => {
                self.task = Task::Done;
                0
            }
        }
    }

    /// Starts a comparison if the placement has a flaw that another avoids. Returns what that took in
    /// nodes.
    fn examine(&mut self, turn: Turn) -> u32 {
        let aim = Aim::of(&turn.before.rules);
        let Some(placement) = Placement::covering(turn.piece, &turn.cells) else { return 0 };
        let played = Placement { spin: turn.clear.spin, ..placement };
        let Some(situation) = Situation::of(&turn.before, aim) else { return 0 };
        self.update_worst_fault(&turn, situation.to_move(played));
        let flaws = detect_flaws(&situation, played);
        if flaws.is_empty() {
            return 0;
        }
        let mut choices = situation.placements(&situation.root());
        let nodes = NODES_PER_CHOICE * choices.len() as u32;
        choices.retain(|&choice| avoided_flaw(&flaws, &detect_flaws(&situation, choice)).is_some());
        if !choices.is_empty() {
            let analysis = Analysis::new(situation, choices, Some(played));
            self.task =
                Task::Comparing { turn: Box::new(turn), played, analysis: Box::new(analysis) };
        }
        nodes
    }

    fn update_worst_fault(&mut self, turn: &Turn, played: Move) {
        let Some(presses) = self.source.finesse().and_then(Finesse::last) else { return };
        let cost = presses.extra();
        let is_worst = self.worst_fault.as_ref().is_none_or(|worst| cost > worst.cost);
        if cost >= LEAST_EXTRA_PRESSES && is_worst {
            self.worst_fault = Some(Finding {
                piece: turn.number(),
                ms: turn.ms,
                reason: Reason::Finesse,
                explanation: Explanation::Finesse(presses.clone()),
                cost,
                before: turn.before.clone(),
                played,
                better: played,
                highlight: Vec::new(),
            });
        }
    }

    /// The task that follows this one, or the same task if it is not finished.
    fn next_task(&mut self, task: Task) -> Task {
        match task {
            Task::Comparing { turn, played, analysis } if analysis.is_done() => {
                self.task_after_comparison(*turn, played, &analysis)
            }
            Task::AskingBot { finding, opinion } => match opinion.verdict() {
                None => Task::AskingBot { finding, opinion },
                Some(Verdict::Excused) => Task::Replaying,
                Some(Verdict::Mistake) => {
                    self.add_mistake(*finding);
                    Task::Replaying
                }
            },
            unfinished => unfinished,
        }
    }

    fn task_after_comparison(
        &mut self,
        turn: Turn,
        played: Placement,
        analysis: &Analysis,
    ) -> Task {
        let situation = &analysis.situation;
        let Some(finding) = finding_from(turn, played, analysis) else { return Task::Replaying };
        // Digging has been judged by the bot already.
        if situation.aim != Aim::Dig
            && let Some(opinion) = SecondOpinion::new(&finding.before, situation, played)
        {
            return Task::AskingBot { finding: Box::new(finding), opinion: Box::new(opinion) };
        }
        self.add_mistake(finding);
        Task::Replaying
    }

    fn add_mistake(&mut self, finding: Finding) {
        self.findings.push(finding);
        self.findings.sort_by_key(|finding| Reverse(finding.cost));
        self.findings.truncate(MOST_FINDINGS);
        self.mistakes += 1;
    }
}

/// `None` unless the finished analysis found a clearly better placement.
fn finding_from(turn: Turn, played: Placement, analysis: &Analysis) -> Option<Finding> {
    let situation = &analysis.situation;
    let (better, better_value) = analysis.best()?;
    let cost = better_value - analysis.value_of(played)?;
    if cost < LEAST_COST {
        return None;
    }
    let flaws = detect_flaws(situation, played);
    let avoided = avoided_flaw(&flaws, &detect_flaws(situation, better))?;
    let alternative = Alternative::of(situation, played, better);
    Some(Finding {
        piece: turn.number(),
        ms: turn.ms,
        reason: avoided.flaw.reason(),
        explanation: Explanation::Placement { flaw: avoided.flaw, alternative },
        cost: cost as u32,
        before: turn.before,
        played: situation.to_move(played),
        better: situation.to_move(better),
        highlight: avoided.highlight.clone(),
    })
}
