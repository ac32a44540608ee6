//! A replay's bytes: a signature, a format version, the records, and a checksum of all that.

use super::{Replay, Tape, bad, wire};
use crate::Error;

const SIGNATURE: &[u8; 8] = b"FOURFALL";
const FORMAT: u16 = 1;

pub(super) fn heading(signature: &[u8; 8]) -> Vec<u8> {
    [&signature[..], &FORMAT.to_le_bytes()].concat()
}

/// What follows the signature and the format version.
pub(super) fn past_heading<'a>(bytes: &'a [u8], signature: &[u8; 8]) -> Result<&'a [u8], Error> {
    match bytes.strip_prefix(signature).map(<[u8]>::split_first_chunk) {
        _ if bytes.is_empty() => Err(bad("it is empty")),
        None if !signature.starts_with(bytes) => Err(bad("it is some other kind of file")),
        None | Some(None) => Err(bad("it is cut short")),
        Some(Some((&format, rest))) => match u16::from_le_bytes(format) {
            FORMAT => Ok(rest),
            0 => Err(bad("it is damaged: there is no format 0")),
            newer => Err(Error::Newer(format!("format {newer}"))),
        },
    }
}

impl Replay {
    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = heading(SIGNATURE);
        wire::write_start(&self.start, &mut bytes);
        wire::write_outcome(&self.outcome, &mut bytes);
        wire::write(&self.tape.0, &mut bytes);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file and checks its checksum, without playing it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let rest = past_heading(bytes, SIGNATURE)?;
        if bytes.len() > Self::MOST_BYTES {
            return Err(bad("it is past the limit of 8 MiB"));
        }
        let (mut body, &checksum) =
            rest.split_last_chunk().ok_or_else(|| bad("it is cut short"))?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            return Err(bad("it is cut short or altered: its checksum is wrong"));
        }
        let (start, outcome) = (wire::read_start(&mut body)?, wire::read_outcome(&mut body)?);
        let tape = Tape(wire::read::<&[u8]>(&mut body)?.to_vec());
        if body.is_empty() {
            Ok(Self { start, tape, outcome })
        } else {
            Err(bad("it goes on past its end"))
        }
    }
}
