//! The bot's opinion of a flawed placement.
//!
//! Strong players leave holes that they know they can fill or spin into. So a placement is excused if
//! the bot would have chosen it. Once the player has made a spin, it is also excused if the bot rates
//! it nearly as high as its own choice.

use fourfall_bot::{LOST, Placement, Position, ROW, Search, Style};
use fourfall_transcript::Snapshot;

use crate::analysis::Situation;

const NODES_PER_SEARCH: u32 = 4_000;
/// How far short of the bot's own choice a placement may fall.
const TOLERANCE: i32 = ROW * 2 / 5;
/// One of the bot's nodes takes about as long as this many of the review's.
const BOT_NODE_COST: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Excused,
    Mistake,
}

/// Up to three searches, one for each [`Stage`].
pub(super) struct SecondOpinion {
    position: Position,
    played: Placement,
    player_has_spun: bool,
    stage: Stage,
    search: Search,
    /// The value of the attack of the placement that the search comes after.
    attack_value: i32,
    nodes_left: u32,
}

#[derive(Clone, Copy)]
enum Stage {
    FindingBotChoice,
    RatingPlayed { bot_choice: Placement },
    RatingBotChoice { played_value: i32 },
    Decided(Verdict),
}

fn new_search(position: &Position) -> Search {
    Search::new(position, Style::learned(position)).expecting(NODES_PER_SEARCH)
}

impl SecondOpinion {
    pub(super) fn new(before: &Snapshot, situation: &Situation, played: Placement) -> Option<Self> {
        let position = Position { moves: situation.moves, ..Position::of_snapshot(before)? };
        Some(Self {
            search: new_search(&position),
            position,
            played,
            player_has_spun: situation.has_spun,
            stage: Stage::FindingBotChoice,
            attack_value: 0,
            nodes_left: NODES_PER_SEARCH,
        })
    }

    /// `None` until the searches are done.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        if let Stage::Decided(verdict) = self.stage { Some(verdict) } else { None }
    }

    /// Works for at most about this many nodes, and returns how many it took.
    pub(super) fn run(&mut self, nodes: u32) -> u32 {
        let bot_nodes = nodes.div_ceil(BOT_NODE_COST).min(self.nodes_left);
        self.search.run(bot_nodes);
        self.nodes_left -= bot_nodes;
        if self.nodes_left == 0 {
            self.stage = self.next_stage();
        }
        bot_nodes * BOT_NODE_COST
    }

    /// Reads the search that has just finished, and starts the next if one is needed.
    fn next_stage(&mut self) -> Stage {
        let best = self.search.choices().first().copied();
        match self.stage {
            Stage::FindingBotChoice => match best {
                Some(best) if best.placement == self.played => Stage::Decided(Verdict::Excused),
                Some(best) if self.player_has_spun => {
                    self.start_search_after(self.played);
                    Stage::RatingPlayed { bot_choice: best.placement }
                }
                _ => Stage::Decided(Verdict::Mistake),
            },
            Stage::RatingPlayed { bot_choice } => {
                let Some(best) = best else { return Stage::Decided(Verdict::Mistake) };
                let played_value = best.value + self.attack_value;
                self.start_search_after(bot_choice);
                Stage::RatingBotChoice { played_value }
            }
            Stage::RatingBotChoice { played_value } => {
                let bot_value = best.map_or(LOST, |best| best.value + self.attack_value);
                let is_close = played_value + TOLERANCE >= bot_value;
                Stage::Decided(if is_close { Verdict::Excused } else { Verdict::Mistake })
            }
            Stage::Decided(verdict) => Stage::Decided(verdict),
        }
    }

    fn start_search_after(&mut self, placement: Placement) {
        let mut position = self.position.clone();
        self.attack_value = position.play(placement).map_or(0, |lock| i32::from(lock.attack) * ROW);
        self.search = new_search(&position);
        self.nodes_left = NODES_PER_SEARCH;
    }
}
