//! Seeded draws. Stored games depend on every number here, so no result may change.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Pieces,
    Gaps,
    Tints,
}

/// One of a seed's independent streams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub(crate) fn new(seed: u64, purpose: Purpose) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        let jumps = match purpose {
            Purpose::Pieces => 0,
            Purpose::Gaps => 1,
            Purpose::Tints => 2,
        };
        for _ in 0..jumps {
            generator.jump();
        }
        Self(generator)
    }

    /// A draw from `0..count`. Its bias, below `count / 2^64`, is beyond measuring.
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u32
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }
}
