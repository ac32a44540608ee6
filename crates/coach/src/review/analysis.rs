//! What can be said of a whole game, from the judgements of its placements. None of it searches.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::finding::{Explanation, Finding};
use super::habits::{Habit, HabitKind};
use super::judgement::Judgement;
use super::moments::{Moment, moments};
use super::verdict::Loss;

const MOST_FINDINGS: usize = 5;
/// One press too many is not worth reporting.
const LEAST_EXTRA_PRESSES: u32 = 2;
/// A placement of this cost is 50% accurate.
const HALF_ACCURACY_COST: u64 = 22;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// In order. A review that is still at work has only the first ones.
    pub judgements: Vec<Judgement>,
}

impl FromIterator<Judgement> for Analysis {
    fn from_iter<I: IntoIterator<Item = Judgement>>(judgements: I) -> Self {
        Self { judgements: judgements.into_iter().collect() }
    }
}

impl Analysis {
    /// From 0 to 100: the mean of each placement's own, which falls off smoothly with its cost.
    pub fn accuracy(&self) -> u32 {
        Self::accuracy_of(&self.judgements)
    }

    pub fn accuracy_of(judgements: &[Judgement]) -> u32 {
        let half = HALF_ACCURACY_COST.pow(2);
        let thousandths = |it: &Judgement| 1_000 * half / (half + u64::from(it.cost).pow(2));
        let total: u64 = judgements.iter().map(thousandths).sum();
        total.checked_div(judgements.len() as u64).map_or(100, |mean| (mean as u32 + 5) / 10)
    }

    pub fn at(&self, piece: u32) -> Option<&Judgement> {
        let index = self.judgements.binary_search_by_key(&piece, |it| it.piece).ok()?;
        Some(&self.judgements[index])
    }

    /// In the order of the game.
    pub fn moments(&self) -> Vec<Moment> {
        moments(&self.judgements)
    }

    /// The costliest faults among the moments, worst first.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings: Vec<_> =
            self.moments().iter().filter_map(Moment::finding).cloned().collect();
        tiny_sort::stable::sort_by_key(&mut findings, |finding| Reverse(finding.cost));
        findings.truncate(MOST_FINDINGS);
        findings
    }

    /// The placement that wasted the most presses, if any wasted two.
    pub fn worst_fault(&self) -> Option<Finding> {
        let judged = self.judgements.iter().filter_map(|it| Some((it, it.presses.as_ref()?)));
        let (worst, presses) = judged.min_by_key(|(_, presses)| Reverse(presses.extra()))?;
        (presses.extra() >= LEAST_EXTRA_PRESSES).then(|| Finding {
            piece: worst.piece,
            ms: worst.ms,
            explanation: Explanation::Finesse(presses.clone()),
            cost: presses.extra(),
            played: worst.played,
            better: worst.played,
            highlight: Vec::new(),
            payoff: None,
            has_drawback: false,
        })
    }

    /// As [`Finesse::percent`](crate::Finesse::percent).
    pub fn finesse_percent(&self) -> Option<u32> {
        let judged = || self.judgements.iter().filter_map(|it| it.presses.as_ref());
        let clean = judged().filter(|presses| presses.extra() == 0).count();
        (100 * clean).checked_div(judged().count()).map(|percent| percent as u32)
    }

    pub fn count(&self, test: impl Fn(&Judgement) -> bool) -> u32 {
        self.judgements.iter().filter(|it| test(it)).count() as u32
    }

    /// Every kind, however little it cost, so that games can be added up.
    pub fn all_habits(&self) -> [Habit; HabitKind::ALL.len()] {
        HabitKind::ALL.map(|kind| Habit::measure(kind, &self.judgements))
    }

    /// The few that cost the most, worst first.
    pub fn habits(&self) -> Vec<Habit> {
        Habit::costliest(self.all_habits().into_iter())
    }

    /// A cost in the game's own unit, at the rate of its middle.
    pub fn loss(&self, cost: u32) -> Option<Loss> {
        Some(self.judgements.get(self.judgements.len() / 2)?.scale.loss(cost))
    }
}
