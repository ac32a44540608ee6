//! That game's random numbers, and its bags.

use fourfall_engine::Piece;

const MODULUS: i64 = 2_147_483_647;

#[derive(Clone, Debug)]
pub(crate) struct Random(i64);

impl Random {
    pub(crate) fn new(seed: i64) -> Self {
        let state = seed % MODULUS;
        Self(if state <= 0 { state + MODULUS - 1 } else { state })
    }

    pub(crate) fn skip(&mut self) {
        self.0 = 16_807 * self.0 % MODULUS;
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.skip();
        ((self.0 - 1) as f64 / (MODULUS - 1) as f64 * count as f64) as usize
    }
}

/// Deals pieces without end.
#[derive(Clone, Debug)]
pub(crate) struct Bags {
    random: Random,
    /// The next piece last.
    left: Vec<Piece>,
}

impl Bags {
    pub(crate) fn new(seed: i64) -> Self {
        Self { random: Random::new(seed), left: Vec::new() }
    }

    pub(crate) fn deal(&mut self) -> Piece {
        use Piece::{I, J, L, O, S, T, Z};
        if self.left.is_empty() {
            self.left.extend([Z, L, O, S, I, J, T]);
            for index in (1..self.left.len()).rev() {
                self.left.swap(index, self.random.below(index + 1));
            }
            self.left.reverse();
        }
        self.left.pop().expect("the bag has been filled")
    }
}
