use super::*;
use crate::{Mode, Tile, shapes};

/// The states from and to, and then the kicks for J, L, S, T and Z, for I, and for I in SRS+.
const TABLE: &str = "
0R | (-1,0) (-1,1) (0,-2) (-1,-2) | (-2,0) (1,0) (-2,-1) (1,2) | (1,0) (-2,0) (-2,-1) (1,2)
R0 | (1,0) (1,-1) (0,2) (1,2) | (2,0) (-1,0) (2,1) (-1,-2) | (-1,0) (2,0) (-1,-2) (2,1)
R2 | (1,0) (1,-1) (0,2) (1,2) | (-1,0) (2,0) (-1,2) (2,-1) | (-1,0) (2,0) (-1,2) (2,-1)
2R | (-1,0) (-1,1) (0,-2) (-1,-2) | (1,0) (-2,0) (1,-2) (-2,1) | (-2,0) (1,0) (-2,1) (1,-2)
2L | (1,0) (1,1) (0,-2) (1,-2) | (2,0) (-1,0) (2,1) (-1,-2) | (2,0) (-1,0) (2,1) (-1,-2)
L2 | (-1,0) (-1,-1) (0,2) (-1,2) | (-2,0) (1,0) (-2,-1) (1,2) | (1,0) (-2,0) (1,2) (-2,-1)
L0 | (-1,0) (-1,-1) (0,2) (-1,2) | (1,0) (-2,0) (1,-2) (-2,1) | (1,0) (-2,0) (1,-2) (-2,1)
0L | (1,0) (1,1) (0,-2) (1,-2) | (-1,0) (2,0) (-1,2) (2,-1) | (-1,0) (2,0) (2,-1) (-1,2)
02 | (0,1) (1,1) (-1,1) (1,0) (-1,0) | (0,1) | (0,1)
20 | (0,-1) (-1,-1) (1,-1) (-1,0) (1,0) | (0,-1) | (0,-1)
RL | (1,0) (1,2) (1,1) (0,2) (0,1) | (1,0) | (1,0)
LR | (-1,0) (-1,2) (-1,1) (0,2) (0,1) | (-1,0) | (-1,0)";

fn parse(offset: &str) -> Offset {
    let (x, y) = offset.trim_matches(['(', ')']).split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

/// A board that is solid but for the piece at each of `open`.
fn solid_except(cells: Cells, open: &[Offset]) -> Board {
    let mut board = Mode::MARATHON.rules().empty_board();
    for (x, y) in (0..10).flat_map(|x| (0..40).map(move |y| (x, y))) {
        if !open.iter().any(|&(dx, dy)| cells.contains(&(x - dx, y - dy))) {
            board.place(Tile { piece: Piece::O, tint: 0 }, &Cells::NONE.with(x, y));
        }
    }
    board
}

fn check(kicks: Kicks, piece: Piece, states: &str, offsets: &str) {
    let [state, next] = [0, 1].map(|i| "0R2L".find(&states[i..=i]).unwrap());
    let turn = [Turn::Clockwise, Turn::Half, Turn::CounterClockwise][(next + 3 - state) % 4];
    let [before, after] =
        [state, next].map(|s| shapes::STANDARD[piece as usize].states[s].moved(3, 12));
    let attempt = Attempt { piece, state, turn, before, after, box_left: 3, scale: 1 };
    let tries: Vec<_> = format!("(0,0) {offsets}").split(' ').map(parse).collect();
    let nearby = || (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
    for (one, other) in nearby().flat_map(|one| tries.iter().map(move |&other| (one, other))) {
        for board in [solid_except(after, &[one]), solid_except(after, &[one, other])] {
            let first = tries.iter().copied().find(|&(dx, dy)| board.fits(&after, dx, dy));
            assert_eq!(kicks.find(&board, &attempt), first, "{kicks:?} {piece} {states}");
        }
    }
}

#[test]
fn a_turn_takes_the_first_offset_of_its_list_that_fits_and_no_other() {
    for line in TABLE.trim().lines() {
        let [states, most, i, i_plus] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!() };
        for piece in [Piece::J, Piece::L, Piece::S, Piece::T, Piece::Z] {
            check(Kicks::Srs, piece, states, most);
            check(Kicks::SrsPlus, piece, states, most);
        }
        check(Kicks::Srs, Piece::I, states, i);
        check(Kicks::SrsPlus, Piece::I, states, i_plus);
    }
}
