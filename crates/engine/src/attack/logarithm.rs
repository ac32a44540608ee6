//! The natural logarithm in fixed point, since the engine has no floats.

/// 1 in the fixed point that attacks are worked out in.
pub(super) const ONE: u64 = 1 << FRACTION_BITS;
const FRACTION_BITS: u32 = 24;

/// The bits that are worked with, so that those of the result are right.
const WORKING_BITS: u32 = 60;
const LOG_BITS: u32 = 40;
/// ln 2, with `WORKING_BITS` bits of fraction.
const LN_2: u128 = 0x0b17_217f_7d1c_f79a;

/// ln(1 + `hundredths` ÷ 100 × count) for each count. A search asks for the small ones often.
pub(super) struct Logarithms {
    hundredths: u64,
    known: [u32; 64],
}

impl Logarithms {
    pub(super) const fn new(hundredths: u64) -> Self {
        let mut known = [0; 64];
        let mut count = 0;
        while count < known.len() {
            known[count] = ln_of_hundredths(100 + hundredths * count as u64) as u32;
            count += 1;
        }
        Self { hundredths, known }
    }

    #[inline]
    pub(super) fn at(&self, count: u32) -> u64 {
        match self.known.get(count as usize) {
            Some(&known) => known.into(),
            None => ln_of_hundredths(100 + self.hundredths * u64::from(count)),
        }
    }
}

/// ln(`hundredths` ÷ 100), for at least 100 hundredths.
const fn ln_of_hundredths(hundredths: u64) -> u64 {
    let whole_bits = (hundredths / 100).ilog2();
    let mut rest = ((hundredths as u128) << (WORKING_BITS - whole_bits)) / 100;
    let mut log2 = whole_bits as u128;
    // Squaring a number between 1 and 2 doubles its logarithm, which brings out the next bit.
    let mut bit = 0;
    while bit < LOG_BITS {
        rest = (rest * rest) >> WORKING_BITS;
        let next = rest >> (WORKING_BITS + 1);
        rest >>= next;
        log2 = log2 << 1 | next;
        bit += 1;
    }
    ((log2 * LN_2) >> (LOG_BITS + WORKING_BITS - FRACTION_BITS)) as u64
}
