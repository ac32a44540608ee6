//! The kinds of fault that come again and again.

use std::cmp::Reverse;

use fourfall_engine::{Piece, Spin};
use serde::{Deserialize, Serialize};

use super::flaw::Reason;
use super::judgement::Judgement;
use super::moments::pauses;
use crate::lookahead::ROW_COST;

/// What happened fewer times is no habit, and nor is what cost less than this in all.
const LEAST_COUNT: u32 = 2;
const LEAST_COST: u32 = 150;
const MOST_HABITS: usize = 3;
/// A habit is named only if it costs at least this part of what the worst one does.
const LEAST_PART: u32 = 3;
/// A press takes about a sixth of the time of a piece.
const PRESS_COST: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HabitKind {
    Pauses,
    BurnedLines,
    UnspunTs,
    BrokenBackToBacks,
    StackingOverGap,
    CoveredHoles,
    Finesse,
}

impl HabitKind {
    /// `choices.toml` has a kind's figures at its place here, so a new one goes last.
    pub const ALL: [Self; 7] = [
        Self::Pauses,
        Self::BurnedLines,
        Self::UnspunTs,
        Self::BrokenBackToBacks,
        Self::StackingOverGap,
        Self::CoveredHoles,
        Self::Finesse,
    ];

    /// It is stored and printed, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pauses => "pauses",
            Self::BurnedLines => "burned_lines",
            Self::UnspunTs => "unspun_ts",
            Self::BrokenBackToBacks => "broken_back_to_backs",
            Self::StackingOverGap => "stacking_over_gap",
            Self::CoveredHoles => "covered_holes",
            Self::Finesse => "finesse",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    pub kind: HabitKind,
    /// How often it happened, and in how many chances: lines for burning, Ts for spins, else pieces.
    pub count: u32,
    pub of: u32,
    /// In all. One hole is about 100.
    pub cost: u32,
}

impl Habit {
    pub(super) fn measure(kind: HabitKind, all: &[Judgement]) -> Self {
        let pieces = all.len() as u32;
        let of_costs = |costs: Vec<u32>| Self {
            kind,
            count: costs.len() as u32,
            of: pieces,
            cost: costs.iter().sum(),
        };
        let for_reasons = |reasons: &[Reason]| {
            let findings = all.iter().filter_map(|it| it.finding.as_deref());
            of_costs(
                findings.filter(|it| reasons.contains(&it.reason())).map(|it| it.cost).collect(),
            )
        };
        match kind {
            HabitKind::Pauses => of_costs(pauses(all).map(|it| it.cost).collect()),
            HabitKind::BurnedLines => burned_lines(all),
            HabitKind::UnspunTs => unspun_ts(all),
            HabitKind::BrokenBackToBacks => for_reasons(&[Reason::BrokeBackToBack]),
            HabitKind::StackingOverGap => for_reasons(&[Reason::BuriedGap]),
            HabitKind::CoveredHoles => for_reasons(&[Reason::CoveredHole, Reason::BlockedWell]),
            HabitKind::Finesse => {
                let judged =
                    all.iter().filter(|it| it.scale.is_timed).filter_map(|it| it.presses.as_ref());
                of_costs(
                    judged.map(|it| it.extra() * PRESS_COST).filter(|&cost| cost > 0).collect(),
                )
            }
        }
    }

    /// Adds up those of one kind, from one game or many, and returns the few that cost the most.
    pub fn costliest(habits: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut totals =
            HabitKind::ALL.map(|kind| Self { kind, count: 0, of: 0, cost: 0 }).to_vec();
        for habit in habits {
            let total = &mut totals[habit.kind as usize];
            total.count = total.count.saturating_add(habit.count);
            total.of = total.of.saturating_add(habit.of);
            total.cost = total.cost.saturating_add(habit.cost);
        }
        totals.retain(|it| it.count >= LEAST_COUNT && it.cost >= LEAST_COST);
        tiny_sort::stable::sort_by_key(&mut totals, |it| Reverse(it.cost));
        let worst = totals.first().map_or(0, |it| it.cost);
        totals.retain(|it| it.cost >= worst / LEAST_PART);
        totals.truncate(MOST_HABITS);
        totals
    }
}

/// In a quad, each of those lines would have sent a row.
fn burned_lines(all: &[Judgement]) -> Habit {
    let burns = || all.iter().map(|it| it.result).filter(|it| it.is_burn);
    Habit {
        kind: HabitKind::BurnedLines,
        count: burns().map(|it| it.clear.lines).sum(),
        of: all.iter().map(|it| it.result.clear.lines).sum(),
        cost: burns().map(|it| it.clear.lines.saturating_sub(it.attack) * ROW_COST as u32).sum(),
    }
}

/// A player who makes no spins at all has other things to learn first, so only open slots count then.
fn unspun_ts(all: &[Judgement]) -> Habit {
    let has_spun = all.iter().any(|it| it.played.spin == Spin::Full);
    let is_unspun_t = |it: &&Judgement| it.played.piece == Piece::T && it.played.spin == Spin::None;
    let wastes_t = |it: &&Judgement| match it.finding.as_ref().map(|finding| finding.reason()) {
        Some(Reason::WastedT | Reason::SpoiledSpin) => true,
        Some(Reason::MissedSetUp | Reason::Weaker) => {
            has_spun && is_unspun_t(it) && it.scale.counts_spins()
        }
        _ => false,
    };
    Habit {
        kind: HabitKind::UnspunTs,
        count: all.iter().filter(is_unspun_t).count() as u32,
        of: all.iter().filter(|it| it.played.piece == Piece::T).count() as u32,
        cost: all.iter().filter(wastes_t).map(|it| it.cost).sum(),
    }
}
