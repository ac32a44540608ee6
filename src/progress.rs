//! How far a long command has come: a bar in a terminal, and elsewhere a line now and then.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::console::warn;

/// The wait for the first line. Each later wait is twice as long, so that a log stays short.
const FIRST_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const BAR_STEPS: u64 = 1_000_000;
/// A command that may take longer than this says so as it starts.
pub(crate) const LONG_RUN: Duration = Duration::from_secs(60);

/// It writes to standard error. Dropping it clears the bar.
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
    lines: Lines,
}

impl Progress {
    pub(crate) fn start() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
        let bar = ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"));
        bar.tick();
        Self { bar, started: Instant::now(), lines: Lines::default() }
    }

    /// `done` is the share of the work, from 0 to 1.
    pub(crate) fn set(&mut self, done: f64) {
        if !self.bar.is_hidden() {
            self.bar.set_position((done * BAR_STEPS as f64) as u64);
        } else if let Some(line) = self.lines.take_due(self.started.elapsed(), done) {
            warn(&line);
        }
    }

    /// Prints a line above the bar.
    pub(crate) fn warn(&self, message: &str) {
        self.bar.suspend(|| warn(message));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

#[derive(Default)]
struct Lines {
    last_at: Duration,
}

impl Lines {
    fn take_due(&mut self, elapsed: Duration, done: f64) -> Option<String> {
        let wait = (self.last_at + FIRST_WAIT).min(LONGEST_WAIT);
        if elapsed < self.last_at + wait {
            return None;
        }
        self.last_at = elapsed;
        let percent = (done * 100.0) as u32;
        Some(match Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done) {
            Ok(left) => format!("{percent}% done, about {} left", HumanDuration(left)),
            Err(_) => format!("{percent}% done"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_come_ever_more_rarely_and_give_the_time_left() {
        let mut lines = Lines::default();
        let mut printed = Vec::new();
        for second in 0..2_000 {
            if let Some(line) = lines.take_due(Duration::from_secs(second), 0.25) {
                printed.push((second, line));
            }
        }
        let seconds: Vec<_> = printed.iter().map(|(second, _)| *second).collect();
        assert_eq!(seconds, [10, 30, 70, 150, 310, 630, 1_230, 1_830]);
        assert_eq!(printed[0].1, "25% done, about 30 seconds left");
        assert_eq!(Lines::default().take_due(FIRST_WAIT, 0.0).unwrap(), "0% done");
    }
}
