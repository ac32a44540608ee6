use super::*;
use crate::attack::AttackStyle;
use crate::{Attack, Streak};

const LEVEL_ONE: LockContext = LockContext { level_before: 1, level_after: 1, soft_drop_frames: 0 };

fn clear(lines: u32, spin: Spin) -> Clear {
    Clear { lines, spin, ..Clear::default() }
}

fn emptied(lines: u32) -> Clear {
    Clear { lines, emptied: true, ..Clear::default() }
}

/// The points and standard attack of each lock of a run.
fn run(style: ScoringStyle, context: &LockContext, locks: &[Clear]) -> Vec<(u64, u32)> {
    let (mut streak, mut bonuses) = (Streak::default(), Bonuses::default());
    let attack =
        if style == ScoringStyle::Standard { AttackStyle::Standard } else { AttackStyle::None };
    let score = |mut lock: Clear| {
        let parts = Attack::of_style(attack).parts(&lock, &mut streak, 0);
        if lock.lines > 0 {
            lock.combo = streak.combo - 1;
            lock.back_to_back = streak.difficult.saturating_sub(1);
        }
        (bonuses.points(&Scoring::of_style(style), &lock, context), parts.iter().sum())
    };
    locks.iter().copied().map(score).collect()
}

#[test]
fn each_standard_clear_has_its_points_and_attack() {
    for (lock, worth) in [
        (clear(0, Spin::None), (0, 0)),
        (clear(1, Spin::None), (100, 0)),
        (clear(2, Spin::None), (300, 1)),
        (clear(3, Spin::None), (500, 2)),
        (clear(4, Spin::None), (800, 4)),
        (clear(5, Spin::None), (1200, 5)),
        (clear(0, Spin::Mini), (100, 0)),
        (clear(1, Spin::Mini), (200, 0)),
        (clear(2, Spin::Mini), (400, 1)),
        (clear(0, Spin::Full), (400, 0)),
        (clear(1, Spin::Full), (800, 2)),
        (clear(2, Spin::Full), (1200, 4)),
        (clear(3, Spin::Full), (1600, 6)),
        (emptied(1), (100 + 800, 10)),
        (emptied(2), (300 + 1200, 10)),
        (emptied(3), (500 + 1800, 10)),
        (emptied(4), (800 + 2000, 10)),
    ] {
        assert_eq!(run(ScoringStyle::Standard, &LEVEL_ONE, &[lock]), [worth], "{lock:?}");
    }
}

#[test]
fn back_to_back_survives_locks_and_spins_without_lines_but_not_a_plain_clear() {
    let (quad, idle) = (clear(4, Spin::None), clear(0, Spin::None));
    let locks =
        [quad, clear(0, Spin::Full), clear(1, Spin::Mini), idle, clear(1, Spin::None), idle, quad];
    assert_eq!(
        run(ScoringStyle::Standard, &LEVEL_ONE, &locks),
        [(800, 4), (400, 0), (300, 1), (0, 0), (100, 0), (0, 0), (800, 4)]
    );
}

#[test]
fn a_combo_adds_points_and_attack() {
    let worth = run(ScoringStyle::Standard, &LEVEL_ONE, &[clear(1, Spin::None); 14]);
    let attack: Vec<_> = worth.iter().map(|&(_, attack)| attack).collect();
    assert_eq!(attack, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert!((0..).zip(worth).all(|(count, (points, _))| points == 100 + 50 * count));
}

#[test]
fn the_level_multiplies_everything_and_back_to_back_only_the_clear() {
    let context = LockContext { level_before: 3, level_after: 4, ..LEVEL_ONE };
    let worth = run(ScoringStyle::Standard, &context, &[clear(4, Spin::None), emptied(4)]);
    assert_eq!(worth[1], ((1200 + 50 + 3200) * 3, 10));
}

#[test]
fn the_console_scores_at_the_level_after_the_clear() {
    let context = LockContext { level_before: 8, level_after: 9, ..LEVEL_ONE };
    let locks = [1, 2, 3, 4].map(|lines| clear(lines, Spin::None));
    assert_eq!(
        run(ScoringStyle::Console, &context, &locks),
        [(400, 0), (1000, 0), (3000, 0), (12000, 0)]
    );
}

#[test]
fn the_graded_combo_grows_by_lines_and_resets_without_a_clear() {
    let context = LockContext { level_before: 10, level_after: 10, soft_drop_frames: 5 };
    let lines = |lines| clear(lines, Spin::None);
    let worth =
        run(ScoringStyle::Graded, &context, &[lines(2), lines(1), lines(4), lines(0), emptied(1)]);
    let points: Vec<_> = worth.iter().map(|&(points, _)| points).collect();
    assert_eq!(points, [(3 + 5) * 2 * 3, (3 + 5) * 3, (4 + 5) * 4 * 9, 0, (3 + 5) * 4]);
}
