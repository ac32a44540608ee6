//! A game in play, as a file that only ever grows: a header, and then checksummed entries.

use super::entries::{Entries, push_entry};
use super::file::{after_header, header};
use super::recording::Recording;
use super::replayer::Replayer;
use super::tape::Tape;
use super::{encoding, limits, wire};
use crate::Error;
use crate::error::bad_replay;

const SIGNATURE: &[u8; 8] = b"FOURPLAY";

impl Recording {
    /// The longest journal.
    pub const MOST_JOURNAL_BYTES: usize = 48 << 20;

    /// A new journal of the game so far.
    pub fn start_journal(&mut self) -> Vec<u8> {
        let mut bytes = header(SIGNATURE);
        let mut start = Vec::new();
        wire::write_start(&self.start, 1, &mut start);
        push_entry(&start, &mut bytes);
        self.journalled = 0;
        bytes.extend(self.continue_journal());
        bytes
    }

    /// What to append to the journal to bring it up to the present.
    pub fn continue_journal(&mut self) -> Vec<u8> {
        let mut payload = Vec::new();
        // A game can end within a millisecond, so the clock must run to the next to see it.
        let reached = self.game.time().as_millis() as u64 + u64::from(self.game.ending().is_some());
        encoding::write(&reached, &mut payload);
        payload.extend(&self.tape.0[self.journalled..]);
        self.writer.seal();
        self.journalled = self.tape.0.len();
        let mut bytes = Vec::new();
        push_entry(&payload, &mut bytes);
        bytes
    }

    /// The game as far as its journal is whole. What a crash left of a last entry is ignored, and
    /// any other damage is an error.
    pub fn from_journal(bytes: &[u8]) -> Result<Self, Error> {
        let mut entries = Entries::new(after_header(bytes, SIGNATURE)?);
        check_length(bytes)?;
        let recording = Self::from_entries(&mut entries);
        if entries.is_damaged {
            return Err(bad_replay("it is altered: a checksum is wrong"));
        }
        recording
    }

    /// What can be read of a journal that [`from_journal`](Self::from_journal) refuses as damaged.
    /// One wrong length or flipped bit is mended, and the game ends before any other damage.
    pub fn salvage_journal(bytes: &[u8]) -> Option<Self> {
        if let Err(Error::Newer(_)) = after_header(bytes, SIGNATURE) {
            return None;
        }
        check_length(bytes).ok()?;
        Self::from_entries(&mut Entries::new(bytes.get(header(SIGNATURE).len()..)?)).ok()
    }

    fn from_entries(entries: &mut Entries<'_>) -> Result<Self, Error> {
        let first = entries.next().ok_or_else(|| bad_replay("it is cut short"))?;
        let (start, _) = wire::read_start(&mut &*first, 1)?;
        let mut tape = Tape::default();
        let mut reached = 0;
        for entry in entries {
            let mut payload = &*entry;
            reached = encoding::read(&mut payload)?;
            tape.0.extend(payload);
        }
        limits::check_time(reached)?;
        let mut replayer = Replayer::new(&start)?;
        replayer.run(&tape, reached, |game, _| limits::check_pieces(game.stats().pieces))?;
        Ok(replayer.into_recording(start, &tape))
    }
}

fn check_length(journal: &[u8]) -> Result<(), Error> {
    if journal.len() > Recording::MOST_JOURNAL_BYTES {
        return Err(bad_replay("it is past the limit of 48 MiB"));
    }
    Ok(())
}
