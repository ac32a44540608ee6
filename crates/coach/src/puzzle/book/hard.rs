//! Several pieces, and one way to place them.

use fourfall_engine::Spin;

use crate::puzzle::{Goal, Grade, Puzzle};

pub(super) const PUZZLES: &[Puzzle] = &[
    Puzzle {
        id: "double-then-triple",
        title: "Double, then triple",
        grade: Grade::Hard,
        hint: "Go down the left wall pointing right, and keep turning counter-clockwise. The \
               first T can sink once more.",
        goal: Goal::Clears(&[(2, Spin::Full), (3, Spin::Full)]),
        rows: "..XX....../...X....../XX.XXXXXXX/X..XXXXXXX/X...XXXXXX/XX.XXXXXXX/XX.XXXXXXX",
        queue: "TT",
        solution: "cw left*4 sink ccw*2 sink ccw drop cw left*4 sink ccw*2 drop",
    },
    Puzzle {
        id: "triple-then-double",
        title: "Triple, then double",
        grade: Grade::Hard,
        hint: "The triple's roof is the double's too. Between them, the L fills the row.",
        goal: Goal::Clears(&[(3, Spin::Full), (2, Spin::Full)]),
        rows: "XXX......./XX......XX/XX.XXXXXXX/XX..XXXXXX/XX.XXXXXXX/XXX.XXXXXX",
        queue: "TLT",
        solution: "sink left cw drop right*2 drop left cw sink cw drop",
    },
    Puzzle {
        id: "from-scratch",
        title: "From scratch",
        grade: Grade::Hard,
        hint: "The T will point down column 6. Stand the Z on the J as its roof.",
        goal: Goal::Clears(&[(2, Spin::Full)]),
        rows: "X......XXX/XX....XXXX",
        queue: "JIZT",
        solution: "left drop left*3 ccw drop ccw drop right cw sink cw drop",
    },
    Puzzle {
        id: "narrow-the-slot",
        title: "Narrow the slot",
        grade: Grade::Hard,
        hint: "Spend the first T pointing down, and leave the second room to slide in.",
        goal: Goal::Clears(&[(3, Spin::Full)]),
        rows: "......XXXX/.......XXX/XX.....XXX/XXXX...XXX/XXXXXX.XXX",
        queue: "LTT",
        solution: "left*2 ccw drop cw*2 drop sink right ccw drop",
    },
    Puzzle {
        id: "seven-in-a-row",
        title: "Seven in a row",
        grade: Grade::Hard,
        hint: "Start with the T pointing down, and keep the S in hold until the end.",
        goal: Goal::Combo(7),
        rows: "XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXXX...XXX/XXXXX..XXX",
        queue: "TSJZIOL",
        solution: "right cw*2 drop hold right cw*2 drop ccw drop drop right drop cw*2 drop right cw drop",
    },
    Puzzle {
        id: "four-to-go",
        title: "Four to go",
        grade: Grade::Hard,
        hint: "Hold the L, and begin with the O in the corner. The Z comes last.",
        goal: Goal::PerfectClear,
        rows: "XX.....XXX/XXX....XXX/XXXX...XXX/XXX....XXX",
        queue: "LOIZ",
        solution: "hold right drop drop hold right cw*2 drop ccw sink ccw drop",
    },
    Puzzle {
        id: "five-to-go",
        title: "Five to go",
        grade: Grade::Hard,
        hint: "Stand the I at the wall, and lay the L beside it.",
        goal: Goal::PerfectClear,
        rows: "XXXX....../XXXXX...../XXXXXX..../XXXXX.....",
        queue: "ILZOT",
        solution: "cw right*4 drop right*3 drop right*2 drop right*3 drop right cw*2 drop",
    },
    Puzzle {
        id: "six-to-go",
        title: "Six to go",
        grade: Grade::Hard,
        hint: "Lay the J in the corner, and twist the S in beside it.",
        goal: Goal::PerfectClear,
        rows: "XXX......./XXXX....../XXXXX...../XXXX......",
        queue: "JSZIOT",
        solution: "right*4 drop cw sink cw drop drop right*3 drop right*4 drop right*2 cw*2 drop",
    },
];
