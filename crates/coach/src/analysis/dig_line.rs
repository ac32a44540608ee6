//! The digging bot's search after one choice.

use fourfall_bot::{Placement, Position, ROW, Search, Style};

use super::evaluation::LOST;
use super::situation::Situation;

const NODES: u32 = 4_000;
const NODES_PER_STEP: u32 = 500;
/// A piece that is wasted costs as much as a hole does elsewhere.
const PIECE_COST: i32 = 100;

pub(super) struct DigLine {
    /// What the choice itself was worth, in the bot's units.
    reward: i32,
    /// There is none if no piece is in view after the choice.
    search: Option<Search>,
    immediate_value: i32,
    nodes_left: u32,
}

/// Every choice with what it is worth before any search, and the style that says so.
pub(super) fn first_look(situation: &Situation) -> (Position, Style, Search) {
    let position = situation.bot_position();
    let style = Style::dig(&position, situation.rows_left);
    let search = Search::new(&position, style.clone());
    (position, style, search)
}

impl DigLine {
    pub(super) fn new(
        position: &Position,
        style: &Style,
        choice: Placement,
        immediate_value: i32,
    ) -> Self {
        let mut after = position.clone();
        let lock = after.play(choice).filter(|_| !after.queue.is_empty());
        Self {
            reward: lock.map_or(0, |lock| style.reward(&after.stack, choice, lock, false)),
            search: lock.map(|_| Search::new(&after, style.clone()).expecting(NODES)),
            immediate_value,
            nodes_left: if lock.is_some() { NODES } else { 0 },
        }
    }

    /// As with a beam, a choice that looks good at once is the better advice of two equal ones.
    pub(super) fn value(&self) -> i32 {
        let searched = match &self.search {
            Some(search) => {
                search.choices().first().map_or(fourfall_bot::LOST, |best| self.reward + best.value)
            }
            None => self.immediate_value,
        };
        ((searched + self.immediate_value / 4) / 4 * PIECE_COST / (ROW / 4)).max(LOST)
    }

    pub(super) fn is_done(&self) -> bool {
        self.nodes_left == 0
    }

    /// Returns the nodes that it took.
    pub(super) fn step(&mut self) -> u32 {
        if let Some(search) = &mut self.search {
            search.run(NODES_PER_STEP);
        }
        self.nodes_left -= NODES_PER_STEP;
        NODES_PER_STEP
    }
}
