//! The looks that the player can give the blocks of the modern modes.

use super::look::Blocks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Skin {
    #[default]
    Studs,
    Smooth,
    Glass,
    Beads,
    Neon,
    Gems,
}

impl Skin {
    pub(crate) const ALL: [Self; 6] =
        [Self::Studs, Self::Smooth, Self::Glass, Self::Beads, Self::Neon, Self::Gems];

    /// The journey's stars that open it.
    pub(crate) fn stars(self) -> usize {
        match self {
            Self::Studs | Self::Smooth => 0,
            Self::Glass => 8,
            Self::Beads => 25,
            Self::Neon => 55,
            Self::Gems => 100,
        }
    }

    pub(super) fn blocks(self) -> Blocks {
        match self {
            Self::Studs => Blocks::Joined,
            Self::Smooth => Blocks::Smooth,
            Self::Glass => Blocks::Glass,
            Self::Beads => Blocks::Beads,
            Self::Neon => Blocks::Neon,
            Self::Gems => Blocks::Gems,
        }
    }
}
