//! What the other end did wrong.

use crate::Placement;

/// Why a program forfeits, or why a frontend's message is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A line is not the protocol. This is the parser's message, made safe to show.
    Malformed(String),
    /// A frontend dealt more pieces than a queue may hold.
    QueueTooLong {
        max_pieces: usize,
    },
    /// A frontend started a game with too high a board or too long a queue.
    StartTooLarge {
        max_rows: usize,
        max_pieces: usize,
    },
    /// The program refused the rules. This is its reason, made safe to show.
    Refused(String),
    /// The program gave no answer in this many milliseconds.
    TimedOut(u64),
    /// The program kept answering that it has no move.
    NoMove,
    /// The piece cannot get there.
    Illegal(Placement),
    Stopped(Stopped),
}

/// Why no more lines will come from a program. A string is the system's own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// The command is empty, or has a quote that is not closed.
    BadCommand,
    NotStarted(String),
    /// It exited with this status, such as `exit status: 3`.
    Ended(String),
    /// It closed its output without exiting.
    Closed,
    /// It stopped reading its input.
    NotReading,
    LineTooLong {
        max_bytes: usize,
    },
    Unreadable(String),
}

impl From<Stopped> for Fault {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// Another program's text, cut short and with `?` for anything that could control a terminal.
pub(super) fn printable(text: &str) -> String {
    const LONGEST: usize = 100;
    let is_plain = |c: char| c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric();
    let start: String =
        text.chars().take(LONGEST).map(|c| if is_plain(c) { c } else { '?' }).collect();
    if text.chars().nth(LONGEST).is_some() { start + "..." } else { start }
}
