//! What a player who counts pieces knows of those to come.

use fourfall_engine::Piece;
use fourfall_transcript::Snapshot;
use rand_xoshiro::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use crate::TETROMINOES;

/// The pieces that a 7-bag has yet to deal. It is never empty, since a new bag follows at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag(u8);

impl Bag {
    pub const FULL: Self = Self(0x7f);

    /// What is left after the previews, unless the pieces so far cannot have come from bags.
    pub(crate) fn counted(snapshot: &Snapshot) -> Option<Self> {
        let seen = |piece| {
            let shown = snapshot.previews.iter().filter(|tile| tile.piece == piece);
            snapshot.dealt[piece as usize] + shown.count() as u32
        };
        let fewest = TETROMINOES.map(seen).into_iter().min()?;
        let fits_bags = TETROMINOES.into_iter().all(|piece| seen(piece) <= fewest + 1);
        if !fits_bags {
            return None;
        }
        Some(TETROMINOES.into_iter().filter(|&piece| seen(piece) == fewest).collect())
    }

    #[inline(always)]
    pub fn contains(self, piece: Piece) -> bool {
        self.0 & bit(piece) != 0
    }

    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        TETROMINOES.into_iter().filter(move |&piece| self.contains(piece))
    }

    #[inline(always)]
    pub(crate) fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The bag once it has dealt the piece, if it could.
    pub fn after(self, piece: Piece) -> Option<Self> {
        self.contains(piece).then(|| self.pieces().filter(|&left| left != piece).collect())
    }

    /// Deals one of its pieces at random.
    pub fn draw(&mut self, random: &mut impl RngCore) -> Piece {
        let index = random.next_u32() as usize % self.size();
        let piece = self.pieces().nth(index).expect("the index is below the size");
        *self = self.pieces().filter(|&left| left != piece).collect();
        piece
    }

    /// The bag before it dealt the piece.
    pub(crate) fn before(self, piece: Piece) -> Self {
        // A full bag is a new one, so the piece was the last of the bag before.
        if self == Self::FULL { Self(bit(piece)) } else { Self(self.0 | bit(piece)) }
    }
}

#[inline(always)]
fn bit(piece: Piece) -> u8 {
    1 << piece as u8
}

impl FromIterator<Piece> for Bag {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        match pieces.into_iter().fold(0, |bits, piece| bits | bit(piece)) {
            0 => Self::FULL,
            bits => Self(bits),
        }
    }
}
