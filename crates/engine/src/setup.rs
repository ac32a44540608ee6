use crate::{Board, Handling, Mode, Options, Piece};

/// All that a game starts from.
///
/// ```
/// use fourfall_engine::{Game, Mode, Piece, Setup};
///
/// let mut setup = Setup::new(Mode::SPRINT);
/// setup.queue = vec![Piece::T, Piece::I];
/// let game = Game::new(&setup)?;
///
/// assert_eq!(game.falling().unwrap().tile.piece, Piece::T);
/// assert_eq!(game.previews()[0].piece, Piece::I);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The mode.
    pub mode: Mode,
    /// The player's choices within it.
    pub options: Options,
    /// The player's handling. Values out of range become the nearest in range.
    pub handling: Handling,
    /// Decides the pieces, the gaps in garbage, and the tints.
    pub seed: u64,
    /// The first pieces, before the seed takes over.
    pub queue: Vec<Piece>,
    /// The start board, from [`Mode::parse_board`]. No row may be full, and garbage in it replaces
    /// the mode's own.
    pub board: Option<Board>,
    /// The piece that starts in hold.
    pub held: Option<Piece>,
    /// Takes hold away from a mode that has it.
    pub bans_hold: bool,
    /// The seed never takes over. After the queue comes the held piece, and then the game is
    /// finished.
    pub queue_ends: bool,
}

impl Setup {
    /// A game of `mode` with every default, and seed 0.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            options: Options::default(),
            handling: Handling::default(),
            seed: 0,
            queue: Vec::new(),
            board: None,
            held: None,
            bans_hold: false,
            queue_ends: false,
        }
    }

    /// Whether anything but the mode and the seed decides the board or the pieces.
    pub(crate) fn is_arranged(&self) -> bool {
        self.board.is_some()
            || !self.queue.is_empty()
            || self.held.is_some()
            || self.bans_hold
            || self.queue_ends
    }
}
