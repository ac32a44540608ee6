//! What the engine's events look and sound like. Effects run on the game's clock, so a pause
//! freezes them.

use std::time::Duration;

use fourfall_engine::{Cells, Clear, Ending, Event, EventKind, Game, Rows, Spin, Tile};

use crate::Cue;

/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(334);
const CALLOUT_TIME: Duration = Duration::from_millis(1_800);
const COUNT_UP_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A hard drop came down this many rows to these cells.
    Trail(Tile, Cells, i8),
    /// These cells have just locked.
    Flash(Cells),
    /// These rows went with no delay in which to show it.
    Sweep(Rows),
    /// A bump cost this many points.
    Bump(u32),
}

impl Effect {
    fn lasts(self) -> Duration {
        Duration::from_millis(match self {
            Self::Trail(..) | Self::Sweep(_) => 240,
            Self::Flash(_) => 180,
            Self::Bump(_) => 800,
        })
    }
}

/// The name of a clear.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Callout {
    /// Such as `T-SPIN`.
    pub kicker: Option<&'static str>,
    /// Such as `DOUBLE`.
    pub name: String,
    /// Such as `back-to-back ×3`.
    pub notes: Vec<String>,
    /// From 0 when it appears to 1 when it is gone.
    pub age: f32,
}

impl Callout {
    fn of(clear: &Clear) -> Self {
        let spin = match clear.spin {
            Spin::None => None,
            Spin::Mini => Some("MINI T-SPIN"),
            Spin::Full => Some("T-SPIN"),
        };
        let (kicker, name) = match clear.lines {
            0 => ((clear.spin == Spin::Mini).then_some("MINI"), "T-SPIN".into()),
            lines @ 1..=5 => {
                (spin, ["SINGLE", "DOUBLE", "TRIPLE", "QUAD", "QUINT"][lines as usize - 1].into())
            }
            lines => (spin, format!("{lines} LINES")),
        };
        let run = |name: &str, count: u32| (count > 0).then(|| format!("{name} ×{count}"));
        let notes = [
            clear.emptied.then(|| "all clear".into()),
            run("back-to-back", clear.back_to_back),
            run("combo", clear.combo),
            run("chain", clear.chain),
        ];
        Self { kicker, name, notes: notes.into_iter().flatten().collect(), age: 0.0 }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub(crate) cues: Vec<Cue>,
    running: Vec<(Effect, Duration)>,
    callout: Option<(Callout, Duration)>,
    next_flash: Duration,
    next_sweep: Duration,
    dropped_rows: Option<i8>,
    cleared_at: Duration,
    /// The shown score runs from the first to the second, starting at the time.
    count_up: (i64, i64, Duration),
}

fn age(since: Duration, lasts: Duration, game: &Game) -> f32 {
    game.time().saturating_sub(since).div_duration_f32(lasts)
}

impl Effects {
    pub(super) fn new(game: &Game) -> Self {
        let score = game.stats().score;
        Self { count_up: (score, score, Duration::ZERO), ..Self::default() }
    }

    /// Drops the flashes and sounds, which would come too thick in a replay played fast.
    pub(super) fn calm(&mut self) {
        self.running.clear();
        self.cues.clear();
    }

    /// Drops all that is in view, for a game whose clock has gone back.
    pub(crate) fn forget(&mut self) {
        *self = Self { cues: std::mem::take(&mut self.cues), ..Self::default() };
    }

    /// Takes the other side's sounds: all of a friend's, and of anyone else only the clears.
    pub(super) fn overhear(&mut self, other: &mut Self, is_friend: bool) {
        self.cues
            .extend(other.cues.drain(..).filter(|cue| is_friend || matches!(cue, Cue::Clear(_))));
    }

    /// A round ends with one sound, whatever became of its two games.
    pub(super) fn sound_the_end(&mut self, is_glad: bool) {
        self.cues.retain(|cue| !matches!(cue, Cue::Finished | Cue::GameOver));
        self.cues.push(if is_glad { Cue::Finished } else { Cue::GameOver });
    }

    pub(super) fn note(&mut self, events: &[Event]) {
        for &Event { time, kind, .. } in events {
            self.sound(kind);
            self.show(kind, time);
        }
    }

    fn sound(&mut self, kind: EventKind) {
        if let EventKind::Cleared(clear) = kind {
            let run = clear.combo.max(clear.chain);
            self.cues.extend((clear.lines > 0).then_some(Cue::Clear(clear.lines)));
            self.cues.extend((clear.spin != Spin::None).then_some(Cue::Spin));
            self.cues.extend((run > 0).then_some(Cue::Combo(run)));
        }
        self.cues.push(match kind {
            EventKind::Shifted => Cue::Move,
            EventKind::Turned => Cue::Turn,
            EventKind::Bumped(_) | EventKind::Received(_) => Cue::Bump,
            EventKind::Held => Cue::Hold,
            EventKind::Locked(..) if self.dropped_rows.is_some() => Cue::HardDrop,
            EventKind::Locked(..) => Cue::Lock,
            EventKind::LevelUp(_) => Cue::LevelUp,
            EventKind::Ended(Ending::Finished) => Cue::Finished,
            EventKind::Ended(_) => Cue::GameOver,
            _ => return,
        });
    }

    fn show(&mut self, kind: EventKind, time: Duration) {
        match kind {
            EventKind::HardDropped(rows) => self.dropped_rows = Some(rows),
            EventKind::Locked(tile, cells) => {
                let trail = self.dropped_rows.take().map(|rows| Effect::Trail(tile, cells, rows));
                self.running.extend(trail.map(|trail| (trail, time)));
                if time >= self.next_flash {
                    self.next_flash = time + BETWEEN_FLASHES;
                    self.running.push((Effect::Flash(cells), time));
                }
            }
            EventKind::Cleared(clear) => {
                self.cleared_at = time;
                self.callout = Some((Callout::of(&clear), time));
            }
            EventKind::Collapsed(rows) | EventKind::Erased(rows) => {
                self.running.retain(|(effect, _)| !matches!(effect, Effect::Flash(_)));
                if time == self.cleared_at && time >= self.next_sweep {
                    self.next_sweep = time + BETWEEN_FLASHES;
                    self.running.push((Effect::Sweep(rows), time));
                }
            }
            EventKind::LevelUp(level) => {
                if let Some((callout, _)) = &mut self.callout {
                    callout.notes.push(format!("level {level}"));
                }
            }
            EventKind::Wiped => {
                self.running.clear();
                self.callout =
                    Some((Callout { name: "FRESH WELL".into(), ..Callout::default() }, time));
            }
            EventKind::Bumped(cost @ 1..) => self.running.push((Effect::Bump(cost), time)),
            _ => {}
        }
    }

    pub(super) fn update(&mut self, game: &Game) {
        self.running.retain(|&(effect, since)| age(since, effect.lasts(), game) < 1.0);
        if self.count_up.1 != game.stats().score {
            self.count_up = (self.counted_score(game), game.stats().score, game.time());
        }
    }

    /// Each effect with its age, from 0 to 1.
    pub(super) fn running(&self, game: &Game) -> impl Iterator<Item = (Effect, f32)> {
        self.running
            .iter()
            .map(|&(effect, since)| (effect, age(since, effect.lasts(), game).min(1.0)))
    }

    pub(super) fn callout(&self, game: &Game) -> Option<Callout> {
        let (callout, since) = self.callout.as_ref()?;
        let age = age(*since, CALLOUT_TIME, game);
        (age < 1.0).then(|| Callout { age, ..callout.clone() })
    }

    pub(super) fn counted_score(&self, game: &Game) -> i64 {
        let (from, to, since) = self.count_up;
        let left = 1.0 - age(since, COUNT_UP_TIME, game).min(1.0);
        to - ((to - from) as f32 * left * left) as i64
    }
}
