//! Units of the game clock.

/// A time on the game clock, or a length of it.
pub(crate) type Micros = u64;

pub(crate) const MS: Micros = 1_000;
pub(crate) const SECOND: Micros = 1_000_000;

/// The clock stops here, after some 34 years, so that sums of times never overflow.
pub(crate) const LAST_MS: u64 = 1 << 40;

/// Moves a repeating timer to its first time at or after `end`.
pub(crate) fn skip_repeats(next: &mut Micros, period: Micros, end: Micros) {
    if *next < end {
        *next += (end - *next).div_ceil(period) * period;
    }
}
