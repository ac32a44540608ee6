//! A board and its pieces, apart from any game.

use fourfall_engine::{Board, Game, LockPolicy, Mode, Piece, Setup};
use fourfall_transcript::Snapshot;

use crate::aim::Aim;
use crate::fumen::{self, Fumen, FumenError};

/// What practice starts from, and what a fumen is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) held: Option<Piece>,
    /// The piece in play, and those that follow.
    pub(crate) queue: Vec<Piece>,
    /// How many of the queue the player has seen or chosen.
    pub(crate) known_pieces: usize,
    pub(crate) srs_plus: bool,
    pub(crate) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HoldRule {
    Allowed,
    Banned,
}

impl Position {
    /// A game as it stands, with the piece back at its spawn and the same pieces to come.
    /// `None` if the coach does not [cover](crate::covers) it.
    pub fn of(game: &Game) -> Option<Self> {
        game.rules().has_standard_pieces().then(|| Self::of_snapshot(&Snapshot::of(game)))
    }

    /// As [`Self::of`], for a game that is known to be covered.
    pub fn of_snapshot(snapshot: &Snapshot) -> Self {
        let mut board = snapshot.board.clone();
        board.remove_full_rows();
        let mut queue = Vec::from_iter(snapshot.falling.map(|falling| falling.tile.piece));
        let known_pieces = queue.len() + snapshot.previews.len();
        queue.extend(&snapshot.to_come);
        Self {
            board,
            held: snapshot.held.map(|tile| tile.piece),
            queue,
            known_pieces,
            srs_plus: snapshot.rules.has_srs_plus(),
            aim: Aim::of(&snapshot.rules),
        }
    }

    /// A fumen's page to play from, without its full rows.
    pub(crate) fn of_page(fumen: &Fumen, index: usize) -> Self {
        let page = &fumen.pages()[index];
        let mut board = page.board();
        board.remove_full_rows();
        Self { held: page.held(), ..Self::new(board, fumen.queue_from(index)) }
    }

    pub(crate) fn new(board: Board, queue: Vec<Piece>) -> Self {
        let known_pieces = queue.len();
        Self { board, held: None, queue, known_pieces, srs_plus: false, aim: Aim::Clean }
    }

    /// From the rows and letters of a puzzle or a lesson step.
    pub(crate) fn built_in(rows: &str, queue: &str) -> Self {
        let board = Mode::MARATHON.parse_board(rows).expect("built-in boards are well formed");
        let queue = Mode::MARATHON.parse_queue(queue).expect("built-in queues are well formed");
        Self::new(board, queue)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// The piece in play, and those that follow.
    pub fn queue(&self) -> &[Piece] {
        &self.queue
    }

    /// Those of the queue that the player has seen or chosen.
    pub fn known_queue(&self) -> &[Piece] {
        &self.queue[..self.known_pieces.min(self.queue.len())]
    }

    pub fn has_srs_plus(&self) -> bool {
        self.srs_plus
    }

    /// A fumen of one page. Its comment is a quiz with the hold and the known pieces.
    pub fn fumen(&self) -> Result<String, FumenError> {
        fumen::encode(&self.board, self.held, self.known_queue())
    }

    /// The standard rules with no gravity and no lock timer.
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = Setup::new(Mode::MARATHON);
        setup.options.level = Some(0);
        setup.options.lock = LockPolicy::Manual;
        setup.options.srs_plus = self.srs_plus;
        self.arrange(&mut setup);
        setup
    }

    /// Gives a game this board and these pieces.
    pub(crate) fn arrange(&self, setup: &mut Setup) {
        setup.board = Some(self.board.clone());
        setup.held = self.held;
        setup.queue.clone_from(&self.queue);
    }

    /// A game that has these pieces and no more.
    pub(crate) fn fixed_queue_game(&self, hold: HoldRule) -> Game {
        let mut setup = self.setup();
        setup.queue_ends = true;
        setup.bans_hold = hold == HoldRule::Banned;
        start_game(&setup)
    }
}

/// Starts a game from a [`Position::setup`].
pub(crate) fn start_game(setup: &Setup) -> Game {
    Game::new(setup).expect("a position has standard pieces, and no full row")
}

/// How many pieces have come from the queue.
pub(crate) fn pieces_dealt(game: &Game) -> u32 {
    game.rules().pieces().iter().map(|&piece| game.stats().dealt(piece)).sum()
}
