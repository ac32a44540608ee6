use crate::Handling;

/// Who plays a side of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(super) name: String,
    pub(super) handling: Handling,
}

impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 24;

    /// A player whose name is cut to the limit, and keeps only what can be shown on one line.
    pub fn new(name: &str, handling: Handling) -> Self {
        Self { name: Self::sanitized_name(name), handling }
    }

    pub(super) fn sanitized_name(name: &str) -> String {
        name.chars().filter(|&c| is_printable(c)).take(Self::LONGEST_NAME).collect()
    }
}

/// False for control characters, and for those that break a line or reorder the text after them.
fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
