//! How good a position is for a player who wants certain stars.

use fourfall_engine::{Ending, Game};
use fourfall_journey::{StarGoal, StarProgress};

/// The cost of an empty cell with a block above it.
pub(crate) const HOLE: i64 = 50;

/// Higher is better.
pub(crate) fn value(game: &Game, goals: &[StarGoal]) -> i64 {
    match game.ending() {
        Some(Ending::Finished) => return 1_000_000,
        Some(_) => return -1_000_000,
        None => {}
    }
    let is_open = |goal: &&StarGoal| goal.progress(game) != StarProgress::Met;
    // Stones fall only into holes.
    let wants_holes = goals.iter().filter(is_open).any(|goal| matches!(goal, StarGoal::Chain(_)));
    let hole_cost = if wants_holes { -HOLE / 5 } else { HOLE };
    let keeps_a_gap = goals.iter().filter(is_open).any(|goal| {
        matches!(
            goal,
            StarGoal::AtOnce { lines: 3.., .. } | StarGoal::Score(_) | StarGoal::BeatRival
        )
    });
    // A row that is dug out may bring another with its own hole, which must not put it off digging.
    let dug = 2 * HOLE * i64::from(game.stats().garbage_lines);
    dug + goals.iter().map(|&goal| reward(game, goal)).sum::<i64>()
        - untidiness(game, hole_cost, keeps_a_gap)
}

fn reward(game: &Game, goal: StarGoal) -> i64 {
    if goal == StarGoal::BeatRival {
        return HOLE * i64::from(game.stats().attack);
    }
    let (done, of) = match goal.progress(game) {
        StarProgress::Count { done, of } => (i64::from(done), i64::from(of)),
        StarProgress::Met => return 100_000,
        StarProgress::Lost => return -500_000,
        StarProgress::Open => return 0,
    };
    let stats = game.stats();
    match goal {
        StarGoal::AtOnce { lines, .. } => {
            let wasted: u32 = (1..lines).map(|fewer| fewer * stats.clears(fewer)).sum();
            8 * HOLE * done - 2 * HOLE * i64::from(wasted)
        }
        StarGoal::Combo(_) => HOLE * (done + 2 * i64::from(game.combo())),
        StarGoal::Spins(_) | StarGoal::AllClears(_) | StarGoal::Chain(_) => 12 * HOLE * done,
        StarGoal::Attack(_) => HOLE * done,
        StarGoal::Score(_) => 60 * HOLE * done / of,
        _ => 0,
    }
}

/// With `keeps_a_gap`, the lowest column may be as deep as it likes.
fn untidiness(game: &Game, hole_cost: i64, keeps_a_gap: bool) -> i64 {
    let (board, rules) = (game.board(), game.rules());
    let scale = rules.piece_scale();
    let top = board.stack_height() / scale;
    let mut cost = 0;
    let mut heights = Vec::with_capacity(rules.width() as usize);
    for x in 0..rules.width() / scale {
        let (mut height, mut blocks_above) = (0, 0);
        for y in (0..top).rev() {
            if board.get(x * scale, y * scale).is_some() {
                height = height.max(i64::from(y) + 1);
                blocks_above += 1;
            } else if blocks_above > 0 {
                cost += hole_cost + 5 * blocks_above.min(5);
            }
        }
        cost += height;
        heights.push(height);
    }
    if keeps_a_gap && let Some(lowest) = (0..heights.len()).min_by_key(|&x| heights[x]) {
        heights.remove(lowest);
    }
    for pair in heights.windows(2) {
        let step = (pair[0] - pair[1]).abs();
        cost += 5 * step + 4 * (step - 2).max(0);
    }
    let danger = i64::from(top - rules.visible_rows() / scale / 2).max(0);
    cost + 3 * danger * danger
}
