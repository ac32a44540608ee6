//! Puzzles that need a deep kick, or a plan for a few pieces.

use crate::puzzle::definition::{Difficulty, Puzzle};
use crate::puzzle::goal::{ClearKind, PuzzleGoal};

pub(super) const PUZZLES: &[Puzzle] = &[
    Puzzle {
        id: "l-keyhole",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Lines(2),
        rows: "XXXXX.XXXX/XXX...XXXX",
        queue: "L",
        solution: "right ccw sink cw drop",
    },
    Puzzle {
        id: "i-twist",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Lines(1),
        rows: "XXXX..XXXX/XXXX..XXXX/XXXX....XX",
        queue: "I",
        solution: "ccw sink cw drop",
    },
    Puzzle {
        id: "t-spin-triple",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_TRIPLE),
        rows: "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX",
        queue: "T",
        solution: "sink left*2 cw drop",
    },
    Puzzle {
        id: "l-triple",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Lines(3),
        rows: "XXXX....../XXX......./XXX.XXXXXX/XXX.XXXXXX/XXX..XXXXX",
        queue: "L",
        solution: "right sink left cw drop",
    },
    Puzzle {
        id: "z-triple",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Lines(3),
        rows: ".....XX.../......X.../XXXXX.XXXX/XXXX..XXXX/XXXX.XXXXX",
        queue: "Z",
        solution: "left sink right ccw drop",
    },
    Puzzle {
        id: "triple-roof",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_TRIPLE),
        rows: ".........X/XXXXXXXX.X/XXXXXXX..X/XXXXXXXX.X",
        queue: "OT",
        solution: "right*4 drop sink right*3 ccw drop",
    },
    Puzzle {
        id: "back-to-back",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::TwoClears(ClearKind::T_SPIN_DOUBLE, ClearKind::QUAD),
        rows: "XX......../X...XXXXXX/XX.XXXXXXX/XX.XXXXXXX/XX.XXXXXXX/XX.XXXXXXX/XX.XXXXXXX",
        queue: "IT",
        solution: "hold left*2 cw sink cw drop cw left*3 drop",
    },
    Puzzle {
        id: "patient-t",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Clear(ClearKind::T_SPIN_DOUBLE),
        rows: "XXXX....../XXXXX.XXXX",
        queue: "TIL",
        solution: "hold left*2 drop right*4 drop right cw sink cw drop",
    },
    Puzzle {
        id: "four-wide",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::Combo(5),
        rows: "XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXXXX..XXX/XXXX.XXXXX",
        queue: "IJLSO",
        solution: "drop right*2 ccw drop cw*2 drop right drop left drop",
    },
    Puzzle {
        id: "three-to-go",
        difficulty: Difficulty::Medium,
        goal: PuzzleGoal::PerfectClear,
        rows: "XXXXX....X/XXXXX...XX/XXXXX..XXX/XXXXX...XX",
        queue: "ITS",
        solution: "cw drop right*2 cw drop right*2 cw sink cw drop",
    },
];
