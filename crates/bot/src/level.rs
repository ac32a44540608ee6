//! How well the computer plays.

use fourfall_engine::{Handling, Rules, SoftDrop};

use crate::{Position, ROW, Style};

/// One of the computer's levels. A weaker one is slower, sees less and knows less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy, PartialEq)]
enum Technique {
    Lines,
    Quads,
    Spins,
}

pub(crate) struct Skill {
    id: &'static str,
    technique: Technique,
    /// The usual time from a spawn to the first key.
    pub(crate) pause_ms: u64,
    /// The usual time from one key to the next.
    pub(crate) tap_ms: u64,
    /// Without a preview, it does not use hold either.
    pub(crate) previews: usize,
    /// The most search for one piece.
    pub(crate) max_nodes: u32,
    /// A random amount below this is added to the value of each choice, so that it makes mistakes.
    pub(crate) value_noise: i32,
}

const NOVICE: Skill = Skill {
    id: "Novice",
    technique: Technique::Lines,
    pause_ms: 1_900,
    tap_ms: 360,
    previews: 0,
    max_nodes: 0,
    value_noise: 5 * ROW / 2,
};

const SKILLS: [Skill; 8] = [
    NOVICE,
    Skill { id: "Casual", pause_ms: 1_250, tap_ms: 260, value_noise: ROW, ..NOVICE },
    Skill {
        id: "Steady",
        technique: Technique::Quads,
        pause_ms: 850,
        tap_ms: 200,
        previews: 1,
        max_nodes: 100,
        value_noise: ROW / 2,
    },
    Skill {
        id: "Keen",
        technique: Technique::Quads,
        pause_ms: 620,
        tap_ms: 145,
        previews: 2,
        max_nodes: 1_000,
        value_noise: ROW / 8,
    },
    Skill {
        id: "Skilled",
        technique: Technique::Spins,
        pause_ms: 500,
        tap_ms: 115,
        previews: 2,
        max_nodes: 300,
        value_noise: ROW / 8,
    },
    Skill {
        id: "Expert",
        technique: Technique::Spins,
        pause_ms: 310,
        tap_ms: 75,
        previews: 4,
        max_nodes: 2_000,
        value_noise: 0,
    },
    Skill {
        id: "Master",
        technique: Technique::Spins,
        pause_ms: 190,
        tap_ms: 45,
        previews: 6,
        max_nodes: 12_000,
        value_noise: 0,
    },
    Skill {
        id: "Machine",
        technique: Technique::Spins,
        pause_ms: 130,
        tap_ms: 10,
        previews: 6,
        max_nodes: 40_000,
        value_noise: 0,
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

    /// What it is called in `choices.toml` and on the command line. It never changes.
    pub fn id(self) -> &'static str {
        self.skill().id
    }

    /// The handling to start its game with. It can play with any other.
    pub fn handling(self) -> Handling {
        let tap_ms = self.skill().tap_ms as u16;
        let mut handling = Handling::default();
        handling.das = tap_ms;
        handling.arr = tap_ms / 4;
        handling.drop_guard = 0;
        handling.soft_drop = if tap_ms < 50 { SoftDrop::Instant } else { SoftDrop::Times(80) };
        handling
    }

    pub(crate) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0)]
    }

    pub(crate) fn style(self, rules: &Rules, position: &Position) -> Style {
        match self.skill().technique {
            Technique::Lines => Style::Tidy,
            Technique::Spins if rules.has_spins() && !rules.locks_on_touch() => {
                Style::learned(position)
            }
            Technique::Quads | Technique::Spins => Style::Quads,
        }
    }
}
