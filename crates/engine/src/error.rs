/// Why a set-up or a piece of text was refused. Each message is one line that names the cause and
/// what would be accepted.
///
/// ```
/// use fourfall_engine::{Error, Mode};
///
/// // A row needs ten cells.
/// let error = Mode::MARATHON.parse_board("XXX").unwrap_err();
/// assert!(matches!(error, Error::Board(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No mode has this name.
    #[error("{0}")]
    Mode(String),
    /// The start board is malformed, or does not suit the mode.
    #[error("bad board: {0}")]
    Board(String),
    /// The queue is too long, or has a piece that the mode lacks.
    #[error("bad queue: {0}")]
    Queue(String),
    /// A handling setting is unknown or out of range.
    #[error("bad handling: {0}")]
    Handling(String),
    /// An option is unknown, or has a value that the mode does not offer.
    #[error("bad option: {0}")]
    Options(String),
    /// The script has an unknown word, or is past a limit.
    #[error("bad script: {0}")]
    Script(String),
    /// The bytes are not a complete, valid replay or journal.
    #[error("not a usable replay: {0}")]
    Replay(String),
    /// The file uses this, which only a newer version knows.
    #[error("it needs a newer fourfall, for {0}")]
    Newer(String),
}

/// The text is a reason's only identifier, so one that has been released never changes.
pub(crate) fn bad_replay(reason: &str) -> Error {
    Error::Replay(reason.into())
}

/// Quotes a player's text for a message: short, on one line, and with no terminal escapes.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("'{}{more}'", start.escape_debug())
}
