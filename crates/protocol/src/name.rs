//! A player's name, and other people's text made safe to show.

use std::str::FromStr;

use fourfall_engine::Player;

use crate::BadText;

/// One short line of visible text, with single spaces inside it only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);
crate::checked_text!(Name);

impl Name {
    const LONGEST: usize = Player::LONGEST_NAME;
}

impl FromStr for Name {
    type Err = BadText;

    fn from_str(typed: &str) -> Result<Self, BadText> {
        let visible = typed.replace(is_invisible, "");
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let why = if name.contains(steers) {
            "a name cannot hold control characters".into()
        } else if name.chars().count() > Self::LONGEST {
            format!("a name has at most {} characters", Self::LONGEST)
        } else if !name.contains(char::is_alphanumeric) {
            "a name needs a letter or a digit".into()
        } else {
            return Ok(Self(name));
        };
        Err(BadText(why))
    }
}

/// Marks with no ink, which come along with pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'..='\u{2065}' | '\u{2800}'
        | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}')
}

/// These command a terminal, break a line, or turn the text after them round.
pub fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// A server's or a library's words as one short, plain line.
pub(crate) fn plain(text: &str) -> String {
    const LONGEST: usize = 300;
    text.chars().map(|c| if steers(c) { ' ' } else { c }).take(LONGEST).collect()
}
