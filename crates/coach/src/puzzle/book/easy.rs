//! Puzzles that need one spin, or one piece to prepare it.

use crate::puzzle::definition::{Difficulty, Puzzle};
use crate::puzzle::goal::{ClearKind, PuzzleGoal};

pub(super) const PUZZLES: &[Puzzle] = &[
    Puzzle {
        id: "t-spin-single",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_SINGLE),
        rows: ".......XXX/XXXXX...XX/X.XXXX.XXX",
        queue: "T",
        solution: "right*2 ccw sink ccw drop",
    },
    Puzzle {
        id: "mini",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Clear(ClearKind::MINI_T_SPIN_SINGLE),
        rows: "....XXXXXX/.XXXXXXXXX",
        queue: "T",
        solution: "left*3 sink cw drop",
    },
    Puzzle {
        id: "s-twist",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Lines(2),
        rows: "XXXXX..XXX/XXXX..XXXX",
        queue: "S",
        solution: "cw sink cw drop",
    },
    Puzzle {
        id: "z-twist",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Lines(2),
        rows: "XX..XXXXXX/XXX..XXXXX",
        queue: "Z",
        solution: "ccw sink ccw drop",
    },
    Puzzle {
        id: "j-twist",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Lines(2),
        rows: "XXX..XXXXX/XXX...XXXX/XXXXX.XXXX",
        queue: "J",
        solution: "left cw sink cw drop",
    },
    Puzzle {
        id: "raise-the-roof",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_DOUBLE),
        rows: "XXX...XXXX/XXXX.XXXXX",
        queue: "OT",
        solution: "left*2 drop cw sink cw drop",
    },
    Puzzle {
        id: "one-piece-slot",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_DOUBLE),
        rows: "XX.....XXX/XXXXX.XXXX",
        queue: "ST",
        solution: "left drop right cw sink cw drop",
    },
    Puzzle {
        id: "spadework",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::Lines(4),
        rows: "XXX....XXX/XXXX.XXXXX/XXXXX.XXXX/XXXXX.XXXX",
        queue: "SJ",
        solution: "ccw drop right cw drop",
    },
    Puzzle {
        id: "two-row-sweep",
        difficulty: Difficulty::Easy,
        goal: PuzzleGoal::PerfectClear,
        rows: "XXXX....../XXXX......",
        queue: "JIL",
        solution: "right drop right*2 drop ccw right*5 sink cw drop",
    },
];
