//! The driver that jumps from timer to timer, with the player's handling.
//!
//! A beat (gravity, a shift repeat, a soft-drop repeat) that would change nothing is never fired.
//! It is skipped forward by arithmetic when something else happens, so idle time is free.

use super::auto_shift::AutoShift;
use super::lock_delay::LockDelay;
use super::well::{Wait, Well};
use super::{Drive, Progress};
use crate::rules::{Lock, Timing};
use crate::speed::Speed;
use crate::{Action, EventKind, Handling, Input, LockPolicy, MS, Micros, SECOND, SoftDrop};

const STONE_STEP: Micros = 100 * MS;

/// Timers that are due together fire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    DelayEnd,
    Gravity,
    Lock,
    Shift,
    SoftDrop,
}

/// Moves a beat to its first time at or after `end`.
pub(super) fn skip_beats(next: &mut Micros, period: Micros, end: Micros) {
    if *next < end {
        *next += (end - *next).div_ceil(period) * period;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Timers {
    timing: Timing,
    handling: Handling,
    speed: Speed,
    next_fall: Micros,
    lock_delay: LockDelay,
    shift: AutoShift,
    /// While soft drop is held, its next repeat.
    next_soft_drop: Option<Micros>,
    /// The turns and hold pressed in this delay and still held, oldest first.
    buffered: Vec<Action>,
    locked_by_itself_at: Option<Micros>,
    /// Whether the piece rests, and since when it has been so.
    resting: (bool, Micros),
}

impl Timers {
    pub(super) fn start(well: &mut Well, timing: Timing, handling: Handling) -> Self {
        let mut timers = Self {
            timing,
            handling: handling.clamped(),
            speed: Speed::Still,
            next_fall: 0,
            lock_delay: LockDelay::default(),
            shift: AutoShift::default(),
            next_soft_drop: None,
            buffered: Vec::new(),
            locked_by_itself_at: None,
            resting: (false, 0),
        };
        timers.spawn(well);
        timers
    }

    fn gravity_locks(&self) -> bool {
        matches!(self.timing.lock, Lock::WhenBlocked { .. })
    }

    fn timer_locks(&self) -> bool {
        !self.gravity_locks() && self.timing.lock != Lock::Delay(LockPolicy::Manual)
    }

    fn soft_drop_locks(&self) -> bool {
        self.timing.lock == Lock::WhenBlocked { soft_drop: true }
    }

    fn soft_drop_period(&self) -> Micros {
        match (self.speed, self.handling.soft_drop) {
            (Speed::Every(interval), SoftDrop::Times(factor)) => interval / Micros::from(factor),
            (Speed::Still, SoftDrop::Times(factor)) => SECOND / Micros::from(factor),
            (Speed::Instant, _) | (_, SoftDrop::Instant) => 1,
        }
    }

    /// The first timer that would change something.
    fn next_timer(&self, well: &Well) -> Option<(Micros, Timer)> {
        if well.active().is_none() {
            return well.delay().map(|(_, until)| (until, Timer::DelayEnd));
        }
        let (resting, _) = self.resting;
        let gravity = matches!(self.speed, Speed::Every(_)) && (!resting || self.gravity_locks());
        let lock = resting && self.timer_locks();
        let shift = self.shift.next_repeat().filter(|(_, p)| !p.bumped || well.can_move(p.dx, 0));
        let soft_drop =
            self.handling.soft_drop != SoftDrop::Instant && (!resting || self.soft_drop_locks());
        let mut first: Option<(Micros, Timer)> = None;
        // In their order, so that the earlier timer wins a tie.
        let mut consider = |timer, due: Option<Micros>| {
            let due = due.map(|due| due.max(well.now));
            if let Some(due) = due.filter(|&due| first.is_none_or(|(soonest, _)| due < soonest)) {
                first = Some((due, timer));
            }
        };
        consider(Timer::Gravity, gravity.then_some(self.next_fall));
        consider(Timer::Lock, lock.then(|| self.lock_delay.runs_out()));
        consider(Timer::Shift, shift.map(|(due, _)| due));
        consider(Timer::SoftDrop, self.next_soft_drop.filter(|_| soft_drop));
        first
    }

    /// Moves every beat past `time`, but for those of that instant which come after `last`.
    fn skip_through(&mut self, well: &Well, time: Micros, last: Timer) {
        let end = |beat: Timer| time + Micros::from(beat <= last);
        if let Speed::Every(interval) = self.speed {
            skip_beats(&mut self.next_fall, interval, end(Timer::Gravity));
        }
        if well.active().is_some() {
            self.shift.skip_to(&self.handling, end(Timer::Shift));
        }
        if let Some(mut next) = self.next_soft_drop {
            skip_beats(&mut next, self.soft_drop_period(), end(Timer::SoftDrop));
            self.next_soft_drop = Some(next);
        }
    }

    fn fire(&mut self, well: &mut Well, timer: Timer) {
        match timer {
            Timer::DelayEnd => self.end_delay(well),
            Timer::Gravity if well.fall(1) > 0 => self.settle(well),
            Timer::Gravity | Timer::Lock => {
                self.locked_by_itself_at = Some(well.now);
                self.lock(well);
            }
            Timer::Shift => self.push(well),
            Timer::SoftDrop => self.soft_drop(well),
        }
    }

    fn end_delay(&mut self, well: &mut Well) {
        match well.delay() {
            Some((Wait::Clear(rows), _)) => well.finish_clear(rows),
            Some((Wait::Settle, _)) => well.settle_one_row(),
            _ => self.spawn(well),
        }
        self.time_delay(well);
    }

    fn time_delay(&self, well: &mut Well) {
        match well.delay() {
            Some((Wait::Clear(_), _)) => well.delay_until(well.now + self.timing.clear_delay),
            Some((Wait::Settle, _)) => well.delay_until(well.now + STONE_STEP),
            _ => {}
        }
    }

    fn spawn(&mut self, well: &mut Well) {
        let turn = self.buffered.iter().rev().find_map(|&action| well.rules.turn_for(action));
        well.spawn(self.buffered.contains(&Action::Hold), turn);
        self.buffered.clear();
        self.begin_piece(well);
    }

    fn begin_piece(&mut self, well: &mut Well) {
        let Some(lowest) = well.active().map(|active| active.cells.lowest()) else { return };
        self.speed = self.timing.gravity.speed(&well.stats);
        if let Speed::Every(interval) = self.speed {
            self.next_fall = well.now + interval;
        }
        self.lock_delay = LockDelay::at_spawn(self.timing.lock, well.stats.level, lowest, well.now);
        self.shift.cut(&self.handling, well.now);
        self.resting = (false, well.now);
        well.fall(self.timing.spawn_fall.into());
        self.settle(well);
    }

    /// Follows every move: lets instant gravity act, and notes where the piece has come to.
    fn settle(&mut self, well: &mut Well) {
        if self.speed == Speed::Instant {
            well.fall(i8::MAX);
        } else if self.handling.soft_drop == SoftDrop::Instant && self.next_soft_drop.is_some() {
            let rows = well.fall(i8::MAX);
            well.pay_for_drop(rows, 1);
        }
        self.note_depth(well);
        if self.resting.0 != well.is_resting() {
            self.resting = (!self.resting.0, well.now);
        }
    }

    fn note_depth(&mut self, well: &Well) -> bool {
        well.active().is_some_and(|active| self.lock_delay.reach(active.cells.lowest(), well.now))
    }

    fn after_shift_or_turn(&mut self, well: &mut Well) {
        if !self.note_depth(well) {
            self.lock_delay.spend_reset(well.now);
        }
        self.settle(well);
    }

    fn push(&mut self, well: &mut Well) {
        if self.shift.winner().is_some_and(|push| well.shift(push.dx, &mut push.bumped)) {
            self.after_shift_or_turn(well);
        }
    }

    fn soft_drop(&mut self, well: &mut Well) {
        if well.fall(1) > 0 {
            well.pay_for_drop(1, 1);
            self.settle(well);
        } else if self.soft_drop_locks() {
            self.lock(well);
        }
    }

    fn hard_drop(&mut self, well: &mut Well) {
        let guard = Micros::from(self.handling.drop_guard) * MS;
        if self.locked_by_itself_at.is_none_or(|then| well.now >= then + guard) {
            let rows = well.fall(i8::MAX);
            well.pay_for_drop(rows, 2);
            well.emit(EventKind::HardDropped(rows));
            self.lock(well);
        }
    }

    fn lock(&mut self, well: &mut Well) {
        if self.soft_drop_locks() {
            self.next_soft_drop = None;
        }
        well.lock(0);
        self.time_delay(well);
    }

    fn press(&mut self, well: &mut Well, action: Action) {
        if let Some(dx) = action.dx() {
            self.shift.press(dx, self.handling.das, well.now);
        } else if action == Action::SoftDrop {
            self.next_soft_drop = Some(well.now + self.soft_drop_period());
        }
        if well.active().is_some() {
            self.act(well, action);
        } else if self.handling.buffer {
            self.buffered.retain(|&earlier| earlier != action);
            self.buffered.push(action);
        }
    }

    fn act(&mut self, well: &mut Well, action: Action) {
        match action {
            Action::Left | Action::Right => self.push(well),
            Action::SoftDrop => self.soft_drop(well),
            Action::HardDrop => self.hard_drop(well),
            Action::Hold => {
                if well.hold() {
                    self.begin_piece(well);
                }
            }
            Action::Clockwise | Action::CounterClockwise | Action::HalfTurn => {
                if well.rules.turn_for(action).is_some_and(|turn| well.turn(turn)) {
                    self.shift.cut(&self.handling, well.now);
                    self.after_shift_or_turn(well);
                }
            }
        }
    }

    fn release(&mut self, action: Action, now: Micros) {
        self.buffered.retain(|&held| held != action);
        if let Some(dx) = action.dx() {
            self.shift.release(dx, &self.handling, now);
        } else if action == Action::SoftDrop {
            self.next_soft_drop = None;
        }
    }
}

impl Drive for Timers {
    fn advance(&mut self, well: &mut Well, to: Micros) {
        while let Some((due, timer)) = self.next_timer(well).filter(|&(due, _)| due <= to) {
            self.skip_through(well, due, timer);
            well.now = due;
            self.fire(well, timer);
        }
        if !well.is_over() {
            self.skip_through(well, to, Timer::SoftDrop);
        }
    }

    fn next_due(&self, well: &Well) -> Option<Micros> {
        self.next_timer(well).map(|(due, _)| due)
    }

    fn input(&mut self, well: &mut Well, input: Input) {
        match input {
            Input::Press(action) => self.press(well, action),
            Input::Release(action) => self.release(action, well.now),
            Input::ReleaseAll => {
                self.shift.release_both();
                self.next_soft_drop = None;
                self.buffered.clear();
            }
            Input::Charge(action) => {
                if let Some(dx) = action.dx() {
                    self.shift.press(dx, 0, well.now);
                }
            }
            Input::Handling(handling) => {
                self.shift.catch_up(well.now);
                self.handling = handling.clamped();
                self.settle(well);
            }
            Input::Garbage(_) | Input::Stop => {}
        }
    }

    fn progress(&self, well: &Well, resting: bool) -> Option<Progress> {
        let (_, since) = self.resting;
        let (from, until) = match self.speed {
            _ if resting && self.timer_locks() => {
                (self.lock_delay.started(), self.lock_delay.runs_out())
            }
            _ if resting && !self.gravity_locks() => return None,
            Speed::Every(interval) => (since.max(self.next_fall - interval), self.next_fall),
            Speed::Still | Speed::Instant => return None,
        };
        Some(Progress::between(from, until, well.now))
    }
}
