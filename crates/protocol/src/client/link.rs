//! The connection to the server: when to open it, and when to give it up.

use crate::Ms;

/// From asking for a connection to the server's first word. A pause has room for two tries.
const FIRST_PATIENCE: Ms = 10_000;
const PATIENCE: Ms = 4_000;
const FIRST_TRIES: u32 = 3;
const TRIES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Down {
        retry_at: Ms,
    },
    Opening {
        give_up_at: Ms,
    },
    /// The hello has been sent.
    Greeting {
        give_up_at: Ms,
    },
    Up {
        heard_at: Ms,
    },
}

impl Link {
    pub(super) fn opening(now: Ms, was_up: bool) -> Self {
        Self::Opening { give_up_at: now + if was_up { PATIENCE } else { FIRST_PATIENCE } }
    }

    /// The wait for another try, if there is to be one.
    pub(super) fn after_failures(failures: u32, now: Ms, was_up: bool) -> Option<Self> {
        let wait = if failures <= 4 { 250 } else { 1_000 };
        (failures < if was_up { TRIES } else { FIRST_TRIES })
            .then_some(Self::Down { retry_at: now + wait })
    }

    pub(super) fn is_up(self) -> bool {
        matches!(self, Self::Up { .. })
    }

    /// When waiting in this state ends.
    pub(super) fn deadline(self, silence: Ms) -> Ms {
        match self {
            Self::Down { retry_at } => retry_at,
            Self::Opening { give_up_at } | Self::Greeting { give_up_at } => give_up_at,
            Self::Up { heard_at } => heard_at + silence,
        }
    }
}
