//! Why a file, or one of its rounds, cannot be played.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLong,
    CutShort,
    /// It is not that game's file at all.
    Foreign,
    /// A `.ttr` file, of a game alone.
    Solo,
    OlderFormat,
    /// With the version that it states.
    NewerFormat(u64),
    /// With the place at which it stops being a match.
    Malformed {
        line: usize,
        column: usize,
    },
    NoRounds,
    TooManyRounds,
    /// A kept match has been altered.
    Damaged,
    /// A kept match is from a later release.
    KeptByNewerRelease,
}

/// Why one round is not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Both are the file's own text.
    Option { name: String, value: String },
    /// It has this many players, and not two.
    Players(usize),
    /// Its events are out of order, or one of them cannot be read.
    Events,
    /// The match has passed [`ImportedMatch::MOST_HOURS`](crate::ImportedMatch::MOST_HOURS).
    TooLong,
}
