//! What the keys of a sheet need of each other.

use super::error::SheetFault;
use crate::dealer::AfterQueue;
use crate::definition::Definition;
use crate::goals::{Goals, GoalsNeeded};
use crate::speed::{Gravity, LevelStyle};
use crate::time::SECOND;
use crate::timing::Lock;
use crate::{LockPolicy, Piece, Rules, Spins};

/// The most rows of garbage that leave a piece room to enter.
pub(super) fn most_garbage(rules: &Rules) -> u32 {
    (rules.visible_rows / rules.piece_scale() - 2).max(0) as u32
}

/// After a key has changed, brings what the base gave to later keys back within their bounds.
pub(super) fn fit_later_keys(definition: &mut Definition) {
    let rules = &mut definition.rules;
    rules.headroom = rules.headroom.min(rules.hidden_rows);
    rules.levels.top = rules.levels.top.max(rules.levels.start).max(1);
    if rules.levels.style == LevelStyle::None {
        rules.levels.start = 0;
        rules.ghost_until_level = 0;
        if rules.timing.gravity == Gravity::ByLevel {
            rules.timing.gravity = Gravity::Steady(SECOND);
        }
    }
    if !levels_rise(rules) {
        rules.goals.level = 0;
        rules.timing.gravity_growth = 0;
    }
    rules.goals.level = rules.goals.level.min(rules.levels.highest());
    if rules.spins == Spins::None {
        rules.only_spins = false;
        rules.goals.spins = 0;
    }
    if !rules.has_attack() {
        rules.versus = false;
        rules.garbage.backfire = 0;
    }
    rules.garbage.start = rules.garbage.start.min(most_garbage(rules));
    rules.garbage.kept = rules.garbage.kept.min(most_garbage(rules));
    fit_start(definition);
}

fn fit_start(definition: &mut Definition) {
    let Definition { rules, board, queue, after_queue, held } = definition;
    if let Some(old) = board
        && (old.size() != (rules.width, rules.height()) || old.stack_height() > rules.visible_rows)
    {
        let resized = old.resized(rules.width, rules.height(), rules.visible_rows);
        *board = (resized.stack_height() > 0).then(|| Box::new(resized));
    }
    if queue.is_empty() {
        *after_queue = AfterQueue::Random;
    }
    if !rules.hold {
        *held = None;
    }
}

pub(super) fn levels_rise(rules: &Rules) -> bool {
    rules.levels.highest() > rules.levels.start
}

/// A fault that lies between keys, with those that can cause it, the likeliest first.
pub(super) fn conflict(definition: &Definition) -> Option<(SheetFault, &'static [&'static str])> {
    let rules = &definition.rules;
    if rules.width % rules.piece_scale() != 0 {
        return Some((SheetFault::OddWidth, &["width", "piece_size"]));
    }
    let is_unused =
        |piece: &Piece| rules.piece_set.own[*piece as usize].is_some() && !rules.deals(*piece);
    if let Some(piece) = Piece::ALL.into_iter().find(is_unused) {
        return Some((SheetFault::UnusedShape(piece), &["pieces", "shapes"]));
    }
    let given = definition.queue.iter().chain(&definition.held);
    let is_used = |piece: &Piece| rules.deals(*piece) || given.clone().any(|it| it == piece);
    let mut used = Piece::ALL.into_iter().filter(is_used);
    if let Some(piece) = used.find(|&piece| rules.shape(piece).is_none()) {
        let keys = &["width", "piece_size", "shapes", "pieces", "piece_set", "height", "queue"];
        return Some((SheetFault::PieceTooLarge(piece), keys));
    }
    if !can_lock(rules) {
        return Some((SheetFault::NeverLocks, &["hard_drop", "lock", "gravity", "start_level"]));
    }
    goal_past_its_limit(&rules.goals).map(|keys| (SheetFault::GoalPastLimit, keys))
}

/// The keys of a goal that is needed, and of the limit that would end the game before it.
fn goal_past_its_limit(goals: &Goals) -> Option<&'static [&'static str]> {
    if goals.needed == GoalsNeeded::Any && goals.goals().count() > 1 {
        None
    } else if (1..goals.time).contains(&goals.time_limit) {
        Some(&["time_limit", "goal_time"])
    } else if (1..goals.pieces).contains(&goals.piece_limit) {
        Some(&["piece_limit", "goal_pieces"])
    } else {
        None
    }
}

fn can_lock(rules: &Rules) -> bool {
    let gravity = rules.timing.gravity;
    let is_still =
        gravity == Gravity::None || (gravity == Gravity::ByLevel && rules.levels.start == 0);
    match rules.timing.lock {
        _ if rules.hard_drop || !rules.uses_handling() => true,
        Lock::Delay(LockPolicy::Manual) => false,
        Lock::WhenBlocked { soft_drop: false } => !is_still,
        _ => true,
    }
}
