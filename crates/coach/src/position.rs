//! A board and its pieces, apart from any game.

use fourfall_engine::{Board, Game, LockPolicy, Mode, Piece, Setup};

use crate::analysis::Aim;
use crate::fumen::{self, FumenError};

/// How many bags of a game's own pieces a position keeps, before a new seed takes over.
const BAGS_KEPT: u32 = 20;

/// What practice starts from, and what a fumen is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) held: Option<Piece>,
    /// The piece in play, and those that follow.
    pub(crate) queue: Vec<Piece>,
    /// How many of the queue the player has seen or chosen.
    pub(crate) known: usize,
    pub(crate) srs_plus: bool,
    pub(crate) aim: Aim,
}

impl Position {
    /// A game as it stands, with the piece back at its spawn and the very pieces that were to come.
    /// `None` if the coach does not [cover](crate::covers) it.
    pub fn of(game: &Game) -> Option<Self> {
        game.rules().has_standard_pieces().then(|| Self::of_standard(game))
    }

    pub(crate) fn of_standard(game: &Game) -> Self {
        let mut board = game.board().clone();
        board.remove_full_rows();
        let falling = game.falling().map(|falling| falling.tile.piece);
        let to_come = game.pieces_to_come().take((7 * BAGS_KEPT - dealt(game) % 7) as usize);
        Self {
            board,
            held: game.held().map(|tile| tile.piece),
            queue: falling.into_iter().chain(to_come).collect(),
            known: usize::from(falling.is_some()) + game.previews().len(),
            srs_plus: game.rules().has_srs_plus(),
            aim: Aim::of(game.rules()),
        }
    }

    pub(crate) fn new(board: Board, queue: Vec<Piece>) -> Self {
        Self { board, held: None, known: queue.len(), queue, srs_plus: false, aim: Aim::Clean }
    }

    /// From rows and letters that are part of the program.
    pub(crate) fn written(rows: &str, queue: &str) -> Self {
        let board = Mode::MARATHON.parse_board(rows).expect("our own boards are well formed");
        Self::new(board, Mode::MARATHON.parse_queue(queue).expect("so are our own queues"))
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

    /// A fumen of one page. Its comment is a quiz with the hold and the known pieces.
    pub fn fumen(&self) -> Result<String, FumenError> {
        fumen::encode(&self.board, self.held, &self.queue[..self.known.min(self.queue.len())])
    }

    /// The standard rules with no gravity and no lock timer.
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = Setup::new(Mode::MARATHON);
        setup.options.level = Some(0);
        setup.options.lock = LockPolicy::Manual;
        setup.options.srs_plus = self.srs_plus;
        (setup.board, setup.held) = (Some(self.board.clone()), self.held);
        setup.queue.clone_from(&self.queue);
        setup
    }

    /// A game that has these pieces and no more.
    pub(crate) fn exact_game(&self, may_hold: bool) -> Game {
        let mut setup = self.setup();
        (setup.queue_ends, setup.bans_hold) = (true, !may_hold);
        start(&setup)
    }
}

pub(crate) fn start(setup: &Setup) -> Game {
    Game::new(setup).expect("a position has standard pieces, and no full row")
}

pub(crate) fn empty_board() -> Board {
    Position::written("", "").board
}

/// How many pieces have come from the queue.
pub(crate) fn dealt(game: &Game) -> u32 {
    game.rules().pieces().iter().map(|&piece| game.stats().dealt(piece)).sum()
}
