use crate::Setup;

/// All that is known of a game before it is played.
///
/// ```
/// use fourfall_engine::{Mode, Origin, Piece, Setup, Start};
///
/// let mut setup = Setup::new(Mode::SPRINT);
/// assert_eq!(Start::new(setup.clone(), 0).origin, Origin::Ranked);
///
/// // A game with chosen pieces is not ranked.
/// setup.queue = vec![Piece::I];
/// assert_eq!(Start::new(setup, 0).origin, Origin::SetUp);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// What it starts from.
    pub setup: Setup,
    /// Where that came from.
    pub origin: Origin,
    /// When it began, in milliseconds since 1970, or 0 if that is not known.
    pub unix_ms: u64,
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// An ordinary game.
    Ranked,
    /// A day's game, with one seed for everyone.
    Daily,
    /// It began from a chosen board or queue, or from the middle of another game.
    SetUp,
    /// A round of a [`Match`], or one side of it.
    Match,
}

impl Start {
    /// A start that is [`Origin::SetUp`] if its board, queue or hold was arranged, and otherwise
    /// ranked.
    pub fn new(setup: Setup, unix_ms: u64) -> Self {
        let is_set_up = setup.is_arranged();
        Self { setup, origin: if is_set_up { Origin::SetUp } else { Origin::Ranked }, unix_ms }
    }
}
