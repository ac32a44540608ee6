//! What is celebrated, and the scenery that it happens in.

use fourfall_engine::{Cells, Rows, Tile};

use crate::style::Scenery;

/// A front end draws each from its age alone, and always behind the piece in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheer {
    /// A piece locked in these cells, after a hard drop of this many rows.
    Impact(Tile, Cells, i8),
    /// A piece was spun into these cells.
    Spin(Tile, Cells),
    Clear(Burst),
    AllClear,
    NewLevel,
    /// This many rows went to the opponent.
    Sent(u32),
    /// This many rows of garbage rose.
    Raised(u32),
    /// This well has lost the round.
    KnockOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub rows: Rows,
    /// From 1 for a single to [`Burst::MOST_POWER`].
    pub power: u8,
    pub is_spin: bool,
    /// False if it comes too soon after another to have light of its own.
    pub is_lit: bool,
    /// It makes each burst's particles differ.
    pub seed: u32,
}

impl Burst {
    /// A quad's.
    pub const BIG: u8 = 5;
    pub const MOST_POWER: u8 = 10;
}

#[derive(Clone, Copy, Debug)]
pub struct SceneryView {
    pub current: Scenery,
    /// The one that it is taking over from, with how far it has come from 0 to 1.
    pub fading: Option<(Scenery, f32)>,
    /// Its clock, which stays at 0 where nothing is to move.
    pub seconds: f32,
}

/// A fixed number from 0 to 1 for each particle and each of its properties, so that none needs state.
pub fn scatter(particle: u32, property: u32) -> f32 {
    let mut bits = particle.wrapping_mul(0x9e37_79b9) ^ property.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}
