//! A replay's bytes: a signature, a format version, the records, and a checksum of all that.

use super::contents::{Replay, Round};
use super::start::Start;
use super::tape::Tape;
use super::{encoding, wire};
use crate::Error;
use crate::error::bad_replay;

const SIGNATURE: &[u8; 8] = b"FOURFALL";
const FORMAT: u16 = 1;

pub(super) fn header(signature: &[u8; 8]) -> Vec<u8> {
    [&signature[..], &FORMAT.to_le_bytes()].concat()
}

/// What follows the signature and the format version.
pub(super) fn after_header<'a>(bytes: &'a [u8], signature: &[u8; 8]) -> Result<&'a [u8], Error> {
    if bytes.is_empty() {
        return Err(bad_replay("it is empty"));
    }
    if !bytes.starts_with(signature) && !signature.starts_with(bytes) {
        return Err(bad_replay("it is some other kind of file"));
    }
    let Some((&format, rest)) = bytes.strip_prefix(signature).and_then(<[u8]>::split_first_chunk)
    else {
        return Err(bad_replay("it is cut short"));
    };
    match u16::from_le_bytes(format) {
        FORMAT => Ok(rest),
        0 => Err(bad_replay("it is damaged: there is no format 0")),
        newer => Err(Error::Newer(format!("format {newer}"))),
    }
}

impl Replay {
    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = header(SIGNATURE);
        let players = if self.round.is_some() { 2 } else { 1 };
        wire::write_start(&self.start, players, &mut bytes);
        self.write_side(&mut bytes);
        if let Some(round) = self.round() {
            wire::write_round(round, &mut bytes);
            round.second.write_side(&mut bytes);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file and checks its checksum, without playing it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let rest = after_header(bytes, SIGNATURE)?;
        if bytes.len() > Self::MOST_BYTES {
            return Err(bad_replay("it is past the limit of 8 MiB"));
        }
        let (mut body, &checksum) =
            rest.split_last_chunk().ok_or_else(|| bad_replay("it is cut short"))?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            return Err(bad_replay("it is cut short or altered: its checksum is wrong"));
        }
        let (start, players) = wire::read_start(&mut body, 2)?;
        let mut replay = Self::read_side(start, &mut body)?;
        if players == 2 {
            let wire::RoundHeader { second_handling, names, verdict, remote } =
                wire::read_round(&mut body)?;
            let mut start = replay.start.clone();
            start.setup.handling = second_handling;
            let second = Self::read_side(start, &mut body)?;
            replay.round = Some(Box::new(Round { names, verdict, second, remote }));
        }
        if body.is_empty() { Ok(replay) } else { Err(bad_replay("it goes on past its end")) }
    }

    fn write_side(&self, bytes: &mut Vec<u8>) {
        wire::write_outcome(&self.outcome, bytes);
        encoding::write(&self.tape.0, bytes);
    }

    fn read_side(start: Start, bytes: &mut &[u8]) -> Result<Self, Error> {
        let outcome = wire::read_outcome(bytes)?;
        let tape = Tape(encoding::read::<&[u8]>(bytes)?.to_vec());
        Ok(Self { start, tape, outcome, round: None })
    }
}
