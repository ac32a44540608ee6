//! Counting placement sequences, which checks and times the search.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use fourfall_engine::{Piece, Spin};

use crate::reach::{Flood, LOW, Plane};
use crate::vectors::with_vectors;
use crate::{Board, Moves, Placement};

/// How many ways there are to place the pieces in order, with quarter turns, no hold and no
/// lock-out. Placements with the same cells count once.
pub fn perft(board: &Board, queue: &[Piece]) -> u64 {
    count(board, queue, &mut Vec::new())
}

/// `places` is a stack of the lists of all the plies above.
fn count(board: &Board, queue: &[Piece], places: &mut Vec<Placement>) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let base = places.len();
    Moves::default().add_placements(board, piece, places);
    if piece == Piece::T {
        merge_spins(places, base);
    }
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

/// The last ply is counted, not played.
fn count_last(board: &Board, places: &[Placement], last: Piece) -> u64 {
    with_vectors!(simd => {
        let mut total = 0;
        for &place in places {
            let board = after(board, place);
            total += if board.height() <= LOW {
                let stack = u16x16::splat(simd, 0).load(&board);
                Flood::new(stack, last, Moves::default(), None).count().into()
            } else {
                perft(&board, &[last])
            };
        }
        total
    })
}
