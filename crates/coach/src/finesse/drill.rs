//! The finesse drill.

use fourfall_bot::{Board, Moves, Placement, Step, TETROMINOES};
use fourfall_engine::{Event, Game, Handling, Input, Spin};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::counter::Finesse;
use super::presses::{HalfTurns, Presses, fewest_presses};
use crate::exercise::{Exercise, Runner};
use crate::moves::Move;
use crate::position::{HoldRule, Position};
use crate::standard::empty_board;

/// What went wrong with a try, and the presses to use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The piece reached the target, with more presses than it needed.
    ExtraPresses(Presses),
    OffTarget {
        fewest: Vec<Step>,
    },
}

/// Shows each placement of an empty field in turn, and repeats it until it is played with the fewest
/// presses. After the last, it starts again.
#[derive(Clone, Debug)]
pub struct Drill {
    runner: Runner,
    finesse: Finesse,
    targets: Vec<Placement>,
    clean: u32,
    tries: u32,
    streak: u32,
    advice: Option<Advice>,
}

fn game_for(target: Placement) -> Game {
    Position::new(empty_board(), vec![target.piece]).fixed_queue_game(HoldRule::Banned)
}

impl Drill {
    /// The seed decides the order.
    pub fn new(handling: Handling, seed: u64) -> Self {
        let mut targets = Vec::new();
        for piece in TETROMINOES {
            targets.extend(Moves::default().placements(&Board::default(), piece));
        }
        targets.retain(|target| target.spin == Spin::None);
        // Sorting by random keys shuffles them.
        let mut random = SplitMix64::seed_from_u64(seed);
        targets.sort_by_cached_key(|_| random.next_u64());
        let runner = Runner::new(game_for(targets[0]), handling);
        let finesse = Finesse::new(&runner.game);
        Self { runner, finesse, targets, clean: 0, tries: 0, streak: 0, advice: None }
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

    /// `None` unless the last try was a miss.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    fn target(&self) -> Placement {
        self.targets[self.clean as usize % self.targets.len()]
    }

    fn advice_for(&self, played: Placement) -> Option<Advice> {
        let target = self.target();
        if Move::of(played).cells != Move::of(target).cells {
            let fewest = fewest_presses(target.piece, &target.cells(), HalfTurns::Banned);
            return Some(Advice::OffTarget { fewest: fewest.unwrap_or_default() });
        }
        let presses = self.finesse.last()?;
        if presses.is_fault() { Some(Advice::ExtraPresses(presses.clone())) } else { None }
    }
}

impl Exercise for Drill {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.runner.play(ms, input);
        self.finesse.see(input, &self.runner.game, &self.runner.events);
        if let Some(played) = self.runner.last_lock() {
            self.advice = self.advice_for(played);
            self.tries += 1;
            if self.advice.is_none() {
                self.clean += 1;
                self.streak += 1;
            } else {
                self.streak = 0;
            }
            self.runner.replace_game(game_for(self.target()));
            self.finesse = Finesse::new(&self.runner.game);
        }
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }

    fn outline(&self) -> Option<Move> {
        Some(Move::of(self.target()))
    }
}
