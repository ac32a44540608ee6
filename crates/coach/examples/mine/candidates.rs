//! Stretches of a game in which the bot did something that can be asked of a player.

use fourfall_bot::{AllClearInView, Lock, Placement, Position};
use fourfall_coach::{Challenge, ClearKind, PuzzleGoal};
use fourfall_engine::Spin;

use crate::games::Moment;

/// In pieces. Short stretches are seldom hard, and longer ones are not in view.
const LENGTHS: [usize; 8] = [6, 5, 2, 6, 4, 5, 3, 6];
/// A stack of this height is in danger.
const DANGER: u32 = 16;

/// Each with the index of its first moment. Their lengths vary from one moment to the next.
pub(crate) fn of_game(moments: &[Moment]) -> Vec<(usize, Challenge)> {
    let mut found = Vec::new();
    for (start, moment) in moments.iter().enumerate().filter(|(_, it)| !it.rows.is_empty()) {
        // A puzzle has no garbage on its way, and no combo from before.
        let mut position = moment.position.clone();
        (position.stack.pending, position.stack.streak) = Default::default();
        let mut in_view = AllClearInView::new(&position);
        in_view.run(u32::MAX);
        if let Some(line) = in_view.solution().filter(|line| line.len() >= 2) {
            found.extend(
                challenge(moment, &position, line, |_| Some(PuzzleGoal::PerfectClear))
                    .map(|it| (start, it)),
            );
        }
        let length = LENGTHS[(start + moments.len()) % LENGTHS.len()];
        let Some(stretch) = moments.get(start..start + length) else { continue };
        let line: Vec<_> = stretch.iter().map(|it| it.placement).collect();
        let height = position.stack.board.height();
        found.extend(
            challenge(moment, &position, &line, |played| goal_of(played, height))
                .map(|it| (start, it)),
        );
    }
    found
}

struct Played {
    locks: Vec<(Placement, Lock)>,
    height: u32,
}

/// It has only the pieces that the line uses, and the one that it leaves in hold.
fn challenge(
    moment: &Moment,
    start: &Position,
    line: &[Placement],
    goal: impl Fn(&Played) -> Option<PuzzleGoal>,
) -> Option<Challenge> {
    let mut position = start.clone();
    let locks = line.iter().map(|&it| Some((it, position.play(it)?))).collect::<Option<_>>()?;
    let goal = goal(&Played { locks, height: position.stack.board.height() })?;
    let queue = start.queue[..start.queue.len() - position.queue.len()].into();
    Some(Challenge { rows: moment.rows.clone(), held: start.held, queue, goal, line: line.into() })
}

fn goal_of(Played { locks, height }: &Played, start_height: u32) -> Option<PuzzleGoal> {
    let (last, last_lock) = locks.last()?;
    let dug: u32 = locks.iter().map(|(_, lock)| u32::from(lock.garbage_lines)).sum();
    let combo = locks.iter().rev().take_while(|(_, lock)| lock.lines > 0).count() as u32;
    if last_lock.lines == 0 {
        None
    } else if start_height >= DANGER {
        (height + 3 <= start_height).then_some(PuzzleGoal::Height(*height))
    } else if last.spin == Spin::Full && last_lock.lines >= 2 {
        Some(PuzzleGoal::Clear(ClearKind { lines: last_lock.lines.into(), spin: Spin::Full }))
    } else if combo >= 3 {
        Some(PuzzleGoal::Combo(combo))
    } else {
        (dug >= 2 && last_lock.garbage_lines > 0).then_some(PuzzleGoal::Dig(dug))
    }
}
