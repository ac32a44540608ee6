//! The short code of a room.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::BadText;
use crate::name::is_invisible;

/// No two of these look alike, and with no vowels they spell nothing.
const ALPHABET: &[u8] = b"234679CDFGHJKMNPQRTVWX";
const LENGTH: usize = 6;

/// It parses in any case, with spaces or dashes, and from a room's whole link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);
crate::checked_text!(RoomCode);

impl RoomCode {
    pub fn from_random(mut random: u64) -> Self {
        let draw = |_| {
            let letter = ALPHABET[(random % ALPHABET.len() as u64) as usize];
            random /= ALPHABET.len() as u64;
            char::from(letter)
        };
        Self((0..LENGTH).map(draw).collect())
    }
}

impl FromStr for RoomCode {
    type Err = BadText;

    fn from_str(typed: &str) -> Result<Self, BadText> {
        let text: String = percent_decode_str(typed)
            .decode_utf8_lossy()
            .chars()
            .filter(|&c| !is_invisible(c))
            .map(|c| narrow(c).to_ascii_uppercase())
            .collect();
        let text = match text.rsplit_once("ROOM=") {
            // A link may have more after it, as in a sentence.
            Some((_, rest)) => rest.trim_start().split([' ', '\n', '&']).next().unwrap_or(rest),
            None => &text,
        };
        let code: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        let why = match code.chars().find(|&c| !c.is_ascii() || !ALPHABET.contains(&(c as u8))) {
            _ if code.chars().count() != LENGTH => {
                format!("a room's code has {LENGTH} letters and digits; type it, or paste its link")
            }
            Some(stray) => format!("a room's code never has {stray} in it; check it"),
            None => return Ok(Self(code)),
        };
        Err(BadText(why))
    }
}

/// East Asian keyboards type the full-width forms.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}
