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

use std::cmp::Reverse;

pub use alternative::{Alternative, Contrast, Fit, Location, Orientation};
use detection::{avoided_flaw, detect_flaws};
pub use finding::{Explanation, Finding, Report, Summary};
pub use flaw::{Availability, Flaw, Reason};
use fourfall_bot::Placement;
use fourfall_engine::{EventKind, Game, Playback, Progress};
use second_opinion::{SecondOpinion, Verdict};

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

/// A placement, with the game as its piece spawned.
#[derive(Clone, Debug)]
struct Turn {
    before: Game,
    played: Placement,
    ms: u64,
}

impl Turn {
    fn piece_number(&self) -> u32 {
        self.before.stats().pieces + 1
    }
}

/// What the review is working on.
enum Task {
    Replaying,
    Comparing { turn: Box<Turn>, analysis: Box<Analysis> },
    AskingBot { finding: Box<Finding>, opinion: Box<SecondOpinion> },
    Done,
}

/// A review in progress. Its result is the same however its work is split into steps.
pub struct Review {
    playback: Playback,
    finesse: Finesse,
    /// The game as the piece in play spawned.
    at_spawn: Option<Game>,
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
        Some(Self {
            finesse: Finesse::new(playback.game()),
            at_spawn: Some(playback.game().clone()),
            playback,
            task: Task::Replaying,
            findings: Vec::new(),
            worst_fault: None,
            mistakes: 0,
        })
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
        let total = u64::from(self.playback.replay().outcome().pieces) + 1;
        let done = match self.task {
            Task::Done => total,
            _ => self.playback.game().stats().pieces.into(),
        };
        Progress { done, total }
    }

    fn report(&self) -> Report {
        let stats = self.playback.game().stats();
        let summary = Summary {
            pieces: stats.pieces,
            quads: stats.clears(4),
            finesse_percent: self.finesse.percent(),
            mistakes: self.mistakes,
        };
        Report { findings: self.findings.clone(), worst_fault: self.worst_fault.clone(), summary }
    }

    /// Plays one step of the replay, and returns what that took in nodes.
    fn replay_one_step(&mut self) -> u32 {
        let Some((input, game, events)) = self.playback.step() else {
            self.task = Task::Done;
            return 0;
        };
        self.finesse.see(input, game, events);
        let mut turn = None;
        for (index, event) in events.iter().enumerate() {
            match event.kind {
                EventKind::Locked(..) => {
                    let ms = event.time.as_millis() as u64;
                    turn = match (self.at_spawn.take(), Placement::locked(&events[index..])) {
                        (Some(before), Some(played)) => Some(Turn { before, played, ms }),
                        _ => None,
                    };
                }
                // The player could not see what hold would give, so judge from that piece's spawn.
                EventKind::Held if self.at_spawn.as_ref().is_some_and(is_hold_blind) => {
                    self.at_spawn = None;
                }
                EventKind::Wiped => self.at_spawn = None,
                EventKind::Spawned(_) if self.at_spawn.is_none() => {
                    self.at_spawn = Some(game.clone());
                }
                _ => {}
            }
        }
        match turn {
            Some(turn) => NODES_PER_LOCK + self.examine(turn),
            None => NODES_PER_INPUT,
        }
    }

    /// Starts a comparison if the placement has a flaw that another avoids. Returns what that took in
    /// nodes.
    fn examine(&mut self, turn: Turn) -> u32 {
        let aim = Aim::of(turn.before.rules());
        let Some(situation) = Situation::of(&turn.before, aim) else { return 0 };
        self.update_worst_fault(&turn, situation.to_move(turn.played));
        let flaws = detect_flaws(&situation, turn.played);
        if flaws.is_empty() {
            return 0;
        }
        let mut choices = situation.placements(&situation.root());
        let nodes = NODES_PER_CHOICE * choices.len() as u32;
        choices.retain(|&choice| avoided_flaw(&flaws, &detect_flaws(&situation, choice)).is_some());
        if !choices.is_empty() {
            let analysis = Analysis::new(situation, choices, Some(turn.played));
            self.task = Task::Comparing { turn: Box::new(turn), analysis: Box::new(analysis) };
        }
        nodes
    }

    fn update_worst_fault(&mut self, turn: &Turn, played: Move) {
        let Some(presses) = self.finesse.last() else { return };
        let cost = presses.extra();
        let is_worst = self.worst_fault.as_ref().is_none_or(|worst| cost > worst.cost);
        if cost >= LEAST_EXTRA_PRESSES && is_worst {
            self.worst_fault = Some(Finding {
                piece: turn.piece_number(),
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
            Task::Comparing { turn, analysis } if analysis.is_done() => {
                self.task_after_comparison(*turn, &analysis)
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

    fn task_after_comparison(&mut self, turn: Turn, analysis: &Analysis) -> Task {
        let situation = &analysis.situation;
        let played = turn.played;
        let Some(finding) = finding_from(turn, analysis) else { return Task::Replaying };
        // The bot does not know how to race through garbage, so it is not asked there.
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

/// Whether hold would give a piece that is not in view.
fn is_hold_blind(game: &Game) -> bool {
    game.held().is_none() && game.previews().is_empty()
}

/// `None` unless the finished analysis found a clearly better placement.
fn finding_from(turn: Turn, analysis: &Analysis) -> Option<Finding> {
    let situation = &analysis.situation;
    let (better, better_value) = analysis.best()?;
    let cost = better_value - analysis.value_of(turn.played)?;
    if cost < LEAST_COST {
        return None;
    }
    let flaws = detect_flaws(situation, turn.played);
    let avoided = avoided_flaw(&flaws, &detect_flaws(situation, better))?;
    let alternative = Alternative::of(situation, turn.played, better);
    Some(Finding {
        piece: turn.piece_number(),
        ms: turn.ms,
        reason: avoided.flaw.reason(),
        explanation: Explanation::Placement { flaw: avoided.flaw, alternative },
        cost: cost as u32,
        before: turn.before,
        played: situation.to_move(turn.played),
        better: situation.to_move(better),
        highlight: avoided.highlight.clone(),
    })
}
