//! The review of a game: the few placements that cost the most.
//!
//! A placement is remarked on only if it has a plain flaw, and a search of the pieces in view finds
//! that a placement without that flaw comes out clearly better, and the bot would not have
//! played it either.

mod appeal;
mod finding;
mod flaws;

use std::cmp::Reverse;

use appeal::Appeal;
pub use finding::Finding;
pub use flaws::Reason;
use flaws::{avoided, flaws};
use fourfall_bot::Placement;
use fourfall_engine::{EventKind, Game, Playback, Progress};

use crate::analysis::{Aim, Analysis, Sight};
use crate::{Finesse, Move};

const MOST_FINDINGS: usize = 5;
/// Less than this is a matter of taste, or of where the search happened to look.
const LEAST_COST: i32 = 50;
/// One press too many is not worth a line of the review.
const LEAST_EXTRA_PRESSES: u32 = 2;
/// The work beside the search, as nodes that take about as long.
const NODES_AN_INPUT: u32 = 2;
const NODES_A_LOCK: u32 = 400;
const NODES_A_CHOICE: u32 = 30;

/// The figures of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub pieces: u32,
    pub quads: u32,
    /// As [`Finesse::percent`].
    pub finesse_percent: Option<u32>,
    /// How many placements were found wanting. The findings are the worst of them.
    pub mistakes: u32,
}

/// What a review found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// At most five, the costliest first.
    pub findings: Vec<Finding>,
    /// The placement that wasted the most presses, if any wasted two.
    pub worst_fault: Option<Finding>,
    pub summary: Summary,
}

/// A placement, with the game as its piece spawned.
#[derive(Clone, Debug)]
struct Turn {
    before: Game,
    played: Placement,
    ms: u64,
}

/// The work in hand.
enum Task {
    Replaying,
    Comparing(Box<(Turn, Analysis)>),
    Appealing(Box<(Finding, Appeal)>),
    Done,
}

/// A review in progress. It finds the same however its work is cut into steps.
pub struct Review {
    playback: Playback,
    finesse: Finesse,
    /// The game as the piece in play spawned.
    spawned: Option<Game>,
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
        playback.game().rules().has_standard_pieces().then(|| Self {
            finesse: Finesse::new(playback.game()),
            spawned: Some(playback.game().clone()),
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
                Task::Replaying => self.play_on(),
                Task::Comparing(case) => case.1.run(left),
                Task::Appealing(case) => case.1.run(left),
                Task::Done => return Some(self.report()),
            };
            left = left.saturating_sub(spent);
            self.task = match std::mem::replace(&mut self.task, Task::Replaying) {
                Task::Comparing(case) if case.1.is_done() => {
                    self.conclude(case.0, &case.1).unwrap_or(Task::Replaying)
                }
                Task::Appealing(case) if case.1.ruling() == Some(true) => Task::Replaying,
                Task::Appealing(case) if case.1.ruling() == Some(false) => self.keep(case.0),
                unfinished => unfinished,
            };
        }
        None
    }

    /// In pieces.
    pub fn progress(&self) -> Progress {
        let done = self.playback.game().stats().pieces.into();
        let total = u64::from(self.playback.replay().outcome().pieces) + 1;
        Progress { done: if matches!(self.task, Task::Done) { total } else { done }, total }
    }

    fn report(&self) -> Report {
        let (game, finesse) = (self.playback.game(), &self.finesse);
        let summary = Summary {
            pieces: game.stats().pieces,
            quads: game.stats().clears(4),
            finesse_percent: finesse.percent(),
            mistakes: self.mistakes,
        };
        Report { findings: self.findings.clone(), worst_fault: self.worst_fault.clone(), summary }
    }

    /// Plays one step of the replay, and returns what that took in nodes.
    fn play_on(&mut self) -> u32 {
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
                    let both = self.spawned.take().zip(Placement::locked(&events[index..]));
                    turn = both.map(|(before, played)| Turn { before, played, ms });
                }
                // With no preview, the player learns what an empty hold gives only by using it.
                EventKind::Held => {
                    self.spawned
                        .take_if(|game| game.held().is_none() && game.previews().is_empty());
                }
                EventKind::Wiped => self.spawned = None,
                EventKind::Spawned(_) if self.spawned.is_none() => {
                    self.spawned = Some(game.clone());
                }
                _ => {}
            }
        }
        turn.map_or(NODES_AN_INPUT, |turn| NODES_A_LOCK + self.examine(turn).unwrap_or(0))
    }

    fn examine(&mut self, turn: Turn) -> Option<u32> {
        let sight = Sight::of(&turn.before, Aim::of(turn.before.rules()))?;
        self.note_fault(&turn, sight.to_move(turn.played));
        let own = flaws(&sight, turn.played);
        let mut choices =
            if own.is_empty() { return None } else { sight.placements(&sight.start()) };
        let nodes = NODES_A_CHOICE * choices.len() as u32;
        choices.retain(|&choice| avoided(&own, &flaws(&sight, choice)).is_some());
        if !choices.is_empty() {
            let analysis = Analysis::new(sight, choices, Some(turn.played));
            self.task = Task::Comparing(Box::new((turn, analysis)));
        }
        Some(nodes)
    }

    fn note_fault(&mut self, turn: &Turn, played: Move) {
        let to_beat = self.worst_fault.as_ref().map_or(LEAST_EXTRA_PRESSES - 1, |worst| worst.cost);
        if let Some(presses) = self.finesse.last().filter(|presses| presses.extra() > to_beat) {
            let (text, cost) = (presses.text(), presses.extra());
            self.worst_fault = Some(turn.clone().finding(Reason::Finesse, text, cost, played));
        }
    }

    fn conclude(&mut self, turn: Turn, analysis: &Analysis) -> Option<Task> {
        let (sight, (better, value)) = (&analysis.sight, analysis.best()?);
        let cost = Some(value - analysis.value_of(turn.played)?).filter(|&it| it >= LEAST_COST)?;
        let flaw = avoided(&flaws(sight, turn.played), &flaws(sight, better))?.clone();
        let text =
            format!("{}; {}", flaw.text, finding::describe_better(sight, turn.played, better));
        let (played, better) = (sight.to_move(turn.played), sight.to_move(better));
        // The bot knows nothing of a race through rubble.
        let appeal =
            Appeal::new(&turn.before, sight, turn.played).filter(|_| sight.aim != Aim::Dig);
        let finding = turn.finding(flaw.reason, text, cost as u32, played);
        let finding = Finding { better, highlight: flaw.cells, ..finding };
        Some(match appeal {
            Some(appeal) => Task::Appealing(Box::new((finding, appeal))),
            None => self.keep(finding),
        })
    }

    fn keep(&mut self, finding: Finding) -> Task {
        self.findings.push(finding);
        self.findings.sort_by_key(|finding| Reverse(finding.cost));
        self.findings.truncate(MOST_FINDINGS);
        self.mistakes += 1;
        Task::Replaying
    }
}

impl Turn {
    fn finding(self, reason: Reason, text: String, cost: u32, played: Move) -> Finding {
        let Self { before, ms, .. } = self;
        let (piece, highlight) = (before.stats().pieces + 1, Vec::new());
        Finding { piece, ms, reason, text, cost, before, played, better: played, highlight }
    }
}
