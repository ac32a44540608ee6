//! Every stage, in order, and how one is found.

use fourfall_bot::{Level as BotLevel, Partner};
use fourfall_engine::{Piece, Sheet};

use crate::StarGoal::{
    AllClears, AtOnce, Attack, BeatRival, Chain, Combo, FirstToLines, FirstToScore, Garbage,
    LastSeconds, Level, Lines, NoSingles, Score, Spins, WithinPieces, WithinSeconds,
};
use crate::named_sheet::NamedSheet;
use crate::{Stage, StarGoal};

macro_rules! stage {
    ($id:literal, $emblem:ident, $goals:expr) => {
        stage!($id, $emblem, $goals, None)
    };
    ($id:literal, $emblem:ident, $goals:expr, $opponent:expr) => {
        Stage {
            id: $id,
            goals: $goals,
            opponent: $opponent,
            emblem: Piece::$emblem,
            sheet: NamedSheet::new(
                concat!("journey/", $id),
                include_str!(concat!("../stages/", $id, ".toml")),
            ),
        }
    };
}

const fn at_once(lines: u32, times: u32) -> StarGoal {
    AtOnce { lines, times }
}

const fn quads(times: u32) -> StarGoal {
    at_once(4, times)
}

/// The level counts from 1, and the speed is in pieces in 100 seconds.
const fn rival(level: usize, speed: u32) -> Option<Partner> {
    Some(Partner { level: BotLevel::ALL[level - 1], speed })
}

static STAGES: [Stage; 48] = [
    // First light
    stage!("sunrise", O, [Lines(10), WithinPieces(24), AllClears(2)]),
    stage!("keyholes", T, [Lines(14), at_once(3, 2), WithinPieces(22)]),
    stage!("pebbles", L, [Lines(12), at_once(2, 3), AllClears(1)]),
    stage!("four_at_once", I, [Lines(16), quads(2), quads(3)]),
    stage!("pastel", S, [Lines(7), at_once(2, 2), WithinPieces(22)]),
    stage!("hare", Z, [FirstToLines(10), at_once(2, 2), WithinSeconds(70)], rival(1, 25)),
    // Deep woods
    stage!("squirrel", I, [Lines(12), quads(1), quads(2)]),
    stage!("dig_in", J, [Garbage(8), WithinPieces(28), WithinPieces(18)]),
    stage!("hollow_trunk", L, [Lines(18), Combo(3), Combo(6)]),
    stage!("cascade", Z, [Lines(10), Chain(1), Score(20000)]),
    stage!("giants", O, [Lines(14), at_once(2, 3), quads(1)]),
    stage!("fox", S, [FirstToScore(3000), at_once(2, 3), quads(1)], rival(1, 25)),
    // Open sea
    stage!("rising_tide", J, [LastSeconds(75), Garbage(5), Garbage(10)]),
    stage!("sea_caves", O, [Lines(16), AllClears(1), WithinPieces(30)]),
    stage!("waves", S, [Lines(14), at_once(2, 4), WithinPieces(29)]),
    stage!("minimal", T, [Lines(16), quads(1), quads(3)]),
    stage!("horizon", I, [Lines(9), at_once(3, 1), WithinSeconds(70)]),
    stage!("shark", Z, [BeatRival, Attack(20), WithinSeconds(75)], rival(1, 30)),
    // Dunes
    stage!("pyramid", L, [Lines(12), Garbage(7), WithinPieces(31)]),
    stage!("twist", T, [Spins(6), WithinPieces(12), WithinSeconds(45)]),
    stage!("mirage", S, [Lines(16), at_once(3, 1), quads(3)]),
    stage!("roof", J, [Spins(3), WithinPieces(30), WithinPieces(18)]),
    stage!("mono", O, [Lines(12), at_once(2, 3), quads(1)]),
    stage!("sphinx", T, [BeatRival, Spins(2), Spins(4)], rival(2, 35)),
    // Night city
    stage!("arcade", I, [Score(1800), at_once(3, 1), WithinPieces(36)]),
    stage!("skyline", J, [Lines(20), Garbage(9), quads(3)]),
    stage!("rush_hour", Z, [Level(8), quads(2), WithinSeconds(75)]),
    stage!("back_alley", L, [Lines(24), Combo(5), Combo(10)]),
    stage!("power_cut", O, [Lines(20), at_once(3, 2), NoSingles]),
    stage!("cat", S, [BeatRival, Combo(4), WithinSeconds(75)], rival(2, 50)),
    // Snowfall
    stage!("fresh_snow", O, [AllClears(5), WithinPieces(42), WithinPieces(27)]),
    stage!("avalanche", Z, [Lines(32), at_once(4, 2), Chain(2)]),
    stage!("snowflakes", T, [Lines(18), at_once(3, 2), at_once(5, 1)]),
    stage!("black_ice", J, [Lines(20), quads(1), quads(3)]),
    stage!("descent", L, [Garbage(12), WithinPieces(50), WithinPieces(32)]),
    stage!("yeti", I, [BeatRival, quads(3), WithinSeconds(90)], rival(3, 40)),
    // Northern lights
    stage!("ribbons", I, [Score(7000), quads(5), NoSingles]),
    stage!("corkscrew", T, [Spins(4), WithinPieces(8), WithinSeconds(30)]),
    stage!("ghost_lights", S, [Lines(20), quads(1), quads(3)]),
    stage!("dancers", Z, [Spins(6), WithinPieces(55), WithinPieces(35)]),
    stage!("echo", J, [Lines(36), Attack(12), Garbage(12)]),
    stage!("wolf", L, [BeatRival, Spins(4), WithinSeconds(90)], rival(4, 45)),
    // Orbit
    stage!("weightless", O, [Score(5000), Spins(4), WithinPieces(28)]),
    stage!("asteroids", Z, [Lines(20), Garbage(6), WithinPieces(54)]),
    stage!("visitors", S, [Lines(28), quads(2), AllClears(1)]),
    stage!("countdown", I, [Lines(40), WithinSeconds(110), WithinSeconds(75)]),
    stage!("re_entry", J, [LastSeconds(120), Garbage(15), Lines(55)]),
    stage!("machine", T, [BeatRival, Spins(6), WithinSeconds(100)], rival(5, 60)),
];

impl Stage {
    pub const ALL: &'static [Self] = &STAGES;

    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    /// Its place in the journey, from 0.
    pub fn index(&self) -> usize {
        STAGES.iter().position(|stage| stage == self).expect("only this crate makes stages")
    }

    /// The stage whose sheet has this name, such as `journey/sunrise`.
    pub fn named(sheet_name: &str) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.sheet.name == sheet_name)
    }

    /// The stage whose name and rules the sheet has.
    pub fn of_sheet(sheet: &Sheet) -> Option<&'static Self> {
        Self::named(sheet.name()).filter(|stage| stage.sheet.has_rules_of(sheet))
    }
}
