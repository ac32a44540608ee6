use crate::Handling;
use crate::text::is_printable;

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
