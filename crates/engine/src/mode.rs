//! The built-in modes. Each is a rule sheet in `modes/`, and nothing else in the engine knows one
//! mode from another.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::definition::Definition;
use crate::error::quoted;
use crate::sheet::reading::Written;
use crate::text::folded;
use crate::{Board, Error, Piece, Ranking, Rules};

/// A way to play. It parses from its name, in any letter case.
///
/// ```
/// use fourfall_engine::{Goal, Mode, Ranking};
///
/// let mode: Mode = "Sprint".parse()?;
/// assert_eq!(mode, Mode::SPRINT);
/// assert_eq!(mode.rules().goal(), Goal::Lines(40));
/// assert_eq!(mode.ranking(), Ranking::Time);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Mode(&'static Spec);

/// A group of modes that take the same [`Options`](crate::Options).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Built on the standard rules.
    Modern,
    /// The rules of a small, much-loved clone.
    Classic,
    /// The frame-by-frame rules of an old machine.
    Vintage,
}

struct Spec {
    name: &'static str,
    summary: &'static str,
    family: Family,
    start_levels: Option<RangeInclusive<u32>>,
    goals: &'static [u32],
    sheet: &'static str,
}

macro_rules! spec {
    ($family:ident, $name:literal, $summary:literal) => {
        Spec {
            name: $name,
            summary: $summary,
            family: Family::$family,
            start_levels: None,
            goals: &[],
            sheet: include_str!(concat!("../modes/", $name, ".toml")),
        }
    };
}

/// The sheets of [`Mode::every`], read once. Each one's base comes before it.
static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let mut definitions: Vec<Definition> = Vec::new();
    for mode in Mode::every() {
        let written = Written::parse(mode.0.sheet).expect("a built-in sheet is well formed");
        let base = written.value("base").and_then(|name| name.parse::<Mode>().ok());
        let base = base.map_or(Definition::STANDARD, |base| definitions[base.index()].clone());
        definitions.push(written.applied_to(base).expect("a built-in sheet is valid"));
    }
    definitions
});

impl Spec {
    const fn levels(self, lowest: u32, highest: u32) -> Self {
        Self { start_levels: Some(lowest..=highest), ..self }
    }

    const fn goals(self, goals: &'static [u32]) -> Self {
        Self { goals, ..self }
    }
}

impl Mode {
    /// The standard rules, faster every ten lines.
    pub const MARATHON: Self =
        Self(&spec!(Modern, "marathon", "Faster every ten lines").levels(0, 20));

    /// Forty lines against the clock.
    pub const SPRINT: Self =
        Self(&spec!(Modern, "sprint", "40 lines against the clock").goals(&[20, 40, 100, 1000]));

    /// Two minutes for points.
    pub const ULTRA: Self = Self(&spec!(Modern, "ultra", "Top score in two minutes"));

    /// Ten minutes of marathon.
    pub const CHALLENGE: Self =
        Self(&spec!(Modern, "challenge", "Top score in ten minutes").levels(0, 20));

    /// A race through garbage.
    pub const DIG: Self =
        Self(&spec!(Modern, "dig", "Race down through rubble").goals(&[10, 18, 100]));

    /// Marathon with no lock delay.
    pub const MASTER: Self =
        Self(&spec!(Modern, "master", "Pieces lock as they land").levels(1, 15));

    /// Marathon with pieces of five cells.
    pub const PENTOMINO: Self =
        Self(&spec!(Modern, "pentomino", "Five cells, eighteen shapes").levels(0, 20));

    /// No gravity and no end.
    pub const ZEN: Self = Self(&spec!(Modern, "zen", "No gravity, no game over"));

    /// The classic whose pieces stay rigid stones.
    pub const CASCADE: Self = Self(&spec!(Classic, "cascade", "Cut stones fall and chain"));

    /// The classic in which a bump costs a point.
    pub const ARCADE: Self = Self(&spec!(Classic, "arcade", "Every bump costs a point"));

    /// The classic with soft colours and a steady pace.
    pub const PASTEL: Self = Self(&spec!(Classic, "pastel", "Soft colours, a point a line"));

    /// The classic closest to the standard rules.
    pub const MINIMAL: Self =
        Self(&spec!(Classic, "minimal", "Light, spare, runs of quads").levels(0, 15));

    /// The classic with a short well and no preview.
    pub const MONO: Self = Self(&spec!(Classic, "mono", "Black on grey, no preview"));

    /// The 1989 console rules.
    pub const RETRO: Self = Self(&spec!(Vintage, "retro", "The 1989 console rules").levels(0, 19));

    /// The 1998 arcade rules.
    pub const GRADE: Self = Self(&spec!(Vintage, "grade", "The 1998 arcade rules"));

    /// Two sides that attack each other. It is played in a [`Match`](crate::Match).
    pub const VERSUS: Self = Self(&spec!(Modern, "versus", "Clears attack the other side"));

    /// Two sides, with an attack in which combos multiply and back-to-back builds a surge.
    pub const LEAGUE: Self = Self(&spec!(Modern, "league", "Combos multiply, surges build"));

    /// Two minutes of combos in a well four columns wide.
    pub const FOUR_WIDE: Self = Self(&spec!(Modern, "four-wide", "Combos in a narrow well"));

    /// Forty lines, with pieces that fade once they have locked.
    pub const INVISIBLE: Self = Self(&spec!(Modern, "invisible", "The stack fades from sight"));

    /// Forty lines, with pieces of double size.
    pub const BIG: Self = Self(&spec!(Modern, "big", "Pieces of double size"));

    /// Garbage rises on a timer, ever faster.
    pub const SURVIVAL: Self = Self(&spec!(Modern, "survival", "Outlast the rising garbage"));

    /// Three minutes for points, in which the player's own attack comes back.
    pub const BACKFIRE: Self = Self(&spec!(Modern, "backfire", "Your attacks come back"));

    /// Every piece can spin, and a clear that is no spin ends the game.
    pub const SPINS_ONLY: Self = Self(&spec!(Modern, "spins-only", "Every clear must be a spin"));

    /// The main one-player modes. Programs rely on this list as it is, so the modes with a twist are
    /// in [`Self::VARIANTS`], and [`Self::solo`] gives both.
    pub const ALL: &[Self] = &[
        Self::MARATHON,
        Self::SPRINT,
        Self::ULTRA,
        Self::CHALLENGE,
        Self::DIG,
        Self::MASTER,
        Self::PENTOMINO,
        Self::ZEN,
        Self::CASCADE,
        Self::ARCADE,
        Self::PASTEL,
        Self::MINIMAL,
        Self::MONO,
        Self::RETRO,
        Self::GRADE,
    ];

    /// The one-player modes that give the standard game a twist.
    pub const VARIANTS: &[Self] = &[
        Self::FOUR_WIDE,
        Self::INVISIBLE,
        Self::BIG,
        Self::SURVIVAL,
        Self::BACKFIRE,
        Self::SPINS_ONLY,
    ];

    /// The modes in which clears attack another side.
    pub const TWO_PLAYER: &[Self] = &[Self::VERSUS, Self::LEAGUE];

    /// Every one-player mode.
    pub fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.iter().chain(Self::VARIANTS).copied()
    }

    /// Every one-player mode, and then [`Self::TWO_PLAYER`].
    pub fn every() -> impl Iterator<Item = Self> {
        Self::solo().chain(Self::TWO_PLAYER.iter().copied())
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// A few words on what it is.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The group that it belongs to.
    pub fn family(self) -> Family {
        self.0.family
    }

    /// What its games are ranked by.
    pub fn ranking(self) -> Ranking {
        self.rules().ranking()
    }

    /// Its rules with no option changed.
    pub fn rules(self) -> &'static Rules {
        &self.definition().rules
    }

    /// The start levels to choose from, if there is a choice.
    pub fn start_levels(self) -> Option<RangeInclusive<u32>> {
        self.0.start_levels.clone()
    }

    /// The numbers of lines or of garbage rows to choose from, if there is a choice.
    pub fn goals(self) -> &'static [u32] {
        self.0.goals
    }

    /// Reads a start board, written as [`Board`] displays.
    pub fn parse_board(self, text: &str) -> Result<Board, Error> {
        self.rules().parse_board(text)
    }

    /// Reads up to 100,000 piece letters. Spaces and commas between them are ignored.
    pub fn parse_queue(self, text: &str) -> Result<Vec<Piece>, Error> {
        self.rules().parse_queue(text)
    }

    pub(crate) fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.index()]
    }

    fn index(self) -> usize {
        Self::every().position(|mode| mode == self).expect("every mode is listed")
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        // Stored games have the exact name, and are read by the thousand.
        if let Some(mode) = Self::every().find(|mode| mode.name() == name) {
            return Ok(mode);
        }
        let wanted = folded(name);
        if let Some(mode) = Self::every().find(|mode| folded(mode.name()) == wanted) {
            return Ok(mode);
        }
        let names: Vec<_> = Self::every().map(Self::name).collect();
        Err(Error::Mode(format!("unknown mode {}; use {}", quoted(name), names.join(", "))))
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Mode {}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mode({self})")
    }
}
