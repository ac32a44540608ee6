//! One moment of a game, as plain data.

use std::time::Duration;

use fourfall_engine::{Board, Cells, Falling, Game, Piece, Rules, Streak, Tile};

const BAG_SIZE: u32 = 7;
const BAGS_TO_COME: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// For an imported game, the nearest that we have.
    pub rules: Rules,
    pub ms: u64,
    pub board: Board,
    pub falling: Option<PieceInPlay>,
    pub held: Option<Tile>,
    pub is_hold_spent: bool,
    pub previews: Vec<Tile>,
    /// The previews, and the pieces after them that the player could not see. They are for playing
    /// on from here, and never for judging.
    pub to_come: Vec<Piece>,
    /// How many of each tetromino have been dealt, in the order `IOTSZJL`.
    pub dealt: [u32; 7],
    /// Rows of garbage on their way, and those of them that are ready to rise.
    pub pending: u32,
    pub ripe: u32,
    pub streak: Streak,
    pub totals: Totals,
    /// It is 0 or 1 where the rules have no levels.
    pub level: u32,
    /// The lines, or rows of garbage, that the goal still asks for.
    pub rows_left: Option<u32>,
    /// The time in which the piece falls a row, if it falls.
    pub fall_interval: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceInPlay {
    pub tile: Tile,
    pub cells: Cells,
    pub ghost: Option<Cells>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub pieces: u32,
    pub lines: u32,
    pub spins: u32,
    /// In rows, before cancelling and after.
    pub attack: u32,
    pub sent: u32,
}

impl From<Falling> for PieceInPlay {
    fn from(Falling { tile, cells, ghost, .. }: Falling) -> Self {
        Self { tile, cells, ghost }
    }
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        use Piece::{I, J, L, O, S, T, Z};
        let stats = game.stats();
        let dealt = [I, O, T, S, Z, J, L].map(|piece| stats.dealt(piece));
        Self {
            rules: *game.rules(),
            ms: game.time().as_millis() as u64,
            board: game.board().clone(),
            falling: game.falling().map(Into::into),
            held: game.held(),
            is_hold_spent: game.is_hold_spent(),
            previews: game.previews().to_vec(),
            to_come: game.pieces_to_come().take(Self::length_to_come(dealt)).collect(),
            dealt,
            pending: game.pending_garbage(),
            ripe: game.ripe_garbage(),
            streak: game.streak(),
            totals: Totals {
                pieces: stats.pieces,
                lines: stats.lines,
                spins: stats.spins,
                attack: stats.attack,
                sent: game.sent(),
            },
            level: stats.level,
            rows_left: game.rows_left(),
            fall_interval: game.fall_interval(),
        }
    }

    /// How many pieces `to_come` holds. They end with a bag, so that a new seed can follow them.
    pub fn length_to_come(dealt: [u32; 7]) -> usize {
        (BAG_SIZE * BAGS_TO_COME - dealt.iter().sum::<u32>() % BAG_SIZE) as usize
    }

    /// The piece in play, and the previews. `None` between pieces.
    pub fn queue(&self) -> Option<Vec<Piece>> {
        let tiles = std::iter::once(self.falling?.tile).chain(self.previews.iter().copied());
        Some(tiles.map(|tile| tile.piece).collect())
    }

    /// The rows that hold garbage, with repeats, from the floor up.
    pub fn garbage_rows(&self) -> impl Iterator<Item = i8> {
        self.board.blocks().filter(|(_, _, block)| block.tile().is_none()).map(|(_, y, _)| y)
    }
}
