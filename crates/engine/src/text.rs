//! Text that comes from players.

/// False for control characters, and for those that break a line or reorder the text after them.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A word without its letter case, and without what people put between its parts.
pub(crate) fn folded(word: &str) -> String {
    let letters = word.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '_');
    letters.flat_map(char::to_lowercase).collect::<String>().replace('+', "plus")
}
