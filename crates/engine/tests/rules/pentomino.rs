use std::collections::BTreeSet;

use fourfall_engine::{Mode, Spin};

use crate::{mode, rows};

type Shape = BTreeSet<(i8, i8)>;

const MIRRORS: [(&str, &str); 6] =
    [("Z", "S"), ("J", "L"), ("F", "E"), ("N", "H"), ("P", "Q"), ("Y", "R")];

fn at_origin(cells: &[(i8, i8)]) -> Shape {
    let x = cells.iter().map(|cell| cell.0).min().unwrap();
    let y = cells.iter().map(|cell| cell.1).min().unwrap();
    cells.iter().map(|cell| (cell.0 - x, cell.1 - y)).collect()
}

fn mirrored(cells: &[(i8, i8)]) -> Vec<(i8, i8)> {
    cells.iter().map(|&(x, y)| (11 - x, y)).collect::<Shape>().into_iter().collect()
}

#[test]
fn the_pieces_and_their_turns_are_all_63_fixed_pentominoes() {
    let mut grown = BTreeSet::from([Shape::from([(0, 0)])]);
    for size in 2..=5 {
        let bigger = grown.iter().flat_map(|shape| {
            let around =
                shape.iter().flat_map(|&(x, y)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            around.map(|cell| at_origin(&shape.iter().copied().chain([cell]).collect::<Vec<_>>()))
        });
        grown = bigger.filter(|shape| shape.len() == size).collect();
    }
    assert_eq!(grown.len(), 63);

    let pieces = Mode::PENTOMINO.rules().pieces();
    assert_eq!(pieces.len(), 18);
    let states = pieces.iter().flat_map(|piece| {
        let table = mode(Mode::PENTOMINO, &piece.to_string());
        (0..4).map(move |turns| at_origin(&table.play(&format!("cw*{turns}")).cells()))
    });
    assert_eq!(states.collect::<BTreeSet<_>>(), grown);
}

#[test]
fn every_piece_spawns_centred_with_a_cell_in_the_top_visible_row() {
    for piece in Mode::PENTOMINO.rules().pieces() {
        let play = mode(Mode::PENTOMINO, &piece.to_string()).play("");
        let (left, right) = (play.x(), play.cells()[4].0);
        assert!((left - (11 - right)).abs() <= 1, "{piece}");
        assert_eq!(play.y(), 23, "{piece}");
    }
}

#[test]
fn a_mirrored_piece_board_and_script_give_the_mirrored_game() {
    let board = "X..........X/XX...X.....X/XX..XX..X.XX/XXX.XXX.XXX.";
    let flipped: Vec<String> = board.split('/').map(|row| row.chars().rev().collect()).collect();
    let turns = [("cw", "ccw"), ("ccw", "cw"), ("flip", "flip")];
    let mut kicks = 0;
    for (piece, twin) in MIRRORS {
        let table = mode(Mode::PENTOMINO, piece).board(board);
        let mirror = mode(Mode::PENTOMINO, twin).board(&flipped.join("/"));
        for (column, quarters) in (0..11).flat_map(|x| (0..4).map(move |turns| (x, turns))) {
            for (turn, opposite) in turns {
                let play = table.play(&format!("cw*{quarters} left*9 right*{column} down*30"));
                let seen = mirror.play(&format!("ccw*{quarters} right*9 left*{column} down*30"));
                let (y, play) = (play.y(), play.then(turn));
                kicks += u32::from(play.y() != y);
                assert_eq!(mirrored(&play.cells()), seen.then(opposite).cells(), "{piece} {turn}");
            }
        }
    }
    assert!(kicks > 100);
}

#[test]
fn every_piece_can_turn_against_either_wall() {
    for piece in Mode::PENTOMINO.rules().pieces() {
        for wall in ["left", "right"] {
            for (quarters, turn) in (0..4).flat_map(|n| ["cw", "ccw", "flip"].map(|turn| (n, turn)))
            {
                let script = format!("cw*{quarters} {wall}*9 {turn}");
                let play = mode(Mode::PENTOMINO, &piece.to_string()).play(&script);
                let turns = play.times(|kind| *kind == fourfall_engine::EventKind::Turned);
                assert_eq!(turns.len(), quarters + 1, "{piece}: {script}");
            }
        }
    }
}

#[test]
fn five_lines_score_1200_and_are_a_hard_clear() {
    let board = format!("{}/.XXXXXXXXXXX", rows("XXXXXXXXXXX.", 10));
    let play = mode(Mode::PENTOMINO, "II").board(&board).play(&"cw right*9 drop 200ms ".repeat(2));
    let clears: Vec<_> = play.clears().iter().map(|c| (c.lines, c.spin, c.points)).collect();
    assert_eq!(clears, [(5, Spin::None, 1200), (5, Spin::None, 1800 + 50)]);
}
