//! What the engine's events look and sound like. Effects run on the game's clock, so a pause
//! freezes them.

use std::time::Duration;

use fourfall_engine::{Ending, Event, EventKind, Game, Goal, Piece, Spin};

use super::ambience::Ambience;
use super::callout;
use super::celebration::Cheers;
use crate::sound::Cue;
use crate::view::{Callout, Effect};

/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(334);
const CALLOUT_TIME: Duration = Duration::from_millis(1_800);
const COUNT_UP_TIME: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// The sounds that have not yet been passed on.
    pub(crate) cues: Vec<Cue>,
    /// Each with the time that it began.
    running: Vec<(Effect, Duration)>,
    callout: Option<(Callout, Duration)>,
    /// The earliest time for another of each.
    next_flash: Duration,
    next_sweep: Duration,
    /// From a hard drop until the lock that follows it.
    dropped_rows: Option<i8>,
    last_locked: Option<Piece>,
    cleared_at: Duration,
    /// A game alone reports its attacks too.
    has_opponent: bool,
    count_up: CountUp,
    pub(super) cheers: Cheers,
    pub(super) ambience: Ambience,
}

/// The shown score on its way to the real one.
#[derive(Clone, Copy, Debug, Default)]
struct CountUp {
    from: i64,
    to: i64,
    since: Duration,
}

fn duration_of(effect: Effect) -> Duration {
    Duration::from_millis(match effect {
        Effect::Trail(..) | Effect::Sweep(_) => 240,
        Effect::Flash(_) => 180,
        Effect::Bump(_) => 800,
    })
}

/// 0 when it begins, and 1 or more once it is over.
fn age(since: Duration, duration: Duration, now: Duration) -> f32 {
    now.saturating_sub(since).div_duration_f32(duration)
}

impl Effects {
    pub(super) fn new(game: &Game) -> Self {
        let score = game.stats().score;
        let count_up = CountUp { from: score, to: score, since: Duration::ZERO };
        Self { count_up, ..Self::default() }
    }

    /// Drops the flashes and sounds, which would come too often in a replay played fast.
    pub(crate) fn mute(&mut self) {
        self.running.clear();
        self.cheers = Cheers::default();
        self.cues.clear();
    }

    /// Drops all that is in view, for a game whose clock has gone back.
    pub(crate) fn reset(&mut self) {
        *self = Self { cues: std::mem::take(&mut self.cues), ..Self::default() };
    }

    /// Takes the sounds of an opponent's clears, and drops its other sounds.
    pub(crate) fn take_clear_cues(&mut self, opponent: &mut Self) {
        self.cues.extend(opponent.cues.drain(..).filter(|cue| matches!(cue, Cue::Clear(_))));
    }

    /// For a game whose own ending does not say whether the player won.
    pub(crate) fn drop_ending_cues(&mut self) {
        self.cues.retain(|cue| !matches!(cue, Cue::Finished | Cue::GameOver));
    }

    pub(crate) fn add(&mut self, events: &[Event]) {
        for &Event { time, kind, .. } in events {
            self.add_one(kind, time);
        }
    }

    pub(crate) fn add_one(&mut self, kind: EventKind, time: Duration) {
        self.add_cues(kind);
        self.add_visuals(kind, time);
        self.cheers.add(kind, time);
    }

    fn add_cues(&mut self, kind: EventKind) {
        let cue = match kind {
            EventKind::Cleared(clear) => {
                if clear.lines > 0 {
                    self.cues.push(Cue::Clear(clear.lines));
                }
                if clear.spin != Spin::None {
                    self.cues.push(Cue::Spin);
                }
                if clear.back_to_back > 0 {
                    self.cues.push(Cue::BackToBack);
                }
                if clear.emptied {
                    self.cues.push(Cue::AllClear);
                }
                match clear.combo.max(clear.chain) {
                    0 => return,
                    length => Cue::Combo(length),
                }
            }
            EventKind::Shifted => Cue::Move,
            EventKind::Turned => Cue::Turn,
            EventKind::Bumped(_) | EventKind::Received(_) => Cue::Bump,
            EventKind::Sent(1..) if self.has_opponent => Cue::Attack,
            EventKind::Raised(_) => Cue::Garbage,
            EventKind::Held => Cue::Hold,
            EventKind::Locked(..) if self.dropped_rows.is_some() => Cue::HardDrop,
            EventKind::Locked(..) => Cue::Lock,
            EventKind::LevelUp(_) => Cue::LevelUp,
            EventKind::Ended(Ending::Finished) => Cue::Finished,
            EventKind::Ended(_) => Cue::GameOver,
            _ => return,
        };
        self.cues.push(cue);
    }

    fn add_visuals(&mut self, kind: EventKind, time: Duration) {
        match kind {
            EventKind::HardDropped(rows) => self.dropped_rows = Some(rows),
            EventKind::Locked(tile, cells) => {
                self.last_locked = Some(tile.piece);
                if let Some(rows) = self.dropped_rows.take() {
                    self.running.push((Effect::Trail(tile, cells, rows), time));
                }
                if time >= self.next_flash {
                    self.next_flash = time + BETWEEN_FLASHES;
                    self.running.push((Effect::Flash(cells), time));
                }
            }
            EventKind::Cleared(clear) => {
                self.cleared_at = time;
                self.callout =
                    Some((callout::of_clear(&clear, self.last_locked.unwrap_or(Piece::T)), time));
            }
            EventKind::Collapsed(rows) | EventKind::Erased(rows) => {
                // The cells that were flashing have moved.
                self.running.retain(|(effect, _)| !matches!(effect, Effect::Flash(_)));
                let had_no_delay = time == self.cleared_at;
                if had_no_delay && time >= self.next_sweep {
                    self.next_sweep = time + BETWEEN_FLASHES;
                    self.running.push((Effect::Sweep(rows), time));
                }
            }
            // The cells that were flashing have moved.
            EventKind::Raised(_) => {
                self.running.retain(|(effect, _)| !matches!(effect, Effect::Flash(_)));
            }
            EventKind::LevelUp(level) => {
                if let Some((callout, _)) = &mut self.callout {
                    callout.notes.push(callout::level_note(level));
                }
            }
            EventKind::Wiped => {
                self.running.clear();
                self.callout = Some((callout::of_wipe(), time));
            }
            EventKind::Bumped(cost @ 1..) => self.running.push((Effect::Bump(cost), time)),
            _ => {}
        }
    }

    pub(crate) fn drop_finished(&mut self, now: Duration) {
        self.running.retain(|&(effect, since)| age(since, duration_of(effect), now) < 1.0);
        self.cheers.drop_finished(now);
    }

    /// Drops the effects that are over, and follows the score and the level.
    pub(crate) fn update(&mut self, game: &Game) {
        self.drop_finished(game.time());
        self.cheers.follow(game);
        self.ambience.follow(game);
        self.has_opponent = game.rules().goal() == Goal::Outlast;
        let score = game.stats().score;
        if self.count_up.to != score {
            self.count_up = CountUp { from: self.shown_score(game), to: score, since: game.time() };
        }
    }

    /// Each effect with its age, from 0 to 1.
    pub(super) fn running(&self, now: Duration) -> impl Iterator<Item = (Effect, f32)> {
        let with_age =
            move |&(effect, since)| (effect, age(since, duration_of(effect), now).min(1.0));
        self.running.iter().map(with_age)
    }

    pub(super) fn callout(&self, now: Duration) -> Option<Callout> {
        let (callout, since) = self.callout.as_ref()?;
        let age = age(*since, CALLOUT_TIME, now);
        (age < 1.0).then(|| Callout { age, ..callout.clone() })
    }

    /// It slows down as it nears the real score.
    pub(super) fn shown_score(&self, game: &Game) -> i64 {
        let CountUp { from, to, since } = self.count_up;
        let left = 1.0 - age(since, COUNT_UP_TIME, game.time()).min(1.0);
        to - ((to - from) as f32 * left * left) as i64
    }
}
