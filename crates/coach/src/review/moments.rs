//! The few placements of a game that are worth a remark.

use std::cmp::Reverse;

use super::finding::{Explanation, Finding};
use super::flaw::Reason;
use super::judgement::{Judgement, Outcome};
use super::verdict::{MISTAKE, Verdict};
use crate::opener::BookOpener;

/// A mistake this soon after another is taken to come from it, unless it misses a chance of its own.
const SAME_CAUSE_PIECES: u32 = 3;
/// In a game that ends with a stack this high, the last seconds are a scramble.
pub(super) const LOSING_HEIGHT: u32 = 17;
const SCRAMBLE_MS: u64 = 5_000;
const MOST_MISTAKES: usize = 8;
/// More of one reason are a habit, and are told as one.
const MOST_ALIKE: usize = 3;
const MOST_PAUSES: usize = 2;
const MOST_HIGHLIGHTS: usize = 3;
/// A pause is at least this long, and this many times the usual time for a piece.
const LEAST_PAUSE_MS: u32 = 2_000;
const PAUSE_FACTOR: u32 = 4;

#[derive(Clone)]
pub struct Moment {
    pub piece: u32,
    pub ms: u64,
    pub verdict: Verdict,
    pub subject: Subject,
}

#[derive(Clone)]
pub enum Subject {
    Fault(Finding),
    Opener(&'static BookOpener),
    /// A quad, a T-spin or an all clear.
    Clear(Outcome),
}

impl Moment {
    pub fn finding(&self) -> Option<&Finding> {
        match &self.subject {
            Subject::Fault(finding) => Some(finding),
            _ => None,
        }
    }

    fn at(judgement: &Judgement, verdict: Verdict, subject: Subject) -> Self {
        Self { piece: judgement.piece, ms: judgement.ms, verdict, subject }
    }
}

/// In the order of the game.
pub(super) fn moments(all: &[Judgement]) -> Vec<Moment> {
    let mut moments = mistakes(all);
    let mut pauses: Vec<_> = pauses(all).filter(|finding| finding.cost >= MISTAKE).collect();
    tiny_sort::stable::sort_by_key(&mut pauses, |finding| Reverse(finding.cost));
    for finding in pauses.into_iter().take(MOST_PAUSES) {
        let (piece, ms, verdict) = (finding.piece, finding.ms, Verdict::Inaccuracy);
        moments.push(Moment { piece, ms, verdict, subject: Subject::Fault(finding) });
    }
    moments.extend(highlights(all));
    tiny_sort::stable::sort_by_key(&mut moments, |moment| moment.piece);
    moments
}

/// The first mistake of each run of them, for the costliest runs.
fn mistakes(all: &[Judgement]) -> Vec<Moment> {
    let scramble_from = match all.last() {
        Some(last) if last.result.height >= LOSING_HEIGHT => last.ms.saturating_sub(SCRAMBLE_MS),
        _ => u64::MAX,
    };
    // Each with the greatest cost in its run.
    let mut runs: Vec<(Moment, u32)> = Vec::new();
    let mut previous: Option<&Finding> = None;
    for judgement in all.iter().filter(|it| it.verdict.is_mistake()) {
        let Some(finding) = judgement.finding.as_deref() else { continue };
        // A remark teaches nothing if it can name no cause, or nothing that pays for its advice's
        // drawback. The placement keeps its verdict.
        let is_puzzling = finding.has_drawback
            && finding.payoff.is_none()
            && finding.reason() != Reason::ToppedOut;
        if finding.reason() == Reason::Weaker || is_puzzling {
            continue;
        }
        let follows_from = |earlier: &Finding| {
            let is_own_chance =
                finding.reason().is_missed_chance() && finding.reason() != earlier.reason();
            earlier.ms >= scramble_from
                || (finding.piece - earlier.piece <= SAME_CAUSE_PIECES && !is_own_chance)
        };
        match runs.last_mut() {
            Some((_, cost)) if previous.is_some_and(follows_from) => {
                *cost = finding.cost.max(*cost);
            }
            _ => runs.push((
                Moment::at(judgement, judgement.verdict, Subject::Fault(finding.clone())),
                finding.cost,
            )),
        }
        previous = Some(finding);
    }
    tiny_sort::stable::sort_by_key(&mut runs, |&(_, cost)| Reverse(cost));
    let mut kept: Vec<Moment> = Vec::new();
    let reason = |moment: &Moment| moment.finding().map(Finding::reason);
    for (moment, _) in runs {
        let alike = kept.iter().filter(|other| reason(other) == reason(&moment)).count();
        if alike < MOST_ALIKE && kept.len() < MOST_MISTAKES {
            kept.push(moment);
        }
    }
    kept
}

/// Every piece that took far longer than usual, in a game where time counts.
pub(super) fn pauses(all: &[Judgement]) -> impl Iterator<Item = Finding> {
    let mut times: Vec<_> = all.iter().map(|it| it.taken_ms).collect();
    tiny_sort::stable::sort(&mut times);
    let usual_ms = times.get(times.len() / 2).copied().unwrap_or(0);
    let least_ms = LEAST_PAUSE_MS.max(usual_ms.saturating_mul(PAUSE_FACTOR));
    all.iter().filter(move |it| it.scale.is_timed && it.taken_ms >= least_ms).map(move |it| {
        Finding {
            piece: it.piece,
            ms: it.ms,
            explanation: Explanation::Pause { ms: it.taken_ms, usual_ms },
            cost: it.scale.cost_of_pause(it.taken_ms - usual_ms, usual_ms),
            played: it.played,
            better: it.played,
            highlight: Vec::new(),
            payoff: None,
            has_drawback: false,
        }
    })
}

/// The opener, and the biggest clears.
fn highlights(all: &[Judgement]) -> Vec<Moment> {
    let opener = all.iter().find_map(|it| {
        Some(Moment::at(
            it,
            Verdict::Book,
            Subject::Opener(BookOpener::ALL.get(usize::from(it.opener?))?),
        ))
    });
    let is_fine = |it: &&Judgement| it.result.is_big() && it.verdict <= Verdict::Good;
    let mut clears: Vec<_> = all.iter().filter(is_fine).collect();
    tiny_sort::stable::sort_by_key(&mut clears, |it| {
        Reverse((it.result.is_all_clear, it.result.attack))
    });
    let clears = clears.into_iter().map(|it| Moment::at(it, it.verdict, Subject::Clear(it.result)));
    opener.into_iter().chain(clears).take(MOST_HIGHLIGHTS).collect()
}
