//! How well the computer plays.

use fourfall_engine::{Handling, Rules, SoftDrop};

use crate::{ROW, Style};

/// One of the computer's levels. A weaker one is slower, sees less and knows less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy, PartialEq)]
enum Knows {
    Lines,
    Quads,
    Spins,
}

pub(crate) struct Skill {
    name: &'static str,
    summary: &'static str,
    knows: Knows,
    /// The usual time from a spawn to the first key.
    pub(crate) pause_ms: u64,
    /// The usual time from one key to the next.
    pub(crate) tap_ms: u64,
    /// Without a preview, it does not use hold either.
    pub(crate) previews: usize,
    /// The most search for one piece.
    pub(crate) nodes: u32,
    /// It cannot tell apart choices whose values are closer than this.
    pub(crate) blur: i32,
}

const NOVICE: Skill = Skill {
    name: "Novice",
    summary: "Slow and unsure, and leaves holes",
    knows: Knows::Lines,
    pause_ms: 1_900,
    tap_ms: 360,
    previews: 0,
    nodes: 0,
    blur: 5 * ROW / 2,
};

const SKILLS: [Skill; 8] = [
    NOVICE,
    Skill {
        name: "Casual",
        summary: "Takes its time, and clears a line or two",
        pause_ms: 1_250,
        tap_ms: 260,
        blur: ROW,
        ..NOVICE
    },
    Skill {
        name: "Steady",
        summary: "Looks one piece ahead, and builds for quads",
        knows: Knows::Quads,
        pause_ms: 850,
        tap_ms: 200,
        previews: 1,
        nodes: 100,
        blur: ROW / 2,
    },
    Skill {
        name: "Keen",
        summary: "A quad after a quad, at a piece a second",
        knows: Knows::Quads,
        pause_ms: 620,
        tap_ms: 145,
        previews: 2,
        nodes: 1_000,
        blur: ROW / 8,
    },
    Skill {
        name: "Skilled",
        summary: "Knows tucks, T-spins and combos",
        knows: Knows::Spins,
        pause_ms: 500,
        tap_ms: 115,
        previews: 2,
        nodes: 300,
        blur: ROW / 8,
    },
    Skill {
        name: "Expert",
        summary: "Plans four pieces ahead, and wastes few",
        knows: Knows::Spins,
        pause_ms: 310,
        tap_ms: 75,
        previews: 4,
        nodes: 2_000,
        blur: 0,
    },
    Skill {
        name: "Master",
        summary: "Sees every preview, with a champion's hands",
        knows: Knows::Spins,
        pause_ms: 190,
        tap_ms: 45,
        previews: 6,
        nodes: 12_000,
        blur: 0,
    },
    Skill {
        name: "Machine",
        summary: "Faster than any hand",
        knows: Knows::Spins,
        pause_ms: 130,
        tap_ms: 10,
        previews: 6,
        nodes: 40_000,
        blur: 0,
    },
];

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; SKILLS.len()] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// Quick and clever, and yet slow enough to follow.
    pub const DEMO: Self = Self(5);

    /// The level with this [number](Self::number).
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    /// Its place among the levels, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// One word.
    pub fn name(self) -> &'static str {
        self.skill().name
    }

    /// One line on how it plays.
    pub fn summary(self) -> &'static str {
        self.skill().summary
    }

    /// The handling to start its game with. It can play with any other.
    pub fn handling(self) -> Handling {
        let (mut handling, tap_ms) = (Handling::default(), self.skill().tap_ms as u16);
        (handling.das, handling.arr, handling.drop_guard) = (tap_ms, tap_ms / 4, 0);
        handling.soft_drop = if tap_ms < 50 { SoftDrop::Instant } else { SoftDrop::Times(80) };
        handling
    }

    pub(crate) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0)]
    }

    pub(crate) fn style(self, rules: &Rules) -> Style {
        match self.skill().knows {
            Knows::Lines => Style::Tidy,
            Knows::Spins if rules.has_spins() && !rules.locks_on_touch() => Style::learned(),
            Knows::Quads | Knows::Spins => Style::Quads,
        }
    }
}
