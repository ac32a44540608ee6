//! A replay's bytes: a signature, a format version, the records, and a checksum of all that.

use super::contents::{Replay, Round};
use super::start::{Origin, Start};
use super::tape::Tape;
use super::wire::Format;
use super::{encoding, wire};
use crate::error::bad_replay;
use crate::{Error, Input};

const SIGNATURE: &[u8; 8] = b"FOURFALL";

pub(super) fn header(signature: &[u8; 8], format: Format) -> Vec<u8> {
    let version: u16 = match format {
        Format::One => 1,
        Format::Two => 2,
        Format::Three => 3,
    };
    [&signature[..], &version.to_le_bytes()].concat()
}

/// The format, and what follows it.
pub(super) fn after_header<'a>(
    bytes: &'a [u8],
    signature: &[u8; 8],
) -> Result<(Format, &'a [u8]), Error> {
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
        1 => Ok((Format::One, rest)),
        2 => Ok((Format::Two, rest)),
        3 if signature == SIGNATURE => Ok((Format::Three, rest)),
        0 => Err(bad_replay("it is damaged: there is no format 0")),
        newer => Err(Error::Newer(format!("format {newer}"))),
    }
}

impl Replay {
    /// The contents of its file, in the oldest format that holds all of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let format = self.format();
        let mut bytes = header(SIGNATURE, format);
        let players = if self.round.is_some() { 2 } else { 1 };
        wire::write_start(&self.start, format, players, &mut bytes);
        self.write_side(&mut bytes);
        if let Some(round) = self.round() {
            wire::write_round(round, &mut bytes);
            round.second.write_side(&mut bytes);
        }
        if format == Format::Three {
            encoding::write(&self.appendix, &mut bytes);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file and checks its checksum, without playing it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (format, rest) = after_header(bytes, SIGNATURE)?;
        if bytes.len() > Self::MOST_BYTES {
            return Err(bad_replay("it is past the limit of 8 MiB"));
        }
        let (mut body, &checksum) =
            rest.split_last_chunk().ok_or_else(|| bad_replay("it is cut short"))?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            return Err(bad_replay("it is cut short or altered: its checksum is wrong"));
        }
        let max_players = if format == Format::Three { 1 } else { 2 };
        let (start, players) = wire::read_start(&mut body, format, max_players)?;
        let mut replay = Self::read_side(start, &mut body)?;
        if players == 2 {
            let wire::RoundHeader { second_handling, names, verdict, remote } =
                wire::read_round(&mut body)?;
            let mut start = replay.start.clone();
            start.setup.handling = second_handling;
            let second = Self::read_side(start, &mut body)?;
            replay.round = Some(Box::new(Round { names, verdict, second, remote }));
        }
        if format == Format::Three {
            replay.appendix = encoding::read::<&[u8]>(&mut body)?.to_vec();
            replay.start.origin = Origin::Match;
        }
        if body.is_empty() { Ok(replay) } else { Err(bad_replay("it goes on past its end")) }
    }

    pub(super) fn format(&self) -> Format {
        if !self.appendix.is_empty() {
            return Format::Three;
        }
        let is_assisted = |side: &Self| side.tape.inputs().any(|(_, it)| it == Input::Assisted);
        if is_assisted(self) || self.round().is_some_and(|round| is_assisted(&round.second)) {
            return Format::Two;
        }
        Format::of_start(&self.start)
    }

    fn write_side(&self, bytes: &mut Vec<u8>) {
        wire::write_outcome(&self.outcome, bytes);
        encoding::write(&self.tape.0, bytes);
    }

    fn read_side(start: Start, bytes: &mut &[u8]) -> Result<Self, Error> {
        let outcome = wire::read_outcome(bytes)?;
        let tape = Tape(encoding::read::<&[u8]>(bytes)?.to_vec());
        Ok(Self { start, tape, outcome, round: None, appendix: Vec::new() })
    }
}
