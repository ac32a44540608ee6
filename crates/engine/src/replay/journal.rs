//! A game in play, as a file that only ever grows: a heading, and then checksummed entries.

use super::file::{heading, past_heading};
use super::reel::Reel;
use super::{Recording, Tape, bad, check_limits, wire};
use crate::Error;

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
    match !payload.is_empty() && crc32fast::hash(payload) == u32::from_le_bytes(checksum) {
        true => Ok(Some(payload)),
        false if rest.iter().all(|&byte| byte == 0) => Ok(None),
        false => Err(bad("it is altered: a checksum is wrong")),
    }
}

impl Recording {
    /// The longest journal.
    pub const MOST_JOURNAL_BYTES: usize = 48 << 20;

    /// A new journal of the game so far.
    pub fn start_journal(&mut self) -> Vec<u8> {
        let (mut bytes, mut start) = (heading(SIGNATURE), Vec::new());
        wire::write_start(&self.start, 1, &mut start);
        push_entry(&start, &mut bytes);
        self.journalled = 0;
        bytes.extend(self.continue_journal());
        bytes
    }

    /// What to append to the journal to bring it up to the present.
    pub fn continue_journal(&mut self) -> Vec<u8> {
        let (mut bytes, mut payload) = (Vec::new(), Vec::new());
        // A game can end within a millisecond, so the clock must run to the next to see it.
        let reached = self.game.time().as_millis() as u64 + u64::from(self.game.ending().is_some());
        wire::write(&reached, &mut payload);
        payload.extend(&self.tape.0[self.journalled..]);
        self.pen.lift();
        self.journalled = self.tape.0.len();
        push_entry(&payload, &mut bytes);
        bytes
    }

    /// The game as far as its journal is whole.
    pub fn from_journal(bytes: &[u8]) -> Result<Self, Error> {
        let mut rest = past_heading(bytes, SIGNATURE)?;
        if bytes.len() > Self::MOST_JOURNAL_BYTES {
            return Err(bad("it is past the limit of 48 MiB"));
        }
        let mut first = take_entry(&mut rest)?.ok_or_else(|| bad("it is cut short"))?;
        let (start, _) = wire::read_start(&mut first, 1)?;
        let (mut tape, mut reached) = (Tape::default(), 0);
        while let Some(mut payload) = take_entry(&mut rest)? {
            reached = wire::read(&mut payload)?;
            tape.0.extend(payload);
        }
        check_limits(reached, 0)?;
        let mut reel = Reel::new(&start)?;
        reel.run(&tape, reached, |game, _| check_limits(0, game.stats().pieces))?;
        Ok(reel.into_recording(start, &tape))
    }
}
