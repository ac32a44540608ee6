//! Why one line is better than another. The search has decided that it is, and this only explains.

use fourfall_bot::Placement;
use fourfall_engine::Spin;
use serde::{Deserialize, Serialize};

use super::detection::{Detected, avoided_flaw, detect_flaws};
use super::flaw::{Flaw, Reason};
use crate::aim::Aim;
use crate::lookahead::{Line, Shape, Situation};
use crate::puzzle::ClearKind;

/// The steps between columns must add up to this many more rows for a stack to be called rougher.
const CLEARLY_ROUGHER: u32 = 3;
/// A clear that is more pieces away has too many other ways to it to be called passed up.
const FARTHEST_PAYOFF: u32 = 4;
/// A clear of less attack is not worth naming as a line's goal.
const LEAST_PAYOFF_ATTACK: u16 = 4;

/// The best clear of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payoff {
    pub clear: ClearKind,
    pub is_all_clear: bool,
    /// How many pieces it takes, with the one that clears.
    pub pieces: u32,
}

impl Payoff {
    pub(super) fn of(situation: &Situation, line: &Line) -> Option<Self> {
        if !situation.aim.rewards_big_clears() {
            return None;
        }
        let mut position = situation.position.clone();
        for (pieces, &placement) in (1..).zip(&line.placements) {
            let pending = position.stack.pending;
            let lock = position.play(placement)?;
            // Once garbage has risen, the line rests on a guess at its gap.
            if pending > 0 && lock.lines == 0 {
                return None;
            }
            let clear = ClearKind { lines: lock.lines.into(), spin: placement.spin };
            let is_all_clear = position.stack.board.is_empty();
            let is_big = clear.lines == 4 || clear.spin == Spin::Full || is_all_clear;
            // A player who has made no spin could not follow one that is still to be built.
            let is_in_reach = situation.has_spun || clear.spin == Spin::None || pieces <= 2;
            if is_big && is_in_reach && lock.attack >= LEAST_PAYOFF_ATTACK {
                return Some(Self { clear, is_all_clear, pieces });
            }
        }
        None
    }

    /// That of the better line, if it is near and the played line has none as good.
    pub(super) fn missed(situation: &Situation, played: &Line, better: &Line) -> Option<Self> {
        let (payoff, own) = (Self::of(situation, better)?, Self::of(situation, played));
        let is_greater = own.is_none_or(|own| payoff.is_all_clear && !own.is_all_clear);
        (is_greater && payoff.pieces <= FARTHEST_PAYOFF).then_some(payoff)
    }
}

pub(super) fn explain(situation: &Situation, played: &Line, better: &Line) -> Detected {
    let mut flaws = detect_flaws(situation, played.first());
    // A clear that digs is no burn, but it ends the streak all the same.
    if ends_back_to_back(situation, better.first()) {
        flaws.retain(|it| it.flaw != Flaw::BrokeBackToBack);
    }
    let avoided = avoided_flaw(flaws, &detect_flaws(situation, better.first()));
    match (avoided, Payoff::missed(situation, played, better)) {
        (Some(detected), _) if detected.flaw.reason() == Reason::ToppedOut => detected,
        (_, Some(Payoff { is_all_clear: true, pieces, .. })) => {
            Flaw::MissedAllClear { pieces }.into()
        }
        (Some(detected), _) => detected,
        (_, Some(Payoff { clear, pieces, .. })) => Flaw::MissedSetUp { clear, pieces }.into(),
        (None, None) => plainest_difference(situation, played.first(), better.first()).into(),
    }
}

fn ends_back_to_back(situation: &Situation, placement: Placement) -> bool {
    let mut position = situation.position.clone();
    situation.aim.rewards_big_clears()
        && position.stack.streak.difficult > 0
        && position.play(placement).is_some()
        && position.stack.streak.difficult == 0
}

/// Whether the better placement does a plain harm that the played one does not.
pub(super) fn has_drawback(situation: &Situation, played: Placement, better: Placement) -> bool {
    let holes_after = |placement| {
        let mut board = situation.board;
        board.place(placement);
        board.holes()
    };
    holes_after(better) > holes_after(played).max(situation.board.holes())
        || ends_back_to_back(situation, better) && !ends_back_to_back(situation, played)
}

fn plainest_difference(situation: &Situation, played: Placement, better: Placement) -> Flaw {
    let lock = |placement| situation.position.clone().play(placement).unwrap_or_default();
    let (own, other) = (lock(played), lock(better));
    if own.garbage_lines == 0 && other.garbage_lines > 0 {
        Flaw::MissedDig
    } else if own.lines == 0
        && other.lines > 0
        && situation.aim == Aim::Attack
        && situation.position.stack.streak.combo > 0
    {
        Flaw::DroppedCombo
    } else if roughness(situation, played) >= roughness(situation, better) + CLEARLY_ROUGHER {
        Flaw::Rough
    } else {
        Flaw::Weaker
    }
}

/// The sum of the steps between columns after a placement, leaving out the lowest column.
fn roughness(situation: &Situation, placement: Placement) -> u32 {
    let mut board = situation.board;
    board.place(placement);
    let shape = Shape::of(&board);
    let mut heights = shape.heights.to_vec();
    heights.remove(shape.well().x);
    heights.array_windows().map(|&[left, right]| left.abs_diff(right)).sum()
}
