//! A game in play, as a file that only ever grows: a header, and then checksummed entries.

use super::file::{after_header, header};
use super::recording::Recording;
use super::replayer::Replayer;
use super::tape::Tape;
use super::{encoding, limits, wire};
use crate::Error;
use crate::error::bad_replay;

const SIGNATURE: &[u8; 8] = b"FOURPLAY";

fn push_entry(payload: &[u8], bytes: &mut Vec<u8>) {
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(payload).to_le_bytes());
    bytes.extend(payload);
}

/// The next entry. `None` is the end, where a crash may have left part of an entry, or zeros.
fn take_entry<'a>(bytes: &mut &'a [u8]) -> Result<Option<&'a [u8]>, Error> {
    let Some((&length, rest)) = bytes.split_first_chunk() else { return Ok(None) };
    let Some((&checksum, rest)) = rest.split_first_chunk() else { return Ok(None) };
    let Some((payload, rest)) = rest.split_at_checked(u32::from_le_bytes(length) as usize) else {
        return Ok(None);
    };
    *bytes = rest;
    if !payload.is_empty() && crc32fast::hash(payload) == u32::from_le_bytes(checksum) {
        Ok(Some(payload))
    } else if rest.iter().all(|&byte| byte == 0) {
        Ok(None)
    } else {
        Err(bad_replay("it is altered: a checksum is wrong"))
    }
}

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

    /// The game as far as its journal is whole.
    pub fn from_journal(bytes: &[u8]) -> Result<Self, Error> {
        let mut rest = after_header(bytes, SIGNATURE)?;
        if bytes.len() > Self::MOST_JOURNAL_BYTES {
            return Err(bad_replay("it is past the limit of 48 MiB"));
        }
        let mut first = take_entry(&mut rest)?.ok_or_else(|| bad_replay("it is cut short"))?;
        let (start, _) = wire::read_start(&mut first, 1)?;
        let mut tape = Tape::default();
        let mut reached = 0;
        while let Some(mut payload) = take_entry(&mut rest)? {
            reached = encoding::read(&mut payload)?;
            tape.0.extend(payload);
        }
        limits::check_time(reached)?;
        let mut replayer = Replayer::new(&start)?;
        replayer.run(&tape, reached, |game, _| limits::check_pieces(game.stats().pieces))?;
        Ok(replayer.into_recording(start, &tape))
    }
}
