//! A clock that counts down, runs and can be stopped.

use fourfall_protocol::Ms;
use fourfall_protocol::wire::Stage;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    /// What it reads until `starts_at`.
    pub(crate) start_value: u32,
    /// When the latest countdown ends. It is `None` while the clock is stopped.
    pub(crate) starts_at: Option<Ms>,
}

impl Clock {
    pub(crate) fn starting_at(starts_at: Ms) -> Self {
        Self { start_value: 0, starts_at: Some(starts_at) }
    }

    pub(crate) fn read(self, now: Ms) -> u32 {
        self.start_value + self.starts_at.map_or(0, |start| now.saturating_sub(start) as u32)
    }

    pub(crate) fn is_stopped(self) -> bool {
        self.starts_at.is_none()
    }

    pub(crate) fn stop(&mut self, now: Ms) {
        *self = Self { start_value: self.read(now), starts_at: None };
    }

    /// `None` while it is stopped.
    pub(crate) fn stage(self, now: Ms) -> Option<Stage> {
        let in_ms = self.starts_at?.saturating_sub(now) as u32;
        Some(Stage::Running { clock: self.read(now), in_ms })
    }
}
