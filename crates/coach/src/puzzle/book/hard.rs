//! Puzzles with several pieces, and one way to place them.

use crate::puzzle::definition::{Difficulty, Puzzle};
use crate::puzzle::goal::{ClearKind, PuzzleGoal};

pub(super) const PUZZLES: &[Puzzle] = &[
    Puzzle {
        id: "double-then-triple",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::TwoClears(ClearKind::T_SPIN_DOUBLE, ClearKind::T_SPIN_TRIPLE),
        rows: "..XX....../...X....../XX.XXXXXXX/X..XXXXXXX/X...XXXXXX/XX.XXXXXXX/XX.XXXXXXX",
        queue: "TT",
        solution: "cw left*4 sink ccw*2 sink ccw drop cw left*4 sink ccw*2 drop",
    },
    Puzzle {
        id: "triple-then-double",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::TwoClears(ClearKind::T_SPIN_TRIPLE, ClearKind::T_SPIN_DOUBLE),
        rows: "XXX......./XX......XX/XX.XXXXXXX/XX..XXXXXX/XX.XXXXXXX/XXX.XXXXXX",
        queue: "TLT",
        solution: "sink left cw drop right*2 drop left cw sink cw drop",
    },
    Puzzle {
        id: "from-scratch",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_DOUBLE),
        rows: "X......XXX/XX....XXXX",
        queue: "JIZT",
        solution: "left drop left*3 ccw drop ccw drop right cw sink cw drop",
    },
    Puzzle {
        id: "narrow-the-slot",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_TRIPLE),
        rows: "......XXXX/.......XXX/XX.....XXX/XXXX...XXX/XXXXXX.XXX",
        queue: "LTT",
        solution: "left*2 ccw drop cw*2 drop sink right ccw drop",
    },
    Puzzle {
        id: "seven-in-a-row",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::Combo(7),
        rows: "XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXXX...XXX/XXXXX..XXX",
        queue: "TSJZIOL",
        solution: "right cw*2 drop hold right cw*2 drop ccw drop drop right drop cw*2 drop right cw drop",
    },
    Puzzle {
        id: "four-to-go",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::PerfectClear,
        rows: "XX.....XXX/XXX....XXX/XXXX...XXX/XXX....XXX",
        queue: "LOIZ",
        solution: "hold right drop drop hold right cw*2 drop ccw sink ccw drop",
    },
    Puzzle {
        id: "five-to-go",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::PerfectClear,
        rows: "XXXX....../XXXXX...../XXXXXX..../XXXXX.....",
        queue: "ILZOT",
        solution: "cw right*4 drop right*3 drop right*2 drop right*3 drop right cw*2 drop",
    },
    Puzzle {
        id: "six-to-go",
        difficulty: Difficulty::Hard,
        goal: PuzzleGoal::PerfectClear,
        rows: "XXX......./XXXX....../XXXXX...../XXXX......",
        queue: "JSZIOT",
        solution: "right*4 drop cw sink cw drop drop right*3 drop right*4 drop right*2 cw*2 drop",
    },
];
