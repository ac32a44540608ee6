//! Lists placements with the smallest plane that holds the stack.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};
use fourfall_engine::Piece;

use super::flood::Flood;
use super::plane::Plane;
use crate::simd::with_simd;
use crate::{Board, Moves, Placement};

/// A plane needs this many rows over the stack, for a piece to turn and be kicked in.
const HEADROOM: u32 = 4;
/// The highest stack that the small plane can hold.
pub(crate) const SMALL_PLANE_HEIGHT: u32 = u16::BITS - HEADROOM;
/// Up to this height, a spawned piece can reach every column in every rotation.
const OPEN_HEIGHT: u32 = 17;
/// Kicks can lift a piece one row more where it must climb from the spawn.
const LARGE_PLANE_HEIGHT: u32 = u32::BITS - HEADROOM - 1;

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
        if height <= SMALL_PLANE_HEIGHT && !self.instant_gravity {
            return with_simd!(simd => {
                let mut flood = Flood::new(u16x16::splat(simd, 0).load(board), piece, self, None);
                flood.list(places);
            });
        }
        let mut start = None;
        if height > OPEN_HEIGHT || self.instant_gravity {
            let Some(spawn) = self.spawn(board, piece) else { return };
            // The flood takes every snug place to be a spin, which the spawn need not be.
            if height > LARGE_PLANE_HEIGHT || (self.all_spins && board.holds_snugly(spawn)) {
                places.extend(self.placements_from(board, spawn));
                return;
            }
            start.insert(Board::default()).fill(spawn.x, spawn.y);
        }
        with_simd!(simd => {
            let stack = u32x16::splat(simd, 0).load(board);
            let mut flood = Flood::new(stack, piece, self, start.map(|start| stack.load(&start)));
            flood.list(places);
        });
    }
}
