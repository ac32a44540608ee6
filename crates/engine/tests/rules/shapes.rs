//! Every state of every tetromino, in each mode that has a table of its own.

use fourfall_engine::Mode;

use crate::mode;

/// Hex indices into a 4×4 box, clockwise from the spawn state.
const STATES: &str = "
    marathon I 4567 26ae 89ab 159d
    marathon O 1256
    marathon T 1456 1569 4569 1459
    marathon S 1245 156a 5689 0459
    marathon Z 0156 2569 459a 1458
    marathon J 0456 1259 456a 1589
    marathon L 2456 159a 4568 0159
    cascade I 159d 4567 26ae 89ab
    cascade O 569a
    cascade T 589a 1569 567a 69ae
    cascade S 5689 156a 679a 59ae
    cascade Z 459a 2569 56ab 69ad
    cascade J 6ade 489a 1259 567b
    cascade L 59de 4568 126a 79ab
    arcade I 159d 89ab 26ae 89ab
    arcade O 569a
    arcade T 69ab 6abe 9abe 69ae
    arcade S 5689 0459
    arcade Z 459a 2569
    arcade J 269a 1567 236a 567b
    arcade L 159a 4568 0159 2456
    mono I 4567 26ae 89ab 159d
    mono O 569a
    mono T 1456 1569 4569 1459
    mono S 1245 156a 5689 0459
    mono Z 0156 2569 459a 1458
    mono J 0456 1259 456a 1589
    mono L 2456 159a 4568 0159
    pastel O 1256
    pastel T 1456 1569 4569 1459
    pastel S 5689 0459 1245 156a
    pastel Z 459a 1458 0156 2569
    pastel J 0456 1259 456a 1589
    pastel L 2456 159a 4568 0159
    retro T 4569 1459 1456 1569
    retro J 456a 1589 0456 1259
    retro L 4568 0159 2456 159a
    retro S 5689 156a
    retro Z 459a 2569
    retro O 4589
    retro I 89ab 26ae
    grade T 4569 1459 589a 1569
    grade J 456a 1589 489a 1259
    grade L 4568 0159 689a 159a
    grade S 5689 0459
    grade Z 459a 2569
    grade O 569a
    grade I 4567 26ae";

fn cells(state: &str) -> Vec<(i8, i8)> {
    let index = |digit: char| digit.to_digit(16).unwrap() as i8;
    let mut cells: Vec<_> = state.chars().map(index).map(|at| (at % 4, -(at / 4))).collect();
    cells.sort();
    cells
}

#[test]
fn in_the_open_a_piece_turns_through_its_states_within_its_box() {
    for line in STATES.trim().lines() {
        let [name, piece, states @ ..] = &Vec::from_iter(line.split_whitespace())[..] else {
            panic!()
        };
        let of: Mode = name.parse().unwrap();
        let mut play = mode(of, piece).play("down 50ms down 50ms down 50ms");
        let (at, first) = (play.cells()[0], cells(states[0])[0]);
        let in_the_box = |(x, y): (i8, i8)| (x + at.0 - first.0, y + at.1 - first.1);
        for turns in 0..4 {
            let state = if of == Mode::MONO { 4 - turns } else { turns } % states.len();
            let expected = Vec::from_iter(cells(states[state]).into_iter().map(in_the_box));
            assert_eq!(play.cells(), expected, "{line}: after {turns} turns");
            play = play.then("cw 20ms");
        }
    }
}
