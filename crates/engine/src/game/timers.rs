//! The driver that jumps from timer to timer, with the player's handling.
//!
//! A repeat (of gravity, a shift or a soft drop) that would change nothing is never fired. It is
//! skipped forward by arithmetic when something else happens, so idle time is free.

use super::auto_shift::AutoShift;
use super::driver::Driver;
use super::lock_delay::LockDelay;
use super::well::{Buffered, Wait, Well};
use crate::speed::{SHORTEST_FALL, Speed};
use crate::time::{MS, Micros, SECOND, skip_repeats};
use crate::timing::{Lock, Timing};
use crate::{Action, Handling, Input, LockPolicy, Progress, SoftDrop};

/// The time in which loose stones fall a row.
const STONE_STEP: Micros = 100 * MS;
const SOFT_DROP_POINTS: i64 = 1;
/// A sheet can make pieces lock the instant that they spawn. So that the clock always moves on, its
/// pieces lock by themselves no more often than this, once they are 100 ahead of that pace.
const SELF_LOCK_PACE: Micros = 50 * MS;
const SELF_LOCK_LEAD: Micros = 100 * SELF_LOCK_PACE;

/// Timers that are due together fire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    DelayEnd,
    Gravity,
    Lock,
    Shift,
    SoftDrop,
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
    /// When the pieces that locked by themselves would have done so at [`SELF_LOCK_PACE`].
    paced_until: Micros,
    is_resting: bool,
    /// When the piece last spawned, landed or left the ground.
    resting_changed_at: Micros,
}

impl Timers {
    pub(super) fn start(well: &mut Well, handling: Handling) -> Self {
        let mut timers = Self {
            timing: well.rules.timing,
            handling: handling.clamped(),
            speed: Speed::Still,
            next_fall: 0,
            lock_delay: LockDelay::default(),
            shift: AutoShift::default(),
            next_soft_drop: None,
            buffered: Vec::new(),
            locked_by_itself_at: None,
            paced_until: 0,
            is_resting: false,
            resting_changed_at: 0,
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

    /// Whether a piece is in the air, and no repeat falls due by `time`. That holds for most inputs.
    #[inline(always)]
    fn is_quiet_through(&self, well: &Well, time: Micros) -> bool {
        let next_fall = if self.speed == Speed::Still { Micros::MAX } else { self.next_fall };
        let next_shift = self.shift.next_repeat().map_or(Micros::MAX, |(due, _)| due);
        let next_repeat = next_fall.min(next_shift).min(self.next_soft_drop.unwrap_or(Micros::MAX));
        well.active().is_some() && !self.is_resting && next_repeat > time
    }

    fn fire_timers(&mut self, well: &mut Well, to: Micros) {
        while let Some((due, timer)) = self.next_timer(well)
            && due <= to
        {
            self.skip_through(well, due, timer);
            well.now = due;
            self.fire(well, timer);
        }
        if !well.is_over() {
            self.skip_through(well, to, Timer::SoftDrop);
        }
    }

    /// The first timer that would change something.
    fn next_timer(&self, well: &Well) -> Option<(Micros, Timer)> {
        if well.active().is_none() {
            return well.delay().map(|(_, until)| (until, Timer::DelayEnd));
        }
        let mut first: Option<(Micros, Timer)> = None;
        // Timers are considered in their order, so that the earlier one wins a tie.
        let mut consider = |timer, due: Micros| {
            let due = due.max(well.now);
            if first.is_none_or(|(soonest, _)| due < soonest) {
                first = Some((due, timer));
            }
        };
        if matches!(self.speed, Speed::Every(_)) && (!self.is_resting || self.gravity_locks()) {
            consider(Timer::Gravity, self.next_fall);
        }
        if self.is_resting && self.timer_locks() {
            consider(Timer::Lock, self.lock_delay.runs_out());
        }
        // Ignore repeats of a held key once the piece is against a wall.
        if let Some((due, key)) = self.shift.next_repeat()
            && (!key.bumped || well.can_shift(key.dx))
        {
            consider(Timer::Shift, due);
        }
        if let Some(due) = self.next_soft_drop
            && self.handling.soft_drop != SoftDrop::Instant
            && (!self.is_resting || self.soft_drop_locks())
        {
            consider(Timer::SoftDrop, due);
        }
        first
    }

    /// Skips every repeat up to `time`. At `time` itself, those that fire after `last` are kept.
    fn skip_through(&mut self, well: &Well, time: Micros, last: Timer) {
        let end = |timer: Timer| if timer <= last { time + 1 } else { time };
        if let Speed::Every(interval) = self.speed {
            skip_repeats(&mut self.next_fall, interval, end(Timer::Gravity));
        }
        if well.active().is_some() {
            self.shift.skip_to(&self.handling, end(Timer::Shift));
        }
        if let Some(mut next) = self.next_soft_drop {
            skip_repeats(&mut next, self.soft_drop_period(), end(Timer::SoftDrop));
            self.next_soft_drop = Some(next);
        }
    }

    fn fire(&mut self, well: &mut Well, timer: Timer) {
        match timer {
            Timer::DelayEnd => self.end_delay(well),
            Timer::Gravity => {
                if well.fall(1) > 0 {
                    self.after_move(well);
                } else {
                    self.lock_by_itself(well);
                }
            }
            Timer::Lock => self.lock_by_itself(well),
            Timer::Shift => self.shift_piece(well),
            Timer::SoftDrop => self.soft_drop(well),
        }
    }

    fn end_delay(&mut self, well: &mut Well) {
        match well.delay() {
            Some((Wait::Clear(rows), _)) => well.finish_clear(rows),
            Some((Wait::Settle, _)) => well.settle_one_row(),
            _ => self.spawn(well),
        }
        self.set_delay_end(well);
    }

    fn set_delay_end(&self, well: &mut Well) {
        match well.delay() {
            Some((Wait::Clear(_), _)) => well.delay_until(well.now + self.timing.clear_delay),
            Some((Wait::Settle, _)) => well.delay_until(well.now + STONE_STEP),
            Some((Wait::Entry, _)) => {
                let paced = self.paced_until.saturating_sub(SELF_LOCK_LEAD);
                well.delay_until(paced.max(well.now + self.timing.entry_delay));
            }
            None => {}
        }
    }

    fn spawn(&mut self, well: &mut Well) {
        let turn = self.buffered.iter().rev().find_map(|&action| well.rules.turn_for(action));
        well.spawn(Buffered { hold: self.buffered.contains(&Action::Hold), turn });
        self.buffered.clear();
        self.begin_piece(well);
    }

    fn begin_piece(&mut self, well: &mut Well) {
        let Some(lowest) = well.active().map(|active| active.cells.lowest()) else { return };
        self.speed = well.speed();
        // Where gravity's own step locks a piece, it must go on stepping.
        if self.speed == Speed::Instant && self.gravity_locks() {
            self.speed = Speed::Every(SHORTEST_FALL);
        }
        if let Speed::Every(interval) = self.speed {
            self.next_fall = well.now + interval;
        }
        self.lock_delay = LockDelay::at_spawn(&self.timing, well.stats.level, lowest, well.now);
        self.shift.cut(&self.handling, well.now);
        self.is_resting = false;
        self.resting_changed_at = well.now;
        if self.timing.spawn_fall {
            well.fall(well.rules.piece_scale());
        }
        self.after_move(well);
    }

    /// Follows every move: lets instant gravity act, and notes where the piece has come to.
    fn after_move(&mut self, well: &mut Well) {
        if self.speed == Speed::Instant {
            well.fall(i8::MAX);
        } else if self.handling.soft_drop == SoftDrop::Instant && self.next_soft_drop.is_some() {
            let rows = well.fall(i8::MAX);
            well.score_drop(rows, SOFT_DROP_POINTS);
        }
        self.note_depth(well);
        if self.is_resting != well.is_resting() {
            self.is_resting = !self.is_resting;
            self.resting_changed_at = well.now;
        }
    }

    /// Tells the lock timer of the piece's lowest row, and says whether that is a new low.
    fn note_depth(&mut self, well: &Well) -> bool {
        well.active()
            .is_some_and(|active| self.lock_delay.note_lowest_row(active.cells.lowest(), well.now))
    }

    fn after_shift_or_turn(&mut self, well: &mut Well) {
        if !self.note_depth(well) {
            self.lock_delay.spend_reset(well.now);
        }
        self.after_move(well);
    }

    fn shift_piece(&mut self, well: &mut Well) {
        if let Some(key) = self.shift.winning_key()
            && well.shift(key.dx, &mut key.bumped)
        {
            self.after_shift_or_turn(well);
        }
    }

    fn soft_drop(&mut self, well: &mut Well) {
        if well.fall(1) > 0 {
            well.score_drop(1, SOFT_DROP_POINTS);
            self.after_move(well);
        } else if self.soft_drop_locks() {
            self.lock(well);
        }
    }

    fn hard_drop(&mut self, well: &mut Well) {
        let guard = Micros::from(self.handling.drop_guard) * MS;
        if self.locked_by_itself_at.is_none_or(|then| well.now >= then + guard) {
            well.hard_drop();
            self.lock(well);
        }
    }

    fn lock_by_itself(&mut self, well: &mut Well) {
        if well.has_own_sheet {
            self.paced_until = self.paced_until.max(well.now) + SELF_LOCK_PACE;
        }
        self.locked_by_itself_at = Some(well.now);
        self.lock(well);
    }

    fn lock(&mut self, well: &mut Well) {
        if self.soft_drop_locks() {
            self.next_soft_drop = None;
        }
        well.lock(0);
        self.set_delay_end(well);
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
            Action::Left | Action::Right => self.shift_piece(well),
            Action::SoftDrop => self.soft_drop(well),
            Action::HardDrop => self.hard_drop(well),
            Action::Hold => {
                if well.hold() {
                    self.begin_piece(well);
                }
            }
            Action::Clockwise | Action::CounterClockwise | Action::HalfTurn => {
                if let Some(turn) = well.rules.turn_for(action)
                    && well.turn(turn)
                {
                    self.shift.cut(&self.handling, well.now);
                    self.after_shift_or_turn(well);
                }
            }
        }
    }

    fn release(&mut self, action: Action, now: Micros) {
        if !self.buffered.is_empty() {
            self.buffered.retain(|&held| held != action);
        }
        if let Some(dx) = action.dx() {
            self.shift.release(dx, &self.handling, now);
        } else if action == Action::SoftDrop {
            self.next_soft_drop = None;
        }
    }
}

impl Driver for Timers {
    #[inline(always)]
    fn advance(&mut self, well: &mut Well, to: Micros) {
        if !self.is_quiet_through(well, to) {
            self.fire_timers(well, to);
        }
    }

    fn next_due(&self, well: &Well) -> Option<Micros> {
        self.next_timer(well).map(|(due, _)| due)
    }

    #[inline(always)]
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
                self.after_move(well);
            }
            Input::Garbage(_) | Input::Stop | Input::Assisted => {}
        }
    }

    fn garbage_rose(&mut self, well: &mut Well) {
        // The timer also runs in the air, so a piece that the stack has come up to gets it afresh.
        if !self.is_resting && well.is_resting() {
            self.lock_delay.restart(well.now);
        }
        self.after_move(well);
    }

    fn progress(&self, well: &Well, resting: bool) -> Option<Progress> {
        if resting && self.timer_locks() {
            let timer = &self.lock_delay;
            return Some(Progress::between(timer.started(), timer.runs_out(), well.now));
        }
        if resting && !self.gravity_locks() {
            return None;
        }
        let Speed::Every(interval) = self.speed else { return None };
        let from = self.resting_changed_at.max(self.next_fall - interval);
        Some(Progress::between(from, self.next_fall, well.now))
    }
}
