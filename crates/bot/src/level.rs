//! How well the computer plays.

use std::cmp::Reverse;

use fourfall_engine::Rules;
use rand_xoshiro::rand_core::RngCore;

use crate::ROW;
use crate::move_search::Technique;
use crate::{Choice, Hold, MoveSearch, Placement, Position};

/// One of the computer's levels. A weaker one is slower, sees less and knows less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

pub(crate) struct Skill {
    id: &'static str,
    technique: Technique,
    /// Its usual speed, in pieces in 100 seconds.
    pub(crate) speed: u32,
    /// The rows of attack in 100 pieces, under the standard rules and the league's. `tune pace`
    /// measures them.
    pub(crate) attack: [u32; 2],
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
    speed: 45,
    attack: [4, 4],
    previews: 0,
    max_nodes: 0,
    value_noise: 5 * ROW / 2,
};

const SKILLS: [Skill; 8] = [
    NOVICE,
    Skill { id: "Casual", speed: 60, attack: [6, 6], value_noise: ROW, ..NOVICE },
    Skill {
        id: "Steady",
        technique: Technique::Quads,
        speed: 80,
        attack: [28, 28],
        previews: 1,
        max_nodes: 100,
        value_noise: ROW / 2,
    },
    Skill {
        id: "Keen",
        technique: Technique::Quads,
        speed: 120,
        attack: [30, 30],
        previews: 2,
        max_nodes: 1_000,
        value_noise: ROW / 8,
    },
    Skill {
        id: "Skilled",
        technique: Technique::Spins,
        speed: 160,
        attack: [53, 70],
        previews: 2,
        max_nodes: 300,
        value_noise: ROW / 8,
    },
    Skill {
        id: "Expert",
        technique: Technique::Spins,
        speed: 200,
        attack: [70, 91],
        previews: 4,
        max_nodes: 2_000,
        value_noise: 0,
    },
    Skill {
        id: "Master",
        technique: Technique::Spins,
        speed: 300,
        attack: [84, 97],
        previews: 6,
        max_nodes: 12_000,
        value_noise: 0,
    },
    Skill {
        id: "Machine",
        technique: Technique::Spins,
        speed: 600,
        attack: [89, 109],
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

    /// Where it would place the piece under modern rules, with no clock and no keys.
    pub fn choose(self, position: &Position, noise: &mut impl RngCore) -> Option<Placement> {
        let mut position = position.clone();
        self.narrow(&mut position);
        let Skill { technique, max_nodes: nodes, .. } = *self.skill();
        let mut choices = MoveSearch { position, technique, nodes }.run();
        self.rank(&mut choices, noise);
        choices.first().map(|choice| choice.placement)
    }

    /// Takes away what it does not use.
    pub(crate) fn narrow(self, position: &mut Position) {
        let skill = self.skill();
        position.shorten(skill.previews);
        if skill.previews == 0 {
            position.hold = Hold::Never;
        }
        // Only the levels that make no mistakes use half turns.
        position.moves.half_turns &= skill.value_noise == 0;
    }

    /// Sorts the choices as it sees them, best first.
    pub(crate) fn rank(self, choices: &mut [Choice], noise: &mut impl RngCore) {
        for choice in choices.iter_mut() {
            choice.value +=
                noise.next_u64().checked_rem(self.skill().value_noise as u64).unwrap_or(0) as i32;
        }
        choices.sort_by_key(|choice| Reverse((choice.depth, choice.value)));
    }

    pub(crate) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0)]
    }

    pub(crate) fn technique(self, rules: &Rules) -> Technique {
        match self.skill().technique {
            Technique::Spins if !rules.has_spins() || rules.locks_on_touch() => Technique::Quads,
            technique => technique,
        }
    }
}
