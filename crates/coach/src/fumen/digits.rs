//! From pasted text to a fumen's base-64 digits.

use percent_encoding::percent_decode_str;

use super::error::FumenError;
use super::field::HEIGHT;

const MOST_BYTES: usize = 1_000_000;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_DIGIT: u32 = 6;
/// A longer run of digits is a line of a wrapped fumen, and not a word of a sentence.
const LONGEST_WORD: usize = 20;
/// A link may go on with other parameters, and may stand in brackets, quotes or a sentence.
const USUAL_ENDS: [char; 14] =
    ['&', '#', ']', ')', '>', '"', '\'', '`', '”', '’', '.', ',', ';', '!'];

/// The versions differ only in the height of the field.
#[derive(Clone, Copy)]
pub(super) enum Version {
    V110,
    V115,
}

impl Version {
    pub(super) fn height(self) -> usize {
        match self {
            Self::V110 => 21,
            Self::V115 => HEIGHT,
        }
    }

    /// How a page begins if its field is as the last page left it.
    fn unchanged_field(self) -> &'static str {
        match self {
            Self::V110 => "7e",
            Self::V115 => "vh",
        }
    }
}

/// The digits after a fumen's marker. Words that follow the fumen are digits too, since only
/// reading its pages shows where it ends.
pub(super) struct Digits {
    pub(super) version: Version,
    /// The whole text without its filler.
    text: String,
    /// The places in `text` where there was white space, in order.
    gaps: Vec<usize>,
    /// The place of the next digit.
    next: usize,
}

impl Digits {
    pub(super) fn find(pasted: &str) -> Result<Self, FumenError> {
        if pasted.len() > MOST_BYTES {
            return Err(FumenError::TooLong);
        }
        let mut text = String::new();
        let mut gaps = Vec::new();
        for character in percent_decode_str(pasted).decode_utf8_lossy().chars() {
            if character.is_whitespace() {
                gaps.push(text.len());
            } else if !is_filler(character) {
                text.push(character);
            }
        }
        let (version, next) = find_marker(&text)?;
        Ok(Self { version, text, gaps, next })
    }

    fn rest(&self) -> &str {
        &self.text[self.next..]
    }

    /// Whether the text ends here, or goes on with punctuation or in another script.
    pub(super) fn is_at_end(&self) -> bool {
        let is_damage = |it: char| it.is_control() || it == char::REPLACEMENT_CHARACTER;
        self.rest().chars().next().is_none_or(|it| !ALPHABET.contains(it) && !is_damage(it))
    }

    /// Whether white space comes next, and then what could be a word of a sentence.
    pub(super) fn is_at_word(&self) -> bool {
        if self.gaps.binary_search(&self.next).is_err() {
            return false;
        }
        let later_gaps = &self.gaps[self.gaps.partition_point(|&gap| gap <= self.next)..];
        let word = &self.text[self.next..*later_gaps.first().unwrap_or(&self.text.len())];
        let length = word.find(|it: char| !ALPHABET.contains(it)).unwrap_or(word.len());
        length <= LONGEST_WORD && !word.starts_with(self.version.unchanged_field())
    }

    /// The character that the digits ran out at, unless a fumen usually ends at one like it.
    pub(super) fn foreign_character(&self) -> Option<char> {
        self.rest().chars().next().filter(|character| !USUAL_ENDS.contains(character))
    }

    /// Reads a number of up to five digits, the lowest first.
    pub(super) fn take_number(&mut self, digits: u32) -> Option<u32> {
        let mut number = 0;
        for place in 0..digits {
            let digit = ALPHABET.find(self.rest().chars().next()?)?;
            self.next += 1;
            number |= (digit as u32) << (BITS_PER_DIGIT * place);
        }
        Some(number)
    }
}

/// Fumen editors break a long string with `?`. Chat and mail add invisible characters.
fn is_filler(character: char) -> bool {
    matches!(character, '?' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// The first marker of a known version, such as `v115@`, and the place after it.
fn find_marker(text: &str) -> Result<(Version, usize), FumenError> {
    let mut error = FumenError::Missing;
    for (at, _) in text.match_indices('@') {
        match version_at_end(&text[..at]) {
            Some("110") => return Ok((Version::V110, at + 1)),
            Some("115") => return Ok((Version::V115, at + 1)),
            Some(other) => error = FumenError::Version(other.into()),
            None => {}
        }
    }
    Err(error)
}

fn version_at_end(text: &str) -> Option<&str> {
    let marker = text.get(text.len().checked_sub("v115".len())?..)?;
    let version = marker.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
    version.bytes().all(|byte| byte.is_ascii_digit()).then_some(version)
}
