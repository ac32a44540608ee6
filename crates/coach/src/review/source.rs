//! Where a review's turns come from.

use fourfall_engine::Playback;
use fourfall_transcript::{Transcriber, Turn};

use crate::finesse::Finesse;

pub(super) enum Source {
    /// One of our own replays, whose key presses can be judged too.
    Replay(Box<Replaying>),
    Transcript(Box<dyn Iterator<Item = Turn>>),
}

pub(super) struct Replaying {
    playback: Playback,
    transcriber: Transcriber,
    finesse: Finesse,
}

#[allow(clippy::large_enum_variant, reason = "one is taken apart as soon as it is made")]
pub(super) enum Step {
    Turn(Turn),
    /// An input or a timer that ended no turn.
    Between,
    End,
}

impl Source {
    /// The playback must be at its first piece.
    pub(super) fn of_replay(playback: Playback) -> Self {
        let (transcriber, finesse) =
            (Transcriber::new(playback.game()), Finesse::new(playback.game()));
        Self::Replay(Box::new(Replaying { playback, transcriber, finesse }))
    }

    pub(super) fn step(&mut self) -> Step {
        match self {
            Self::Transcript(turns) => turns.next().map_or(Step::End, Step::Turn),
            Self::Replay(replaying) => {
                let Some((input, game, events)) = replaying.playback.step() else {
                    return Step::End;
                };
                replaying.finesse.see(input, game, events);
                replaying.transcriber.see(game, events).map_or(Step::Between, Step::Turn)
            }
        }
    }

    pub(super) fn finesse(&self) -> Option<&Finesse> {
        match self {
            Self::Replay(replaying) => Some(&replaying.finesse),
            Self::Transcript(_) => None,
        }
    }
}
