//! A steady clock that also counts the time that the machine was asleep.

use std::time::{Duration, Instant, SystemTime};

use fourfall_app::Ms;

/// If the wall clock gains more than this on the steady one, the machine has been asleep.
const MOST_DRIFT: Duration = Duration::from_secs(1);

pub(crate) struct Clock {
    last_steady: Instant,
    last_wall: SystemTime,
    elapsed: Duration,
}

impl Clock {
    pub(crate) fn start() -> Self {
        Self { last_steady: Instant::now(), last_wall: SystemTime::now(), elapsed: Duration::ZERO }
    }

    pub(crate) fn now(&mut self) -> Ms {
        self.advance_to(Instant::now(), SystemTime::now())
    }

    /// The date at the last reading. Unlike that reading, it follows a clock that is set back.
    pub(crate) fn unix_ms(&self) -> u64 {
        self.last_wall.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
    }

    /// `Instant` stands still through a suspend on Linux and macOS, so only the wall clock shows it.
    fn advance_to(&mut self, steady: Instant, wall: SystemTime) -> Ms {
        let awake = steady - self.last_steady;
        let on_the_wall = wall.duration_since(self.last_wall).unwrap_or_default();
        self.last_steady = steady;
        self.last_wall = wall;
        self.elapsed += if on_the_wall > awake + MOST_DRIFT { on_the_wall } else { awake };
        self.elapsed.as_millis() as Ms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_but_drift_and_a_clock_set_back_do_not() {
        let mut clock = Clock::start();
        let (steady, wall) = (clock.last_steady, clock.last_wall);
        let ms = Duration::from_millis;
        assert_eq!(clock.advance_to(steady + ms(16), wall + ms(40)), 16);
        assert_eq!(clock.advance_to(steady + ms(32), wall + ms(60_040)), 60_016);
        assert_eq!(clock.advance_to(steady + ms(48), wall), 60_032);
    }

    #[test]
    fn the_date_follows_a_clock_that_is_set_back() {
        let mut clock = Clock::start();
        clock.advance_to(clock.last_steady, SystemTime::UNIX_EPOCH + Duration::from_secs(5));
        assert_eq!(clock.unix_ms(), 5_000);
    }
}
