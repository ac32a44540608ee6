//! A second opinion. Strong players leave holes that they know they can fill or spin into. So the
//! bot's own choice is never remarked on and, from a player who spins, nor is one nearly as good.

use fourfall_bot::{LOST, Placement, Position, ROW, Search, Style};
use fourfall_engine::Game;

use crate::analysis::Sight;

const NODES_A_SEARCH: u32 = 4_000;
/// How far short of the bot's own choice a placement may fall.
const TOLERANCE: i32 = ROW * 2 / 5;
/// One of the bot's nodes takes about as long as this many of ours.
const WEIGHT: u32 = 2;

/// Three searches in turn: for the bot's choice, after the placement, and after that choice.
pub(super) struct Appeal {
    position: Position,
    played: Placement,
    is_lenient: bool,
    stage: Stage,
    search: Search,
    /// The attack of the placement that the search comes after.
    gained: i32,
    nodes_left: u32,
}

#[derive(Clone, Copy)]
enum Stage {
    Choosing,
    AfterPlayed { own: Placement },
    AfterOwn { played_value: i32 },
    Decided { excused: bool },
}

fn search(position: &Position) -> Search {
    Search::new(position, Style::learned()).expecting(NODES_A_SEARCH)
}

impl Appeal {
    pub(super) fn new(before: &Game, sight: &Sight, played: Placement) -> Option<Self> {
        let position = Position { moves: sight.moves, ..Position::of(before)? };
        let (search, stage) = (search(&position), Stage::Choosing);
        let (is_lenient, nodes_left) = (sight.has_spun, NODES_A_SEARCH);
        Some(Self { position, played, is_lenient, stage, search, gained: 0, nodes_left })
    }

    /// Whether the placement is excused, once that is known.
    pub(super) fn ruling(&self) -> Option<bool> {
        if let Stage::Decided { excused } = self.stage { Some(excused) } else { None }
    }

    /// Works for at most about this many nodes, and returns how many it took.
    pub(super) fn run(&mut self, nodes: u32) -> u32 {
        let slice = nodes.div_ceil(WEIGHT).min(self.nodes_left);
        self.search.run(slice);
        self.nodes_left -= slice;
        if self.nodes_left == 0 {
            self.stage = self.next_stage();
        }
        slice * WEIGHT
    }

    fn next_stage(&mut self) -> Stage {
        let best = self.search.choices().first().copied();
        let value = best.map_or(LOST, |best| best.value + self.gained);
        match (self.stage, best.map(|best| best.placement)) {
            (Stage::Choosing, Some(own)) if own != self.played && self.is_lenient => {
                self.search_after(self.played);
                Stage::AfterPlayed { own }
            }
            (Stage::Choosing, own) => Stage::Decided { excused: own == Some(self.played) },
            (Stage::AfterPlayed { own }, Some(_)) => {
                self.search_after(own);
                Stage::AfterOwn { played_value: value }
            }
            (Stage::AfterOwn { played_value }, _) => {
                Stage::Decided { excused: played_value + TOLERANCE >= value }
            }
            _ => Stage::Decided { excused: false },
        }
    }

    fn search_after(&mut self, placement: Placement) {
        let mut position = self.position.clone();
        self.gained = position.play(placement).map_or(0, |lock| i32::from(lock.attack) * ROW);
        (self.search, self.nodes_left) = (search(&position), NODES_A_SEARCH);
    }
}
