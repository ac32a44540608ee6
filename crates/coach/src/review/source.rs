//! Where a review's turns come from.

use fourfall_engine::Playback;
use fourfall_transcript::{Transcriber, Turn};

use crate::finesse::{Finesse, Presses};

/// A turn, with its key presses if those can be judged.
pub(super) type Played = (Turn, Option<Presses>);

/// The turns of a replay's first side. The playback must be at its first piece.
pub(super) fn turns_with_presses(mut playback: Playback) -> impl Iterator<Item = Played> {
    let mut transcriber = Transcriber::new(playback.game());
    let mut finesse = Finesse::new(playback.game());
    let steps = std::iter::from_fn(move || {
        let (input, game, events) = playback.step()?;
        finesse.see(input, game, events);
        Some(transcriber.see(game, events).map(|turn| (turn, finesse.last().cloned())))
    });
    steps.flatten()
}
