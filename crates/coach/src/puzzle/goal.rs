//! What a puzzle asks for, and how an attempt can fall short of it.

use fourfall_engine::{Clear, Spin};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClearKind {
    pub lines: u32,
    pub spin: Spin,
}

impl ClearKind {
    pub const QUAD: Self = Self { lines: 4, spin: Spin::None };
    pub const MINI_T_SPIN_SINGLE: Self = Self { lines: 1, spin: Spin::Mini };
    pub const T_SPIN_SINGLE: Self = Self { lines: 1, spin: Spin::Full };
    pub const T_SPIN_DOUBLE: Self = Self { lines: 2, spin: Spin::Full };
    pub const T_SPIN_TRIPLE: Self = Self { lines: 3, spin: Spin::Full };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleGoal {
    /// This many lines in all.
    Lines(u32),
    Clear(ClearKind),
    /// Both of these, in either order.
    TwoClears(ClearKind, ClearKind),
    /// This many pieces in a row that each clear a line.
    Combo(u32),
    PerfectClear,
    /// This many rows of garbage.
    Dig(u32),
    /// A stack of no more than this many rows.
    Height(u32),
}

/// Why an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    ToppedOut,
    NoLines,
    TooFewLines {
        cleared: u32,
        wanted: u32,
    },
    /// Both are counted in pieces.
    ComboTooShort {
        longest: u32,
        wanted: u32,
    },
    NoPerfectClear,
    /// There are pieces left, but they cannot empty the well.
    PerfectClearLost,
    TooLittleDug {
        dug: u32,
        wanted: u32,
    },
    TooHigh {
        height: u32,
        wanted: u32,
    },
    /// `made` is the last clear that the goal did not ask for.
    WrongClear {
        made: ClearKind,
        wanted: ClearKind,
    },
    MissingClear {
        wanted: ClearKind,
    },
}

impl PuzzleGoal {
    /// Whether these clears, which left a stack of this height, meet the goal and, if not, what
    /// they lack.
    pub fn check(self, clears: &[Clear], height: u32) -> Result<(), Failure> {
        let cleared = clears.iter().map(|clear| clear.lines).sum();
        let dug = clears.iter().map(|clear| clear.garbage_lines).sum();
        let longest = longest_combo(clears);
        match self {
            Self::Lines(_) | Self::Combo(_) if cleared == 0 => Err(Failure::NoLines),
            Self::Lines(wanted) if cleared < wanted => {
                Err(Failure::TooFewLines { cleared, wanted })
            }
            Self::Combo(wanted) if longest < wanted => {
                Err(Failure::ComboTooShort { longest, wanted })
            }
            Self::PerfectClear if !clears.iter().any(|clear| clear.emptied) => {
                Err(Failure::NoPerfectClear)
            }
            Self::Dig(wanted) if dug < wanted => Err(Failure::TooLittleDug { dug, wanted }),
            Self::Height(wanted) if height > wanted => Err(Failure::TooHigh { height, wanted }),
            Self::Lines(_)
            | Self::Combo(_)
            | Self::PerfectClear
            | Self::Dig(_)
            | Self::Height(_) => Ok(()),
            Self::Clear(kind) => check_kinds(&[kind], clears),
            Self::TwoClears(first, second) => check_kinds(&[first, second], clears),
        }
    }
}

/// In pieces. The engine's combo counts from 0.
fn longest_combo(clears: &[Clear]) -> u32 {
    clears.iter().filter(|clear| clear.lines > 0).map(|clear| clear.combo + 1).max().unwrap_or(0)
}

fn check_kinds(wanted_kinds: &[ClearKind], clears: &[Clear]) -> Result<(), Failure> {
    let mut unmatched: Vec<_> =
        clears.iter().map(|clear| ClearKind { lines: clear.lines, spin: clear.spin }).collect();
    let mut missing = Vec::new();
    for wanted in wanted_kinds {
        if let Some(index) = unmatched.iter().position(|made| made == wanted) {
            unmatched.remove(index);
        } else {
            missing.push(*wanted);
        }
    }
    match (missing.first(), unmatched.last()) {
        (None, _) => Ok(()),
        (Some(&wanted), Some(&made)) => Err(Failure::WrongClear { made, wanted }),
        (Some(&wanted), None) => Err(Failure::MissingClear { wanted }),
    }
}
