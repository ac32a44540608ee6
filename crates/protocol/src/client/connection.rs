//! The connection to the server: when to open it, and when to give it up.

use crate::Ms;

/// After this many failures in a row, retries slow down.
const QUICK_RETRIES: u32 = 4;
const QUICK_RETRY_MS: Ms = 250;
const SLOW_RETRY_MS: Ms = 1_000;

#[derive(Clone, Copy)]
pub(super) struct RetryPolicy {
    /// From asking for a connection to the server's first message.
    timeout_ms: Ms,
    max_tries: u32,
}

impl RetryPolicy {
    pub(super) const FIRST_CONNECTION: Self = Self { timeout_ms: 8_000, max_tries: 3 };
    /// The timeout is short enough for two tries within a match's pause.
    pub(super) const RECONNECTION: Self = Self { timeout_ms: 4_000, max_tries: 30 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Connection {
    Down { retry_at: Ms },
    Opening { give_up_at: Ms },
    HelloSent { give_up_at: Ms },
    Up { last_received_at: Ms },
}

impl Connection {
    pub(super) fn opening(now: Ms, policy: RetryPolicy) -> Self {
        Self::Opening { give_up_at: now + policy.timeout_ms }
    }

    /// The wait for another try, or `None` if the tries are used up.
    pub(super) fn after_failures(failures: u32, now: Ms, policy: RetryPolicy) -> Option<Self> {
        if failures >= policy.max_tries {
            return None;
        }
        let wait = if failures <= QUICK_RETRIES { QUICK_RETRY_MS } else { SLOW_RETRY_MS };
        Some(Self::Down { retry_at: now + wait })
    }

    pub(super) fn is_up(self) -> bool {
        matches!(self, Self::Up { .. })
    }

    /// When waiting in this state ends.
    pub(super) fn deadline(self, silence_timeout: Ms) -> Ms {
        match self {
            Self::Down { retry_at } => retry_at,
            Self::Opening { give_up_at } | Self::HelloSent { give_up_at } => give_up_at,
            Self::Up { last_received_at } => last_received_at + silence_timeout,
        }
    }
}
