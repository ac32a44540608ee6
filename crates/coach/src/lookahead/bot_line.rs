//! The bot's search after one choice, for attack or for digging.

use fourfall_bot::{AllClearInView, Placement, Position, ROW, Search, Style};

use super::line::{DUG_PIECE_COST, LOST, Line, ROW_COST};
use super::situation::Situation;
use crate::aim::Aim;

/// A person is expected to see an all clear that takes no more pieces than this.
const ALL_CLEAR_IN_SIGHT: usize = 3;

pub(crate) fn cost_of_bot_value(aim: Aim, value: i32) -> i32 {
    let unit = if aim == Aim::Dig { DUG_PIECE_COST } else { ROW_COST };
    (i64::from(value) * i64::from(unit) / i64::from(ROW)).max(LOST.into()) as i32
}

fn style_of(situation: &Situation) -> Style {
    match situation.aim {
        Aim::Dig => Style::dig(&situation.position, situation.rows_left),
        _ => Style::learned(&situation.position),
    }
}

fn search(position: &Position, style: Style, nodes: u32) -> Search {
    let mut search = Search::new(position, style).expecting(nodes);
    search.run(nodes);
    search
}

/// Every choice, best first.
pub(super) fn choices(situation: &Situation, nodes: u32) -> Vec<Placement> {
    let search = search(&situation.position, style_of(situation), nodes);
    let mut choices: Vec<_> = search.choices().iter().map(|choice| choice.placement).collect();
    // The way to an all clear often looks bad until its last piece, so a beam may drop it.
    if situation.aim == Aim::Attack
        && let Some(first) = start_of_all_clear(&situation.position)
    {
        choices.retain(|&choice| choice != first);
        choices.insert(0, first);
    }
    choices
}

fn start_of_all_clear(position: &Position) -> Option<Placement> {
    let mut position = position.clone();
    position.shorten(ALL_CLEAR_IN_SIGHT);
    let mut search = AllClearInView::new(&position);
    search.run(u32::MAX);
    search.solution().filter(|way| way.len() <= ALL_CLEAR_IN_SIGHT)?.first().copied()
}

pub(super) fn follow(situation: &Situation, choice: Placement, nodes: u32) -> Line {
    let mut line = Line { placements: vec![choice], value: LOST };
    let mut after = situation.position.clone();
    let (node, _) = situation.play(&situation.root(), choice);
    let Some(lock) = after.play(choice).filter(|_| node.is_won() || !node.is_over) else {
        return line;
    };
    let style = style_of(situation);
    let reward = style.reward(&after.stack, choice, lock, after.contested);
    let at_once = reward + style.worth_at_rest(&after);
    let mut value = at_once;
    if !after.queue.is_empty() && !node.is_won() {
        let search = search(&after, style, nodes);
        let Some(best) = search.choices().first().copied() else { return line };
        value = reward + best.value;
        line.placements.extend(search.line());
    }
    // Many orders of digging end alike, and the one that looks good at once is the better advice.
    if situation.aim == Aim::Dig {
        value += at_once / 4;
    }
    line.value = cost_of_bot_value(situation.aim, value);
    line
}

/// The rows of attack that a line gets from an all clear that is too far off for a person to see.
pub(super) fn unseen_attack(situation: &Situation, line: &Line) -> i32 {
    let mut position = situation.position.clone();
    for (index, &placement) in line.placements.iter().enumerate() {
        let Some(lock) = position.play(placement) else { break };
        if position.stack.board.is_empty() {
            return if index < ALL_CLEAR_IN_SIGHT { 0 } else { lock.attack.into() };
        }
    }
    0
}
