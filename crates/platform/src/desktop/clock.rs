//! A steady clock that also counts the time that the machine was asleep.

use std::time::{Duration, Instant, SystemTime};

use fourfall_app::Ms;

/// The wall clock gaining this much on the steady one is sleep, rather than drift.
const SLEEP: Duration = Duration::from_secs(1);

pub(crate) struct Clock {
    last: (Instant, SystemTime),
    elapsed: Duration,
}

impl Clock {
    pub(crate) fn start() -> Self {
        Self { last: (Instant::now(), SystemTime::now()), elapsed: Duration::ZERO }
    }

    pub(crate) fn now(&mut self) -> Ms {
        self.at(Instant::now(), SystemTime::now())
    }

    /// `Instant` stands still through a suspend on Linux and macOS, so only the wall clock shows it.
    fn at(&mut self, steady: Instant, wall: SystemTime) -> Ms {
        let (last_steady, last_wall) = std::mem::replace(&mut self.last, (steady, wall));
        let awake = steady - last_steady;
        let in_all = wall.duration_since(last_wall).unwrap_or_default();
        self.elapsed += if in_all > awake + SLEEP { in_all } else { awake };
        self.elapsed.as_millis() as Ms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_but_drift_and_a_clock_set_back_do_not() {
        let mut clock = Clock::start();
        let ((steady, wall), ms) = (clock.last, Duration::from_millis);
        assert_eq!(clock.at(steady + ms(16), wall + ms(40)), 16);
        assert_eq!(clock.at(steady + ms(32), wall + ms(60_040)), 60_016);
        assert_eq!(clock.at(steady + ms(48), wall), 60_032);
    }
}
