//! The music, written out.

mod clockwork;
mod daybreak;
mod drift;
mod gallop;
mod lamplight;
mod overdrive;

use crate::Track;
use crate::score::Score;

pub(crate) fn score(track: Track) -> &'static Score {
    match track {
        Track::Drift => &drift::SCORE,
        Track::Clockwork => &clockwork::SCORE,
        Track::Lamplight => &lamplight::SCORE,
        Track::Daybreak => &daybreak::SCORE,
        Track::Gallop => &gallop::SCORE,
        Track::Overdrive => &overdrive::SCORE,
    }
}

#[cfg(test)]
mod tests;
