//! How hard a puzzle is, by how unlikely a player who does not plan is to solve it.
//!
//! That player takes the most obvious placement half the time, the next one time in six, and so on.
//! Each halving of the chance adds the same to the rating. No person's results went into the scale.

use fourfall_bot::Placement;
use fourfall_coach::PlainPlay;

/// Lines that are less likely than this are not tried, but for the known solution.
const LEAST_CHANCE: f64 = 0.001;
const EASIEST: f64 = 500.0;
const PER_HALVING: f64 = 100.0;
const HARDEST: u32 = 2_599;

/// `None` if it is too hard to be fair.
pub(crate) fn of(start: &PlainPlay, solution: &[Placement]) -> Option<u32> {
    let chance = chance_to_solve(start, 1.0, Some(solution));
    let rating = (EASIEST - PER_HALVING * chance.log2()).round() as u32;
    (rating <= HARDEST).then_some(rating)
}

/// `chance` is that of having come here, and `solution` is the rest of it while play is still on it.
fn chance_to_solve(play: &PlainPlay, chance: f64, solution: Option<&[Placement]>) -> f64 {
    if play.is_solved() {
        return chance;
    }
    let mut total = 0.0;
    for (rank, (placement, next)) in (1..).zip(play.choices()) {
        let chance = chance / f64::from(rank * (rank + 1));
        let rest = solution.and_then(|line| line.strip_prefix(&[placement]));
        if chance >= LEAST_CHANCE || rest.is_some() {
            total += chance_to_solve(&next, chance, rest);
        }
    }
    total
}
