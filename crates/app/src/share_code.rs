//! A rule sheet as one short word that survives chat and links.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use fourfall_engine::{Sheet, SheetError};
use fourfall_words::{capitalised, sheet, tr};

/// The digit is the code's version.
const PREFIX: &str = "ffs1-";
/// That of the longest sheet, with room for a link around it.
pub(crate) const LONGEST: usize = Sheet::MOST_BYTES / 3 * 4 + 4_096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadShareCode {
    Damaged,
    Sheet(SheetError),
}

impl BadShareCode {
    pub fn text(&self) -> String {
        match self {
            Self::Damaged => tr!(share_code_damaged).into(),
            Self::Sheet(error) => capitalised(&sheet::error(error)),
        }
    }
}

/// The checksum is there because a sheet that has lost its last lines would still be a sheet.
pub(crate) fn share_code(sheet: &Sheet) -> String {
    let text = sheet.changes();
    let checksum = crc32fast::hash(text.as_bytes()).to_le_bytes();
    format!("{PREFIX}{}", BASE64.encode([&checksum, text.as_bytes()].concat()))
}

/// The sheet of the first code in a text, such as a link or a message. `None` if there is no code.
pub fn read_share_code(text: &str) -> Option<Result<Sheet, BadShareCode>> {
    let (_, rest) = text.split_once(PREFIX)?;
    let is_in_code = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let letters = || rest.chars().take(LONGEST);
    let one_word: String = letters().take_while(is_in_code).collect();
    // Mail and terminals break long lines, and a selection takes a dialog's frame with it.
    let is_filler = |letter: &char| letter.is_whitespace() || matches!(letter, '│' | '|');
    let unbroken: String = letters().filter(|it| !is_filler(it)).take_while(is_in_code).collect();
    Some(match decode(&one_word).or_else(|| decode(&unbroken)) {
        Some(text) => text.parse().map_err(BadShareCode::Sheet),
        None => Err(BadShareCode::Damaged),
    })
}

fn decode(code: &str) -> Option<String> {
    let bytes = BASE64.decode(code).ok()?;
    let (checksum, text) = bytes.split_first_chunk()?;
    (crc32fast::hash(text).to_le_bytes() == *checksum).then(|| String::from_utf8_lossy(text).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_from_a_link_a_message_or_broken_lines_and_never_when_it_is_cut() {
        let sheet: Sheet =
            "name = 'Étroit'\nbase = 'sprint'\nwidth = 4\nhold = false".parse().unwrap();
        let code = share_code(&sheet);
        let (start, end) = code.split_at(40);
        for text in [
            format!("https://example.org/#sheet={code}"),
            format!("Try this: {code} and tell me."),
            format!("{start}\r\n  {end}\r\n"),
            format!("{start}   │  \n  │  {end}   │"),
        ] {
            assert_eq!(read_share_code(&text), Some(Ok(sheet.clone())), "{text}");
        }
        for length in PREFIX.len()..code.len() {
            assert_eq!(read_share_code(&code[..length]), Some(Err(BadShareCode::Damaged)));
        }
        assert_eq!(read_share_code("v115@vhAAgH"), None);
    }
}
