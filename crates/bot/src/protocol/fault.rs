//! What the other end did wrong.

use crate::Placement;

/// Why a program forfeits, or why a frontend's message is refused. It displays as one line that is
/// safe in a terminal, and that follows the name of whoever did it: "sent a line that…".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("sent a line that is not the bot protocol: {}", tidy(.0))]
    Garbled(String),
    #[error("refused the rules: {}", tidy(.0))]
    Refused(String),
    #[error("gave no answer in {} seconds", .0 / 1000)]
    Silent(u64),
    #[error("found no move")]
    NoMove,
    #[error("chose an illegal move: {} {:?} at ({}, {})", .0.piece, .0.rotation, .0.x, .0.y)]
    Illegal(Placement),
    /// In the words of whoever runs the program.
    #[error("{}", tidy(.0))]
    Gone(String),
}

/// Another program's text, short and with nothing that could steer a terminal.
pub(super) fn tidy(text: &str) -> String {
    const LONGEST: usize = 100;
    let is_plain = |c: char| c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric();
    let start: String =
        text.chars().take(LONGEST).map(|c| if is_plain(c) { c } else { '?' }).collect();
    if text.chars().nth(LONGEST).is_some() { start + "..." } else { start }
}
