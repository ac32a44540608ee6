//! Text from outside the game: a file, a server, another program or a paste.

use fourfall_protocol::is_display_control;

/// The text as one line of at most `longest` characters, safe to show in a terminal.
pub fn sanitized(text: &str, longest: usize) -> String {
    let mut letters = safe_chars(text.trim());
    let start: String = letters.by_ref().take(longest).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

/// Its characters, with a space for any that would control a terminal or reorder nearby text.
pub fn safe_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| if is_display_control(letter) { ' ' } else { letter })
}
