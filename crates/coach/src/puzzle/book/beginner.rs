//! Puzzles with one idea each.

use crate::puzzle::definition::{Difficulty, Puzzle};
use crate::puzzle::goal::{ClearKind, PuzzleGoal};

pub(super) const PUZZLES: &[Puzzle] = &[
    Puzzle {
        id: "wall-kick",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Lines(1),
        rows: "XXX......./........../........../.XXXXXXXXX",
        queue: "T",
        solution: "sink left*3 cw drop",
    },
    Puzzle {
        id: "hook",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Lines(3),
        rows: "XXXXXX..XX/XXXXXXX.XX/XXXXXXX.XX/X.XXXXXXXX",
        queue: "L",
        solution: "ccw right*3 drop",
    },
    Puzzle {
        id: "tuck",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Lines(2),
        rows: "XXXX....../XX....XXXX/XX....XXXX",
        queue: "OO",
        solution: "sink left*2 drop drop",
    },
    Puzzle {
        id: "first-quad",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Clear(ClearKind::QUAD),
        rows: "XXXXXXX.../XXXXXXX.../XXXXXXXXX./XXXXXXXXX.",
        queue: "OI",
        solution: "right*3 drop cw right*4 drop",
    },
    Puzzle {
        id: "save-the-i",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Clear(ClearKind::QUAD),
        rows: ".XXXXX..XX/.XXXXX..XX/.XXXXXXXXX/.XXXXXXXXX",
        queue: "IO",
        solution: "hold right*2 drop cw left*5 drop",
    },
    Puzzle {
        id: "first-t-spin",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_DOUBLE),
        rows: "XXXX....../XXX...XXXX/XXXX.XXXXX",
        queue: "T",
        solution: "cw sink cw drop",
    },
    Puzzle {
        id: "clean-sweep",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::PerfectClear,
        rows: "XXXX....XX/XXXX....XX",
        queue: "JJ",
        solution: "right drop right*2 cw*2 drop",
    },
    Puzzle {
        id: "first-combo",
        difficulty: Difficulty::Beginner,
        goal: PuzzleGoal::Combo(3),
        rows: "XXXXXXX.../XXXXXXX.../XXXXXXX.../XXXXXXXX..",
        queue: "OLS",
        solution: "right*4 drop right*4 drop right*4 drop",
    },
];
