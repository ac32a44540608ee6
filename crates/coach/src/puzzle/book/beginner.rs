//! One idea each.

use fourfall_engine::Spin;

use crate::puzzle::{Goal, Grade, Puzzle};

pub(super) const PUZZLES: &[Puzzle] = &[
    Puzzle {
        id: "wall-kick",
        title: "A kick off the wall",
        grade: Grade::Beginner,
        hint: "Lower the T, slide it to the wall and turn it clockwise. The turn kicks it into \
               the gap.",
        goal: Goal::Lines(1),
        rows: "XXX......./........../........../.XXXXXXXXX",
        queue: "T",
        solution: "sink left*3 cw drop",
    },
    Puzzle {
        id: "hook",
        title: "On the hook",
        grade: Grade::Beginner,
        hint: "Stand the L up, with its foot at the top.",
        goal: Goal::Lines(3),
        rows: "XXXXXX..XX/XXXXXXX.XX/XXXXXXX.XX/X.XXXXXXXX",
        queue: "L",
        solution: "ccw right*3 drop",
    },
    Puzzle {
        id: "tuck",
        title: "Under the ledge",
        grade: Grade::Beginner,
        hint: "A piece can still slide after it lands. Soft drop the first O, and then go left.",
        goal: Goal::Lines(2),
        rows: "XXXX....../XX....XXXX/XX....XXXX",
        queue: "OO",
        solution: "sink left*2 drop drop",
    },
    Puzzle {
        id: "first-quad",
        title: "A first quad",
        grade: Grade::Beginner,
        hint: "Keep the right column open for the I.",
        goal: Goal::Clears(&[(4, Spin::None)]),
        rows: "XXXXXXX.../XXXXXXX.../XXXXXXXXX./XXXXXXXXX.",
        queue: "OI",
        solution: "right*3 drop cw right*4 drop",
    },
    Puzzle {
        id: "save-the-i",
        title: "Save the I",
        grade: Grade::Beginner,
        hint: "The I has come too soon. Hold it.",
        goal: Goal::Clears(&[(4, Spin::None)]),
        rows: ".XXXXX..XX/.XXXXX..XX/.XXXXXXXXX/.XXXXXXXXX",
        queue: "IO",
        solution: "hold right*2 drop cw left*5 drop",
    },
    Puzzle {
        id: "first-t-spin",
        title: "A first T-spin",
        grade: Grade::Beginner,
        hint: "Point the T right, lower it into the slot, and turn it clockwise again.",
        goal: Goal::Clears(&[(2, Spin::Full)]),
        rows: "XXXX....../XXX...XXXX/XXXX.XXXXX",
        queue: "T",
        solution: "cw sink cw drop",
    },
    Puzzle {
        id: "clean-sweep",
        title: "A clean sweep",
        grade: Grade::Beginner,
        hint: "The second J is the first one upside down.",
        goal: Goal::PerfectClear,
        rows: "XXXX....XX/XXXX....XX",
        queue: "JJ",
        solution: "right drop right*2 cw*2 drop",
    },
    Puzzle {
        id: "first-combo",
        title: "Three in a row",
        grade: Grade::Beginner,
        hint: "Every piece must clear a line. None of them needs a turn.",
        goal: Goal::Combo(3),
        rows: "XXXXXXX.../XXXXXXX.../XXXXXXX.../XXXXXXXX..",
        queue: "OLS",
        solution: "right*4 drop right*4 drop right*4 drop",
    },
];
