//! The finesse drill.

use fourfall_bot::{Board, Moves, Placement, TETROMINOES};
use fourfall_engine::{Event, Game, Handling, Input, Spin};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::{Finesse, Presses, fewest_presses};
use crate::exercise::Table;
use crate::position::empty_board;
use crate::{Exercise, Move, Position};

/// Shows each placement of an empty field in turn, and repeats it until it is played with the fewest
/// presses. After the last, it starts again.
#[derive(Clone, Debug)]
pub struct Drill {
    table: Table,
    finesse: Finesse,
    targets: Vec<Placement>,
    clean: u32,
    tries: u32,
    streak: u32,
    advice: Option<String>,
}

fn game_for(target: Placement) -> Game {
    Position::new(empty_board(), vec![target.piece]).exact_game(false)
}

impl Drill {
    /// The seed decides the order.
    pub fn new(handling: Handling, seed: u64) -> Self {
        let places = |piece| Moves::default().placements(&Board::default(), piece);
        let mut targets: Vec<_> = TETROMINOES.into_iter().flat_map(places).collect();
        targets.retain(|target| target.spin == Spin::None);
        let mut random = SplitMix64::seed_from_u64(seed);
        targets.sort_by_cached_key(|_| random.next_u64());
        let table = Table::new(game_for(targets[0]), handling);
        let finesse = Finesse::new(&table.game);
        Self { table, finesse, targets, clean: 0, tries: 0, streak: 0, advice: None }
    }

    /// How many targets there are before they repeat.
    pub fn targets(&self) -> u32 {
        self.targets.len() as u32
    }

    /// How many have been played clean.
    pub fn clean(&self) -> u32 {
        self.clean
    }

    /// How many pieces have been dropped.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// How many of the latest tries were clean, one after another.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// After a miss, what went wrong and the presses to use.
    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    fn target(&self) -> Placement {
        self.targets[self.clean as usize % self.targets.len()]
    }

    fn fault(&self, played: Placement) -> Option<String> {
        let target = self.target();
        if Move::new(played, false).cells == Move::new(target, false).cells {
            return self.finesse.last().filter(|presses| presses.extra() > 0).map(Presses::text);
        }
        let fewest = fewest_presses(target.piece, &target.cells(), false).unwrap_or_default();
        Some(format!("Not on the target. The way there: {}", Presses { used: 0, fewest }.way()))
    }
}

impl Exercise for Drill {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.table.play(ms, input);
        self.finesse.see(input, &self.table.game, &self.table.events);
        if let Some(played) = self.table.lock() {
            self.advice = self.fault(played);
            self.tries += 1;
            self.clean += u32::from(self.advice.is_none());
            self.streak = if self.advice.is_none() { self.streak + 1 } else { 0 };
            self.table.lay(game_for(self.target()));
            self.finesse = Finesse::new(&self.table.game);
        }
        &self.table.events
    }

    fn game(&self) -> &Game {
        &self.table.game
    }

    fn outline(&self) -> Option<Move> {
        Some(Move::new(self.target(), false))
    }
}
