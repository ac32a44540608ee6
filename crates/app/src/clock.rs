//! Time, as the host passes it in.

/// Milliseconds on the host's clock.
pub type Ms = u64;

/// When the app next needs a tick and a redraw, if no input comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wake {
    EveryFrame,
    At(Ms),
    #[default]
    Never,
}

impl Wake {
    pub(crate) fn by(deadline: Option<Ms>) -> Self {
        deadline.map_or(Self::Never, Self::At)
    }

    pub(crate) fn sooner(self, other: Self) -> Self {
        match (self, other) {
            (Self::EveryFrame, _) | (_, Self::EveryFrame) => Self::EveryFrame,
            (Self::At(first), Self::At(second)) => Self::At(first.min(second)),
            (Self::Never, wake) | (wake, Self::Never) => wake,
        }
    }
}

/// Two clicks, taps or presses that are closer together than this are one double one.
pub(crate) const DOUBLE_CLICK: Ms = 400;

pub(crate) const DAY: Ms = 24 * 60 * 60 * 1_000;
