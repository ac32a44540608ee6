//! A game as format 1, for a server or a program that knows no later one.

use super::contents::Replay;
use super::recording::Recording;
use super::replayer::Replayer;
use super::wire::Format;
use crate::{Event, EventKind, Input};

impl Replay {
    /// The bytes of a format 1 file that gives the same game, if there is one.
    ///
    /// [`to_bytes`](Self::to_bytes) already writes that format when nothing is lost. This also leaves
    /// out [`Input::Assisted`], and takes the first rules revision if every piece then locks as it did.
    pub fn to_format_1(&self) -> Option<Vec<u8>> {
        if self.format() == Format::One {
            return Some(self.to_bytes());
        }
        let mut start = self.start.clone();
        start.setup.set_revision(1);
        if self.round.is_some()
            || !self.appendix.is_empty()
            || Format::of_start(&start) != Format::One
        {
            return None;
        }
        let mut recording = Recording::new(start).ok()?;
        for (ms, input) in self.tape.inputs().filter(|&(_, input)| input != Input::Assisted) {
            recording.input(ms, input);
        }
        recording.advance(self.outcome.end_ms());
        let older = recording.replay();
        (older.outcome == self.outcome && locks(&older)? == locks(self)?).then(|| older.to_bytes())
    }
}

fn locks(replay: &Replay) -> Option<Vec<Event>> {
    let mut locks = Vec::new();
    let mut replayer = Replayer::new(&replay.start).ok()?;
    let played = replayer.run(&replay.tape, replay.outcome.end_ms(), |_, events| {
        locks.extend(events.iter().filter(|event| matches!(event.kind, EventKind::Locked(..))));
        Ok(())
    });
    played.ok().map(|()| locks)
}
