//! One picture of an opener, and which of its pieces can come next.

use fourfall_bot::{Board, Moves, Placement};
use fourfall_engine::{Piece, Spin};
use serde::{Deserialize, Serialize};

use crate::moves::is_tucked;
use crate::standard::WIDTH;

/// A bit for each of a form's pieces.
pub(super) type Placed = u16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Form {
    pub(super) base: Board,
    /// Where they are in the picture, which keeps its full rows. They are canonical.
    pub(super) pieces: Vec<Placement>,
    /// The T that must clear its rows by a spin.
    spinner: Option<usize>,
    pub(super) is_mirrored: bool,
}

impl Form {
    pub(super) const MOST_PIECES: usize = 10;

    /// A T has to spin if it can.
    pub(super) fn new(base: Board, mut pieces: Vec<Placement>) -> Self {
        tiny_sort::stable::sort_by_key(&mut pieces, |it| (it.piece, it.y, it.x));
        let mut form = Self { base, pieces, spinner: None, is_mirrored: false };
        form.spinner = (0..form.pieces.len()).find(|&index| form.can_spin(index));
        form
    }

    pub(super) fn mirrored(&self) -> Self {
        let flip = |(x, y): (i8, i8)| (WIDTH as i8 - 1 - x, y);
        let mut base = Board::default();
        for (x, y) in cells_of(&self.base).map(flip) {
            base.fill(x, y);
        }
        let mirror = |it: &Placement| {
            Placement::covering(mirrored_piece(it.piece), &it.cells().map(flip))
                .expect("a mirror has the same shape")
        };
        Self {
            is_mirrored: !self.is_mirrored,
            ..Self::new(base, self.pieces.iter().map(mirror).collect())
        }
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        (self.base, &self.pieces) == (other.base, &other.pieces)
    }

    pub(super) fn needs_spin(&self, index: usize) -> bool {
        self.spinner == Some(index)
    }

    pub(super) fn all(&self) -> Placed {
        (1 << self.pieces.len()) - 1
    }

    /// The stack that it leaves.
    pub(super) fn result(&self) -> Board {
        self.board(self.all())
    }

    /// The stack with these pieces, as the player sees it.
    pub(super) fn board(&self, placed: Placed) -> Board {
        let mut board = self.picture(placed);
        board.clear_full_rows();
        board
    }

    /// Those that are still to be placed, each where it goes on the board as it is now.
    pub(super) fn left(&self, placed: Placed) -> impl Iterator<Item = (usize, Placement)> {
        let cleared = full_rows(&self.picture(placed));
        let unplaced =
            self.pieces.iter().enumerate().filter(move |(index, _)| placed >> index & 1 == 0);
        unplaced.map(move |(index, it)| {
            (index, it.moved(0, -((cleared & ((1 << it.lowest()) - 1)).count_ones() as i8)))
        })
    }

    /// Those of them that can be placed now. The spinner has its spin.
    pub(super) fn playable(&self, placed: Placed) -> Vec<(usize, Placement)> {
        let board = self.board(placed);
        let check = |(index, placement): (usize, Placement)| {
            if Some(index) != self.spinner {
                return reached(&board, placement).map(|it| (index, it));
            }
            let rows = |placed| full_rows(&self.picture(placed)) & rows_of(self.pieces[index]);
            let fills_its_rows = rows(placed | 1 << index) == rows(self.all());
            spun(&board, placement).filter(|_| fills_its_rows).map(|it| (index, it))
        };
        self.left(placed).filter_map(check).collect()
    }

    /// An order in which it can be built, with any pieces.
    pub(super) fn any_order(&self) -> Option<Vec<Piece>> {
        let mut orders: Vec<Option<Vec<Piece>>> = vec![None; usize::from(self.all()) + 1];
        orders[0] = Some(Vec::new());
        for placed in 0..self.all() {
            let Some(order) = orders[usize::from(placed)].take() else { continue };
            for (index, placement) in self.playable(placed) {
                orders[usize::from(placed | 1 << index)]
                    .get_or_insert_with(|| [&order[..], &[placement.piece]].concat());
            }
        }
        orders.pop().flatten()
    }

    fn picture(&self, placed: Placed) -> Board {
        let mut board = self.base;
        for (_, &placement) in
            self.pieces.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 1)
        {
            board.add(placement);
        }
        board
    }

    /// Whether it is a T that can clear its rows by a spin, after some of the other pieces.
    fn can_spin(&self, index: usize) -> bool {
        let piece = self.pieces[index];
        let cleared = |placed| full_rows(&self.picture(placed)) & rows_of(piece);
        let spins_after = |placed: Placed| {
            placed >> index & 1 == 0
                && cleared(placed | 1 << index) == cleared(self.all())
                && self.left(placed).any(|(it, placement)| {
                    it == index && spun(&self.board(placed), placement).is_some()
                })
        };
        piece.piece == Piece::T
            && cleared(self.all()) != 0
            && (0..self.all()).rev().any(spins_after)
    }
}

/// The placement with the spin that it then has, if it rests there and can get there.
fn reached(board: &Board, placement: Placement) -> Option<Placement> {
    if board.fits(placement.moved(0, -1)) {
        None
    } else if !is_tucked(board, placement) {
        Some(placement)
    } else {
        Moves::default()
            .placements(board, placement.piece)
            .into_iter()
            .find(|it| it.cells() == placement.cells())
    }
}

/// A full spin if there is one, and otherwise a mini.
fn spun(board: &Board, placement: Placement) -> Option<Placement> {
    let all = Moves::default().placements(board, placement.piece);
    let with = |spin| all.iter().copied().find(|it| *it == Placement { spin, ..placement });
    with(Spin::Full).or_else(|| with(Spin::Mini).filter(|_| is_tucked(board, placement)))
}

/// Bit `y` is set if row `y` is full.
fn full_rows(board: &Board) -> u64 {
    board.column_bits().into_iter().fold(u64::MAX, |rows, column| rows & column)
}

fn rows_of(placement: Placement) -> u64 {
    placement.cells().into_iter().fold(0, |rows, (_, y)| rows | 1 << y)
}

pub(super) fn cells_of(board: &Board) -> impl Iterator<Item = (i8, i8)> {
    let cells = (0..board.height() as i8).flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y)));
    cells.filter(|&(x, y)| board.blocks(x, y))
}

fn mirrored_piece(piece: Piece) -> Piece {
    match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        other => other,
    }
}
