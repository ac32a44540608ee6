//! Starting a game, and giving it time and inputs.

use super::cabinet::Cabinet;
use super::console::Console;
use super::driver::Driver;
use super::frames::Frames;
use super::timers::Timers;
use super::well::Well;
use crate::time::{LAST_MS, MS, Micros};
use crate::timing::Clock;
use crate::{Ending, Error, Event, EventKind, Goal, Input, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AnyDriver {
    Timers(Timers),
    Console(Frames<Console>),
    Cabinet(Frames<Cabinet>),
}

impl AnyDriver {
    pub(super) fn get(&self) -> &dyn Driver {
        match self {
            Self::Timers(driver) => driver,
            Self::Console(driver) => driver,
            Self::Cabinet(driver) => driver,
        }
    }

    /// The two calls that every input makes name `Timers` themselves, so that those are inlined.
    fn get_mut(&mut self) -> &mut dyn Driver {
        match self {
            Self::Timers(driver) => driver,
            Self::Console(driver) => driver,
            Self::Cabinet(driver) => driver,
        }
    }
}

/// One player's game. It is cheap to clone, and two games are equal if they are in the same state.
///
/// ```
/// use fourfall_engine::{Action, Game, Input, Mode, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::MARATHON))?;
/// game.input(100, Input::Press(Action::HardDrop));
/// assert_eq!(game.stats().pieces, 1);
///
/// // Left alone, the next piece falls a row a second and locks within 20 seconds.
/// game.advance(20_100);
/// assert_eq!(game.stats().pieces, 2);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) well: Well,
    pub(super) driver: AnyDriver,
    /// When the rules' own clock next does something: a level, a row of garbage, a goal or a limit.
    next_alarm: Micros,
}

impl Game {
    /// A game at time 0, with its first piece spawned.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut well = Well::new(setup)?;
        well.raise_start_garbage();
        let driver = match well.rules.clock {
            Clock::Timers => AnyDriver::Timers(Timers::start(&mut well, setup.handling)),
            Clock::Console => AnyDriver::Console(Frames::start(&mut well)),
            Clock::Cabinet => AnyDriver::Cabinet(Frames::start(&mut well)),
        };
        let mut game = Self { next_alarm: next_alarm(&well), well, driver };
        game.advance(0);
        Ok(game)
    }

    /// Runs the clock to `ms` after the start, and returns what happened. An earlier time does
    /// nothing.
    #[inline]
    pub fn advance(&mut self, ms: u64) -> &[Event] {
        self.well.events.0.clear();
        self.run_to(ms);
        &self.well.events.0
    }

    /// Runs the clock to `ms`, applies the input, and returns what happened. An input stamped
    /// before the present applies at the present, and one after the end is ignored.
    #[inline(always)]
    pub fn input(&mut self, ms: u64, input: Input) -> &[Event] {
        self.advance(ms);
        if !self.well.is_over() {
            self.apply(input);
        }
        &self.well.events.0
    }

    /// What happened in the last call.
    pub(crate) fn events(&self) -> &[Event] {
        &self.well.events.0
    }

    /// Applies an input at the present, and all that it makes due.
    #[inline(always)]
    pub(crate) fn apply(&mut self, input: Input) {
        let well = &mut self.well;
        match input {
            Input::Garbage(rows) => well.receive(rows),
            Input::Assisted => {}
            Input::Stop if well.rules.goal() == Goal::Endless => well.end(Ending::Finished),
            Input::Stop => well.end(Ending::Abandoned),
            Input::Press(action) if !well.rules.allows(action) => {}
            _ => {
                well.stats.presses += u32::from(matches!(input, Input::Press(_)));
                match &mut self.driver {
                    AnyDriver::Timers(timers) => timers.input(well, input),
                    other => other.get_mut().input(well, input),
                }
            }
        }
        // An earlier time means the present.
        self.run_to(0);
    }

    /// The first whole millisecond at which time alone may lock a piece or end the game.
    pub(crate) fn next_due_ms(&self) -> u64 {
        if self.well.is_over() {
            return u64::MAX;
        }
        let due = self.driver.get().next_due(&self.well).unwrap_or(Micros::MAX);
        due.min(self.next_alarm).div_ceil(MS)
    }

    /// Runs to the next alarm. A level or a row comes before all else in its instant, and a goal or
    /// a limit after.
    #[cold]
    fn run_to_alarm(&mut self) {
        let (well, driver, at) = (&mut self.well, self.driver.get_mut(), self.next_alarm);
        driver.advance(well, at - 1);
        if well.is_over() {
            return;
        }
        if well.rules.levels.end_of(well.stats.level) == Some(at) {
            well.now = at;
            well.stats.level += 1;
            well.emit(EventKind::LevelUp(well.stats.level));
        }
        if well.garbage.next_timed_row() == Some(at) {
            well.now = at;
            well.raise_timed_row();
            driver.garbage_rose(well);
        }
        driver.advance(well, at);
        if !well.is_over() {
            well.now = at;
            if let Some(ending) = well.ending_by_targets() {
                well.end(ending);
            }
            self.next_alarm = next_alarm(well);
        }
    }

    #[inline(always)]
    fn run_to(&mut self, ms: u64) {
        let to = (ms.min(LAST_MS) * MS).max(self.well.now);
        while self.next_alarm <= to && !self.well.is_over() {
            self.run_to_alarm();
        }
        match &mut self.driver {
            AnyDriver::Timers(timers) => timers.advance(&mut self.well, to),
            other => other.get_mut().advance(&mut self.well, to),
        }
        if !self.well.is_over() {
            self.well.now = to;
        }
    }
}

fn next_alarm(well: &Well) -> Micros {
    let goals = &well.rules.goals;
    let level_end = well.rules.levels.end_of(well.stats.level);
    let alarms =
        [level_end, well.garbage.next_timed_row(), Some(goals.time), Some(goals.time_limit)];
    alarms.into_iter().flatten().filter(|&at| at > well.now).min().unwrap_or(Micros::MAX)
}
