//! The part of a replay that a clip shows.

use crate::clock::Ms;

const USUAL_MS: Ms = 10_000;
/// The least that moving one end leaves.
const SHORTEST_MS: Ms = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub(super) from: Ms,
    pub(super) to: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStretch {
    /// It starts at or after its own end.
    Empty,
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    Start,
    End,
}

impl Stretch {
    pub const MOST_MINUTES: Ms = 5;
    const LONGEST_MS: Ms = Self::MOST_MINUTES * 60_000;

    /// A replay that takes no time at all has the stretch from 0 to 0.
    pub fn new(from: Ms, to: Ms) -> Result<Self, BadStretch> {
        if from > 0 && from >= to {
            Err(BadStretch::Empty)
        } else if to - from > Self::LONGEST_MS {
            Err(BadStretch::TooLong)
        } else {
            Ok(Self { from, to })
        }
    }

    /// The ten seconds up to this moment or, early in a replay, its first ten.
    pub(super) fn up_to(ms: Ms, end_ms: Ms) -> Self {
        let to = ms.max(USUAL_MS).min(end_ms);
        Self { from: to.saturating_sub(USUAL_MS), to }
    }

    pub(super) fn length(self) -> Ms {
        self.to - self.from
    }

    pub(super) fn edge(self, edge: Edge) -> Ms {
        match edge {
            Edge::Start => self.from,
            Edge::End => self.to,
        }
    }

    pub(super) fn nearer_edge(self, ms: Ms) -> Edge {
        if ms < self.from.midpoint(self.to) { Edge::Start } else { Edge::End }
    }

    /// The other edge gives way if the stretch would be too short or too long.
    pub(super) fn move_edge(&mut self, edge: Edge, ms: Ms, end_ms: Ms) {
        let shortest = SHORTEST_MS.min(end_ms);
        match edge {
            Edge::Start => {
                self.from = ms.min(end_ms - shortest);
                self.to = self.to.clamp(self.from + shortest, self.from + Self::LONGEST_MS);
            }
            Edge::End => {
                self.to = ms.clamp(shortest, end_ms);
                let earliest = self.to.saturating_sub(Self::LONGEST_MS);
                self.from = self.from.clamp(earliest, self.to - shortest);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Ms = 3_600_000;

    #[test]
    fn one_edge_pushes_or_pulls_the_other_to_keep_within_the_limits() {
        let mut stretch = Stretch::up_to(60_000, HOUR);
        assert_eq!(stretch, Stretch { from: 50_000, to: 60_000 });
        stretch.move_edge(Edge::Start, 70_000, HOUR);
        assert_eq!(stretch, Stretch { from: 70_000, to: 70_500 });
        stretch.move_edge(Edge::End, 2 * HOUR, HOUR);
        assert_eq!(stretch, Stretch { from: HOUR - 300_000, to: HOUR });

        let mut instant = Stretch::up_to(0, 0);
        instant.move_edge(Edge::Start, 500, 0);
        assert_eq!(instant, Stretch { from: 0, to: 0 });
    }
}
