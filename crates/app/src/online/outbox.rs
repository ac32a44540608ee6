//! How the posting of games stands.

use fourfall_protocol::Token;

use crate::clock::Ms;
use crate::records::GameId;

const FIRST_WAIT: Ms = 30_000;
const LONGEST_WAIT: Ms = 30 * 60_000;

#[derive(Default)]
pub(super) struct Outbox {
    /// Games go one at a time.
    pub(super) is_sending: bool,
    /// The games that need no more sending, even if the file could not be told so.
    pub(super) settled: Vec<GameId>,
    /// The waiting games that were played or chosen since the launch. The player expects to hear
    /// of these, but not that an old best was on its board already.
    pub(super) watched: Vec<GameId>,
    /// The games that the server is too old for. They wait for a new start, and hold up no other.
    pub(super) too_new: Vec<GameId>,
    /// The tokens under which the name has just been refused.
    pub(super) refused_tokens: Vec<Token>,
    /// How many tries in a row have failed.
    pub(super) failures: u32,
    retry: Retry,
}

#[derive(Clone, Copy, Default)]
enum Retry {
    #[default]
    Now,
    At(Ms),
    /// Not until the player changes something.
    Stopped,
}

impl Outbox {
    pub(super) fn due(&self) -> Option<Ms> {
        match self.retry {
            _ if self.is_sending => None,
            Retry::Now => Some(0),
            Retry::At(due) => Some(due),
            Retry::Stopped => None,
        }
    }

    pub(super) fn retry_now(&mut self) {
        self.failures = 0;
        self.retry = Retry::Now;
    }

    /// Tries now, and with every token and every game again.
    pub(super) fn start_over(&mut self) {
        self.too_new.clear();
        self.refused_tokens.clear();
        self.retry_now();
    }

    /// Each failure doubles the wait.
    pub(super) fn retry_later(&mut self, now: Ms) {
        let wait = FIRST_WAIT.saturating_mul(Ms::saturating_pow(2, self.failures));
        self.retry = Retry::At(now + wait.min(LONGEST_WAIT));
        self.failures += 1;
    }

    pub(super) fn stop(&mut self) {
        self.refused_tokens.clear();
        self.retry = Retry::Stopped;
    }
}
