//! The unit of values, and how they fade with depth.

/// The value of one row of attack.
pub const ROW: i32 = 1024;
/// The worth of a stack that blocks the spawn.
pub const LOST: i32 = -1000 * ROW;

/// In 65,536ths, what is left of a value after each number of pieces: 2% less for each.
const DISCOUNTS: [i64; 16] = {
    let mut discounts = [1 << 16; 16];
    let mut i = 1;
    while i < discounts.len() {
        discounts[i] = discounts[i - 1] * 49 / 50;
        i += 1;
    }
    discounts
};

#[inline(always)]
pub(crate) fn discounted(value: i32, pieces: usize) -> i32 {
    ((i64::from(value) * DISCOUNTS[pieces]) >> 16) as i32
}
