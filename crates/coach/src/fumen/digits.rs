//! From pasted text to a fumen's base-64 digits.

use percent_encoding::percent_decode_str;

use super::FumenError;

const MOST_BYTES: usize = 1_000_000;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) struct Digits(std::vec::IntoIter<u8>);

/// Editors break a long string with `?`, and chat and mail add the rest.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '?' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// The version and the data after the first marker such as `v115@`.
fn split_at_marker(text: &str) -> Option<(&str, &str)> {
    text.match_indices('@').find_map(|(at, _)| {
        let marker = text.get(at.checked_sub(4)?..at)?;
        let version = marker.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
        version.bytes().all(|byte| byte.is_ascii_digit()).then(|| (version, &text[at + 1..]))
    })
}

impl Digits {
    pub(super) fn find(text: &str) -> Result<Self, FumenError> {
        if text.len() > MOST_BYTES {
            return Err(FumenError::TooLong);
        }
        let text = percent_decode_str(text).decode_utf8_lossy().replace(is_filler, "");
        let (version, data) = split_at_marker(&text).ok_or(FumenError::Missing)?;
        if version != "115" {
            return Err(FumenError::Version(version.into()));
        }
        // A link may go on with other parameters, and may stand in brackets, quotes or a sentence.
        let data = data.split(['&', '#', ']', ')', '>', '"', '\'', '`', '”', '’']).next();
        let data = data.unwrap_or_default().trim_end_matches(['.', ',', ';', '!']);
        let digit = |c| ALPHABET.find(c).map(|at| at as u8).ok_or(FumenError::Character(c));
        data.chars().map(digit).collect::<Result<Vec<_>, _>>().map(|it| Self(it.into_iter()))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    /// A number of up to five digits, the lowest first.
    pub(super) fn number(&mut self, digits: u32) -> Option<u32> {
        (0..digits).try_fold(0, |sum, place| Some(sum | u32::from(self.0.next()?) << (6 * place)))
    }
}
