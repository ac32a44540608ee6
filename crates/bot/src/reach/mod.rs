//! The fast placement search, which picks a plane by the height of the stack.

mod flood;
mod plane;

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};
use fourfall_engine::Piece;

pub(crate) use flood::Flood;
pub(crate) use plane::Plane;

use crate::vectors::with_vectors;
use crate::{Board, Moves, Placement};

/// A plane needs this many rows over the stack, for a piece to turn and be kicked in.
const HEADROOM: u32 = 4;
/// The highest stack that the small plane can hold.
pub(crate) const LOW: u32 = u16::BITS - HEADROOM;
/// Up to this height, a spawned piece can reach every column in every rotation.
const OPEN: u32 = 17;
/// Kicks can lift a piece one row more where it must climb from the spawn.
const TALL: u32 = u32::BITS - HEADROOM - 1;

impl Moves {
    /// Every resting place that a piece can reach from its spawn, once for each spin. There are
    /// none if it cannot spawn.
    pub fn placements(self, board: &Board, piece: Piece) -> Vec<Placement> {
        let mut places = Vec::new();
        self.add_placements(board, piece, &mut places);
        places
    }

    /// [`placements`](Self::placements), added to a list that the caller can use again.
    pub fn add_placements(self, board: &Board, piece: Piece, places: &mut Vec<Placement>) {
        let height = board.height();
        if height <= LOW && !self.instant_gravity {
            return with_vectors!(simd => {
                let mut flood = Flood::new(u16x16::splat(simd, 0).load(board), piece, self, None);
                flood.list(places);
            });
        }
        let mut start = None;
        if height > OPEN || self.instant_gravity {
            let Some(spawn) = self.spawn(board, piece) else { return };
            if height > TALL {
                return places.extend(self.placements_from(board, spawn));
            }
            start.insert(Board::default()).fill(spawn.x, spawn.y);
        }
        with_vectors!(simd => {
            let stack = u32x16::splat(simd, 0).load(board);
            let mut flood = Flood::new(stack, piece, self, start.map(|start| stack.load(&start)));
            flood.list(places);
        });
    }
}
