//! From pasted text to a fumen's base-64 digits.

use percent_encoding::percent_decode_str;

use super::error::FumenError;

const MOST_BYTES: usize = 1_000_000;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_DIGIT: u32 = 6;

/// The digits that have yet to be read.
pub(super) struct Digits(std::vec::IntoIter<u8>);

impl Digits {
    pub(super) fn find(text: &str) -> Result<Self, FumenError> {
        if text.len() > MOST_BYTES {
            return Err(FumenError::TooLong);
        }
        let text = percent_decode_str(text).decode_utf8_lossy().replace(is_filler, "");
        let (version, rest) = split_at_marker(&text).ok_or(FumenError::Missing)?;
        if version != "115" {
            return Err(FumenError::Version(version.into()));
        }
        let mut digits = Vec::new();
        for character in without_trailing_text(rest).chars() {
            let digit = ALPHABET.find(character).ok_or(FumenError::Character(character))?;
            digits.push(digit as u8);
        }
        Ok(Self(digits.into_iter()))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    /// Reads a number of up to five digits, the lowest first.
    pub(super) fn take_number(&mut self, digits: u32) -> Option<u32> {
        let mut number = 0;
        for place in 0..digits {
            number |= u32::from(self.0.next()?) << (BITS_PER_DIGIT * place);
        }
        Some(number)
    }
}

/// Fumen editors break a long string with `?`. Chat and mail add spaces and invisible characters.
fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '?' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// The version in the first marker such as `v115@`, and the text after that marker.
fn split_at_marker(text: &str) -> Option<(&str, &str)> {
    text.match_indices('@').find_map(|(at, _)| {
        let marker = text.get(at.checked_sub("v115".len())?..at)?;
        let version = marker.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
        let is_number = version.bytes().all(|byte| byte.is_ascii_digit());
        if is_number { Some((version, &text[at + 1..])) } else { None }
    })
}

/// A link may go on with other parameters, and may stand in brackets, quotes or a sentence.
fn without_trailing_text(data: &str) -> &str {
    let end = data.find(['&', '#', ']', ')', '>', '"', '\'', '`', '”', '’']).unwrap_or(data.len());
    data[..end].trim_end_matches(['.', ',', ';', '!'])
}
