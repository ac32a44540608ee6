//! What ended a round, read from the last placements of the side that lost it.

use super::analysis::Analysis;
use super::moments::LOSING_HEIGHT;

/// Garbage that rose this long before the end is a part of it.
const LAST_MS: u64 = 10_000;
/// Less garbage than this does not top out a stack that is in order.
const LEAST_ROWS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Downfall {
    /// This many rows of garbage rose in the last ten seconds, or were about to.
    Buried { rows: u32 },
    /// It topped out with little garbage.
    OwnStack,
    /// Its stack was still low: it lost a race, or left.
    NoTopOut,
}

impl Analysis {
    /// For a side that lost. There is none if it placed no piece.
    pub fn downfall(&self) -> Option<Downfall> {
        let last = self.judgements.last()?;
        let recent = self.judgements.iter().rev().take_while(|it| it.ms + LAST_MS >= last.ms);
        let risen: u32 = recent.map(|it| it.result.risen).sum();
        // A rise that ends the game may be missing from its last turn.
        let unrisen = last.prospects.pending.saturating_sub(last.result.risen + last.result.attack);
        Some(match risen + unrisen {
            _ if last.result.height + unrisen < LOSING_HEIGHT => Downfall::NoTopOut,
            rows @ LEAST_ROWS.. => Downfall::Buried { rows },
            _ => Downfall::OwnStack,
        })
    }
}
