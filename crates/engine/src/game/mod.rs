//! A game in play: the [`Well`], which knows what a move does, and a driver, which knows when.

mod auto_shift;
mod cabinet;
mod console;
mod frames;
mod insight;
mod lock_delay;
mod locking;
mod timers;
mod view;
mod well;

use cabinet::Cabinet;
use console::Console;
use frames::Frames;
use timers::Timers;
pub use view::{Delay, Falling, Progress};
use well::Well;

use crate::rules::Clock;
use crate::{
    Board, Ending, Error, Event, EventKind, Goal, Handling, Input, MS, Micros, Mode, Options, Piece,
};

/// The clock stops here, after some 34 years, so that sums of times never overflow.
pub(crate) const LAST_MS: u64 = 1 << 40;

/// All that a game starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The mode.
    pub mode: Mode,
    /// The player's choices within it.
    pub options: Options,
    /// The player's handling. Values out of range become the nearest in range.
    pub handling: Handling,
    /// Decides the pieces, the gaps in rubble, and the tints.
    pub seed: u64,
    /// The first pieces, before the seed takes over.
    pub queue: Vec<Piece>,
    /// The start board, from [`Mode::parse_board`]. No row may be full, and rubble in it replaces
    /// the mode's own.
    pub board: Option<Board>,
    /// The piece that starts in hold.
    pub held: Option<Piece>,
    /// Takes hold away from a mode that has it.
    pub bans_hold: bool,
    /// The seed never takes over. After the queue comes the held piece, and then the game is
    /// finished.
    pub queue_ends: bool,
}

impl Setup {
    /// A game of `mode` with every default, and seed 0.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            options: Options::default(),
            handling: Handling::default(),
            seed: 0,
            queue: Vec::new(),
            board: None,
            held: None,
            bans_hold: false,
            queue_ends: false,
        }
    }

    /// Whether anything but the mode and the seed decides the board or the pieces.
    pub(crate) fn is_arranged(&self) -> bool {
        self.board.is_some()
            || !self.queue.is_empty()
            || self.held.is_some()
            || self.bans_hold
            || self.queue_ends
    }
}

/// Turns time and keys into moves.
trait Drive {
    /// Does all that is due up to `to`, or until the game ends.
    fn advance(&mut self, well: &mut Well, to: Micros);
    /// The first time at which there is something to do.
    fn next_due(&self, well: &Well) -> Option<Micros>;
    /// Takes a press, release, charge or change of handling at the well's present.
    fn input(&mut self, well: &mut Well, input: Input);
    /// How near the piece is to its next fall or, if it rests, to locking.
    fn progress(&self, well: &Well, resting: bool) -> Option<Progress>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Driver {
    Timers(Timers),
    Console(Frames<Console>),
    Cabinet(Frames<Cabinet>),
}

impl Driver {
    fn get(&self) -> &dyn Drive {
        match self {
            Self::Timers(driver) => driver,
            Self::Console(driver) => driver,
            Self::Cabinet(driver) => driver,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Drive {
        match self {
            Self::Timers(driver) => driver,
            Self::Console(driver) => driver,
            Self::Cabinet(driver) => driver,
        }
    }
}

/// One player's game. It is cheap to clone, and two games are equal if they are in the same state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    well: Well,
    driver: Driver,
}

impl Game {
    /// A game at time 0, with its first piece spawned.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut rules = setup.options.apply(setup.mode)?;
        rules.hold &= !setup.bans_hold;
        let mut well = Well::new(rules, setup)?;
        let driver = match rules.clock {
            Clock::Timers(timing) => {
                Driver::Timers(Timers::start(&mut well, timing, setup.handling))
            }
            Clock::Console => Driver::Console(Frames::start(&mut well)),
            Clock::Cabinet => Driver::Cabinet(Frames::start(&mut well)),
        };
        let mut game = Self { well, driver };
        game.advance(0);
        Ok(game)
    }

    /// Runs the clock to `ms` after the start, and returns what happened. An earlier time does
    /// nothing.
    pub fn advance(&mut self, ms: u64) -> &[Event] {
        self.well.events.clear();
        self.run_to(ms);
        &self.well.events
    }

    /// Runs the clock to `ms`, applies the input, and returns what happened. An input stamped
    /// before the present applies at the present, and one after the end is ignored.
    pub fn input(&mut self, ms: u64, input: Input) -> &[Event] {
        self.advance(ms);
        if self.ending().is_none() {
            self.apply(input);
        }
        &self.well.events
    }

    /// What happened in the last call.
    pub(crate) fn events(&self) -> &[Event] {
        &self.well.events
    }

    /// Applies an input at the present, and all that it makes due.
    pub(crate) fn apply(&mut self, input: Input) {
        let well = &mut self.well;
        match input {
            Input::Garbage(rows) => {
                if well.garbage.receive(rows, well.now) {
                    well.emit(EventKind::Received(rows.into()));
                }
            }
            Input::Stop if well.rules.goal == Goal::Endless => well.end(Ending::Finished),
            Input::Stop => well.end(Ending::Abandoned),
            Input::Press(action) if !well.rules.allows(action) => {}
            _ => {
                well.stats.presses += u32::from(matches!(input, Input::Press(_)));
                self.driver.get_mut().input(well, input);
            }
        }
        self.run_to(0);
    }

    /// The first whole millisecond at which time alone may lock a piece or end the game.
    pub(crate) fn next_due_ms(&self) -> u64 {
        let due = self.driver.get().next_due(&self.well).unwrap_or(Micros::MAX);
        if self.ending().is_some() { u64::MAX } else { due.min(self.time_limit()).div_ceil(MS) }
    }

    fn time_limit(&self) -> Micros {
        match self.well.rules.goal {
            Goal::Time(limit) => limit.as_micros() as Micros,
            _ => Micros::MAX,
        }
    }

    /// Runs through each rise of a level that goes by the clock. A rise comes first in its instant.
    fn rise_by_clock(&mut self, to: Micros) {
        let well = &mut self.well;
        while let Some(rise) = well.rules.levels.end_of(well.stats.level).filter(|&at| at <= to) {
            self.driver.get_mut().advance(well, rise - 1);
            if well.is_over() {
                return;
            }
            well.now = rise;
            well.stats.level += 1;
            well.emit(EventKind::LevelUp(well.stats.level));
        }
    }

    fn run_to(&mut self, ms: u64) {
        let limit = self.time_limit();
        let to = (ms.min(LAST_MS) * MS).clamp(self.well.now, limit);
        self.rise_by_clock(to);
        self.driver.get_mut().advance(&mut self.well, to);
        if self.ending().is_none() {
            self.well.now = to;
            if to == limit {
                self.well.end(Ending::Finished);
            }
        }
    }
}
