//! Small numbers and names, as a sentence has them.

use fourfall_engine::{Piece, Spin};

pub(crate) fn number(count: u32) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.into())
}

/// Such as "one line" or "three lines".
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// Such as "an S" or "a T".
pub(crate) fn a_piece(piece: Piece) -> String {
    let vowel = matches!(piece, Piece::I | Piece::O | Piece::S | Piece::L);
    format!("{} {piece}", if vowel { "an" } else { "a" })
}

/// Such as "two lines", "a quad" or "a T-spin double".
pub(crate) fn a_clear(lines: u32, spin: Spin) -> String {
    let size = ["", " single", " double", " triple"].get(lines as usize).unwrap_or(&"");
    match spin {
        Spin::Full => format!("a T-spin{size}"),
        Spin::Mini => format!("a mini T-spin{size}"),
        Spin::None if lines == 4 => "a quad".into(),
        Spin::None => counted(lines, "line"),
    }
}

pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
