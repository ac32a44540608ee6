//! A short list of values by count, such as the points for one, two and three lines.

/// Past its end, a table keeps its last value. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Table {
    /// The last given value fills the rest.
    values: [u32; Self::LONGEST],
}

impl Table {
    pub(crate) const LONGEST: usize = 16;

    /// `given` has from 1 to [`Self::LONGEST`] values.
    pub(crate) const fn new(given: &[u32]) -> Self {
        let mut values = [given[given.len() - 1]; Self::LONGEST];
        let mut index = 0;
        while index < given.len() {
            values[index] = given[index];
            index += 1;
        }
        Self { values }
    }

    #[inline]
    pub(crate) fn at(&self, index: u32) -> u32 {
        self.values[(index as usize).min(Self::LONGEST - 1)]
    }

    /// The shortest list that gives this table.
    pub(crate) fn shortest(&self) -> &[u32] {
        let last = self.values[Self::LONGEST - 1];
        let changing = self.values.iter().rposition(|&value| value != last).map_or(0, |at| at + 1);
        &self.values[..=changing]
    }
}
