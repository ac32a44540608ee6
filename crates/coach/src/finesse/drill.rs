//! The finesse drill.

use fourfall_bot::{Board, Moves, Placement, Step, TETROMINOES};
use fourfall_engine::{Action, Event, Game, Handling, Input, Spin};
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

/// How presses are counted. That depends on what the player's controls can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    EveryPress,
    /// For controls that cannot hold a shift. A run of taps that ends at the wall is one press.
    RunToWallAsOne,
    /// For controls that shift the piece by themselves. Only the place matters.
    Nothing,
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
    pub counting: Counting,
    /// The latest presses, while they are all of one shift: that shift, and how many.
    run: Option<(Action, u32)>,
    /// How many of this piece's presses only went on with a run to the wall.
    excused: u32,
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
        Self {
            runner,
            finesse,
            targets,
            clean: 0,
            tries: 0,
            streak: 0,
            advice: None,
            counting: Counting::EveryPress,
            run: None,
            excused: 0,
        }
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
        let mut presses = self.finesse.last()?.clone();
        match self.counting {
            Counting::EveryPress => {}
            Counting::RunToWallAsOne => presses.used = presses.used.saturating_sub(self.excused),
            Counting::Nothing => return None,
        }
        presses.is_fault().then_some(Advice::ExtraPresses(presses))
    }

    /// Takes in a press that the game has just had.
    fn follow_run(&mut self, action: Action) {
        let game = &self.runner.game;
        let wall = match action {
            Action::Left => 0,
            Action::Right => game.rules().width() - 1,
            // A drag that sags a little is still one run.
            Action::SoftDrop => return,
            _ => {
                self.run = None;
                return;
            }
        };
        let earlier = self.run.take().filter(|&(side, _)| side == action).map_or(0, |run| run.1);
        if game.falling().is_some_and(|piece| piece.cells.iter().any(|&(x, _)| x == wall)) {
            self.excused += earlier;
        } else {
            self.run = Some((action, earlier + 1));
        }
    }
}

impl Exercise for Drill {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.runner.play(ms, input);
        self.finesse.see(input, &self.runner.game, &self.runner.events);
        if let Some(Input::Press(action)) = input {
            self.follow_run(action);
        }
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
            self.run = None;
            self.excused = 0;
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
