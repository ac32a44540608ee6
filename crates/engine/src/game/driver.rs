use super::well::Well;
use crate::time::Micros;
use crate::{Input, Progress};

/// Turns time and keys into moves.
pub(super) trait Driver {
    /// Does all that is due up to `to`, or until the game ends.
    fn advance(&mut self, well: &mut Well, to: Micros);
    /// The first time at which there is something to do.
    fn next_due(&self, well: &Well) -> Option<Micros>;
    /// Takes a press, release, charge or change of handling at the well's present.
    fn input(&mut self, well: &mut Well, input: Input);
    /// Notes that garbage has risen under the piece.
    fn garbage_rose(&mut self, _: &mut Well) {}
    /// How near the piece is to its next fall or, if it rests, to locking.
    fn progress(&self, well: &Well, resting: bool) -> Option<Progress>;
}
