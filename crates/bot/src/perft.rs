//! Counting placement sequences, which checks and times the search.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};
use fourfall_engine::{Piece, Spin};

use crate::placement::SHAPES;
use crate::reach::{Flood, Plane, SMALL_PLANE_HEIGHT};
use crate::simd::{unrolled, with_simd};
use crate::{Board, Moves, Placement, TETROMINOES};

/// How many ways there are to place the pieces in order, with quarter turns, no hold and no
/// lock-out. Placements with the same cells count once.
pub fn perft(board: &Board, queue: &[Piece]) -> u64 {
    count(board, queue, &mut Vec::new())
}

/// The board after each way to place one piece, as [`perft`] counts them.
pub fn perft_boards(board: &Board, piece: Piece) -> Vec<Board> {
    let mut places = Vec::new();
    add_distinct_placements(board, piece, &mut places);
    places.into_iter().map(|place| after(board, place)).collect()
}

#[inline(always)]
fn add_distinct_placements(board: &Board, piece: Piece, places: &mut Vec<Placement>) {
    let base = places.len();
    Moves::default().add_placements(board, piece, places);
    if piece == Piece::T {
        merge_spins(places, base);
    }
}

/// `places` is a stack of the lists of all the plies above.
fn count(board: &Board, queue: &[Piece], places: &mut Vec<Placement>) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let base = places.len();
    add_distinct_placements(board, piece, places);
    let total = match *rest {
        [] => (places.len() - base) as u64,
        [last] => count_last(board, &places[base..], last),
        _ => (base..places.len()).map(|i| count(&after(board, places[i]), rest, places)).sum(),
    };
    places.truncate(base);
    total
}

#[inline(always)]
fn after(board: &Board, place: Placement) -> Board {
    let mut board = *board;
    board.place(place);
    board
}

/// Keeps one placement for each set of cells, from `base` on.
fn merge_spins(places: &mut Vec<Placement>, base: usize) {
    for i in (base..places.len()).rev() {
        if places[i].spin != Spin::None {
            let plain = Placement { spin: Spin::None, ..places.swap_remove(i) };
            if !places[base..].contains(&plain) {
                places.push(plain);
            }
        }
    }
}

/// The last ply is counted, not played, by code that is compiled for its piece.
fn count_last(board: &Board, places: &[Placement], last: Piece) -> u64 {
    unrolled!(for PIECE in [0, 1, 2, 3, 4, 5, 6] {
        if last == TETROMINOES[PIECE] {
            return with_simd!(simd => count_piece(simd, board, places, TETROMINOES[PIECE]));
        }
    });
    panic!("{last} is not a tetromino")
}

#[inline(always)]
fn count_piece<S: Simd>(simd: S, board: &Board, places: &[Placement], last: Piece) -> u64 {
    let before = u16x16::splat(simd, 0).load(board);
    // No cell is more than two rows over its piece's centre.
    let highest_centre =
        if board.height() <= SMALL_PLANE_HEIGHT { SMALL_PLANE_HEIGHT as i8 - 3 } else { -1 };
    let mut total = 0;
    for &place in places {
        let mut stack = before
            | piece_plane(simd, Placement { y: place.y.min(SMALL_PLANE_HEIGHT as i8), ..place });
        if place.y > highest_centre || has_full_row(stack) {
            let board = after(board, place);
            if board.height() > SMALL_PLANE_HEIGHT {
                total += perft(&board, &[last]);
                continue;
            }
            stack = before.load(&board);
        }
        total += u64::from(Flood::new(stack, last, Moves::default(), None).count());
    }
    total
}

/// Where a piece's centre is in [`PIECE_LANES`].
const CENTRE_LANE: usize = 12;
const CENTRE_ROW: u32 = 2;

/// By piece and rotation, its cells in lanes that are enough to read a plane at any column.
static PIECE_LANES: [[[u16; 28]; 4]; 7] = {
    let mut lanes = [[[0; 28]; 4]; 7];
    let mut i = 0;
    while i < 7 * 4 * 4 {
        let (piece, rotation) = (i / 16, i / 4 % 4);
        let (dx, dy) = SHAPES[piece][rotation][i % 4];
        let (x, y) = (CENTRE_LANE as i8 + dx, CENTRE_ROW as i8 + dy);
        lanes[piece][rotation][x as usize] |= 0x8000 >> y;
        i += 1;
    }
    lanes
};

/// A plane of the piece's cells alone.
#[inline(always)]
fn piece_plane<S: Simd>(simd: S, place: Placement) -> u16x16<S> {
    let lanes = &PIECE_LANES[place.piece as usize][place.rotation as usize];
    let cells = u16x16::from_slice(simd, &lanes[CENTRE_LANE - place.x as usize..][..16]);
    cells.up(place.y as u32).down(CENTRE_ROW)
}

#[inline(always)]
fn has_full_row<S: Simd>(stack: u16x16<S>) -> bool {
    let words = (stack | !stack.field()).bitcast::<u64x4<S>>();
    let all = words[0] & words[1] & words[2];
    let all = all & (all >> 32);
    (all & (all >> 16)) as u16 != 0
}
