//! The short code of a room.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::text::{is_invisible, validated_string};

/// No two of these look alike, and with no vowels they spell nothing.
const ALPHABET: &[u8] = b"234679CDFGHJKMNPQRTVWX";
const LENGTH: usize = 6;

/// It parses in any case, with spaces or dashes, and from a room's whole link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);
validated_string!(RoomCode);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoomCodeError {
    #[error("a room's code has {expected} letters and digits; type it, or paste its link")]
    WrongLength { expected: usize },
    #[error("a room's code never has {0} in it; check it")]
    WrongCharacter(char),
}

impl RoomCode {
    pub fn from_random(mut random: u64) -> Self {
        let base = ALPHABET.len() as u64;
        let mut code = String::new();
        for _ in 0..LENGTH {
            code.push(char::from(ALPHABET[(random % base) as usize]));
            random /= base;
        }
        Self(code)
    }

    /// It is `None` if no code can have that character.
    pub fn starting_with(self, first: char) -> Option<Self> {
        format!("{first}{}", &self.0[1..]).parse().ok()
    }
}

impl FromStr for RoomCode {
    type Err = RoomCodeError;

    fn from_str(typed: &str) -> Result<Self, RoomCodeError> {
        let text: String = percent_decode_str(typed)
            .decode_utf8_lossy()
            .chars()
            .filter(|&c| !is_invisible(c))
            .map(|c| to_half_width(c).to_ascii_uppercase())
            .collect();
        let text = match text.rsplit_once("ROOM=") {
            // A link may have more after it, as in a sentence.
            Some((_, rest)) => rest.trim_start().split([' ', '\n', '&']).next().unwrap_or(rest),
            None => &text,
        };
        let code: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        if code.chars().count() != LENGTH {
            return Err(RoomCodeError::WrongLength { expected: LENGTH });
        }
        match code.chars().find(|&c| !c.is_ascii() || !ALPHABET.contains(&(c as u8))) {
            Some(wrong) => Err(RoomCodeError::WrongCharacter(wrong)),
            None => Ok(Self(code)),
        }
    }
}

/// East Asian keyboards type full-width forms of the ASCII characters.
fn to_half_width(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}
