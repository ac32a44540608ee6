//! Which events are celebrated, and how much.

use std::time::Duration;

use fourfall_engine::{Cells, Clear, Delay, EventKind, Game, Goal, Rows, Spin, Tile};

use crate::view::{Burst, Cheer, ShownGame};

/// A big clear's light is wide and bright, so it comes less often than other flashes may.
const BETWEEN_LIGHTS: Duration = Duration::from_millis(700);
/// The shares of the well's height between which the danger grows.
const DANGER_FROM: f32 = 0.7;
const DANGER_TO: f32 = 0.9;

#[derive(Debug, Default)]
pub(super) struct Cheers {
    /// Each with the time that it began.
    running: Vec<(Cheer, Duration)>,
    last_lock: Option<(Tile, Cells)>,
    dropped_rows: i8,
    next_light: Duration,
}

pub(super) fn duration_of(cheer: Cheer) -> Duration {
    Duration::from_millis(match cheer {
        Cheer::Impact(..) | Cheer::Raised(_) => 320,
        Cheer::Spin(..) | Cheer::Sent(_) => 560,
        Cheer::Clear(burst) => 650 + 80 * u64::from(burst.power),
        Cheer::NewLevel => 1_100,
        Cheer::KnockOut => 1_600,
        Cheer::AllClear => 2_600,
    })
}

/// It grows with the lines, a spin, the combo and the back-to-back.
pub(super) fn power_of(clear: &Clear) -> u8 {
    let base = match (clear.spin, clear.lines) {
        _ if clear.emptied => return Burst::MOST_POWER,
        (Spin::None, lines @ ..=3) => lines,
        (Spin::None, lines) => lines + 1,
        (Spin::Mini, lines) => lines + 1,
        (Spin::Full, lines) => 2 * lines + 2,
    };
    let streaks = clear.combo.max(clear.chain).min(12) / 2 + clear.back_to_back.min(6).div_ceil(2);
    (base + streaks).min(u32::from(Burst::MOST_POWER) - 1) as u8
}

pub(super) fn danger(game: ShownGame<'_>) -> f32 {
    let rules = game.rules();
    if rules.goal() == Goal::Endless {
        return 0.0;
    }
    let rows = f32::from(game.board().stack_height()) + game.pending_garbage().min(40) as f32;
    let share = rows / f32::from(rules.visible_rows());
    ((share - DANGER_FROM) / (DANGER_TO - DANGER_FROM)).clamp(0.0, 1.0)
}

impl Cheers {
    pub(super) fn add(&mut self, kind: EventKind, time: Duration) {
        let cheer = match kind {
            EventKind::HardDropped(rows) => return self.dropped_rows = rows,
            EventKind::Locked(tile, cells) => {
                self.last_lock = Some((tile, cells));
                Cheer::Impact(tile, cells, std::mem::take(&mut self.dropped_rows))
            }
            EventKind::Cleared(clear) => return self.add_clear(&clear, time),
            EventKind::Collapsed(rows) | EventKind::Erased(rows) => return self.place_burst(rows),
            EventKind::LevelUp(_) => Cheer::NewLevel,
            EventKind::Sent(rows @ 1..) => Cheer::Sent(rows),
            EventKind::Raised(rows) => Cheer::Raised(rows),
            _ => return,
        };
        self.running.push((cheer, time));
    }

    fn add_clear(&mut self, clear: &Clear, time: Duration) {
        let is_spin = clear.spin != Spin::None;
        if is_spin && let Some((tile, cells)) = self.last_lock {
            self.running.push((Cheer::Spin(tile, cells), time));
        }
        if clear.lines == 0 {
            return;
        }
        let is_lit = time >= self.next_light;
        if is_lit {
            self.next_light = time + BETWEEN_LIGHTS;
        }
        let (power, seed) = (power_of(clear), time.as_millis() as u32);
        let burst = Burst { rows: Rows::default(), power, is_spin, is_lit, seed };
        self.running.push((Cheer::Clear(burst), time));
        if clear.emptied {
            // In a narrow well they can come with every piece.
            self.running.retain(|(cheer, _)| *cheer != Cheer::AllClear);
            self.running.push((Cheer::AllClear, time));
        }
    }

    /// A clear's event does not say which rows it took.
    fn place_burst(&mut self, rows: Rows) {
        for (cheer, _) in &mut self.running {
            if let Cheer::Clear(burst) = cheer
                && burst.rows.count() == 0
            {
                burst.rows = rows;
            }
        }
    }

    pub(super) fn follow(&mut self, game: &Game) {
        if let Some((Delay::Clearing(rows), _)) = game.delay() {
            self.place_burst(rows);
        }
    }

    pub(super) fn drop_finished(&mut self, now: Duration) {
        self.running.retain(|&(cheer, since)| now < since + duration_of(cheer));
    }

    /// Each with its age, from 0 to 1.
    pub(super) fn at(&self, now: Duration) -> Vec<(Cheer, f32)> {
        let with_age = |&(cheer, since): &(Cheer, Duration)| {
            (cheer, now.saturating_sub(since).div_duration_f32(duration_of(cheer)).min(1.0))
        };
        self.running.iter().map(with_age).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clear(lines: u32, change: fn(&mut Clear)) -> Clear {
        let mut clear = Clear::default();
        clear.lines = lines;
        change(&mut clear);
        clear
    }

    #[test]
    fn it_grows_with_what_was_done() {
        let rising = [
            clear(1, |_| {}),
            clear(2, |_| {}),
            clear(3, |_| {}),
            clear(4, |_| {}),
            clear(2, |it| it.spin = Spin::Full),
            clear(4, |it| it.back_to_back = 3),
            clear(2, |it| it.combo = 12),
            clear(1, |it| it.emptied = true),
        ];
        assert!(rising.map(|it| power_of(&it)).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn clears_ten_times_a_second_are_lit_at_most_twice_a_second() {
        let mut cheers = Cheers::default();
        for tenth in 0..10 {
            cheers.add(EventKind::Cleared(clear(4, |_| {})), Duration::from_millis(100 * tenth));
        }
        let is_lit = |(cheer, _): &&(Cheer, _)| matches!(cheer, Cheer::Clear(it) if it.is_lit);
        assert_eq!(cheers.running.iter().filter(is_lit).count(), 2);
    }
}
