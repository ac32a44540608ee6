//! Setting a sentence on a line of its own.

/// Whether it has Chinese or Japanese, whose lines break between characters and not at spaces.
pub fn is_unspaced(text: &str) -> bool {
    text.contains(|letter| matches!(letter, '\u{3040}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}'))
}

/// Causes are written in lower case, since most of them follow a colon.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
