//! Which turns of a T are spins.

use fourfall_engine::Spin;

use crate::{rows, still};

#[test]
fn a_quarter_turn_by_the_farthest_kick_is_a_full_spin_with_one_corner_of_its_point_open() {
    let table =
        still("TO").board(&format!("X........./........../.X......../{}", rows("..........", 2)));
    let play = table.play("down*16 left*3 cw");
    assert_eq!(play.cells(), [(0, 0), (0, 1), (0, 2), (1, 1)]);
    assert_eq!(play.then("drop").clears()[0].spin, Spin::Full);
}

#[test]
fn a_half_turn_by_the_same_kick_is_a_mini() {
    let around = "...X.X..../........../.....X..../..X......./....X.....";
    let play = still("T").board(&format!("{around}/{}", rows("..........", 19))).play("cw flip");
    assert_eq!(play.cells(), [(3, 22), (4, 21), (4, 22), (4, 23)]);
    assert_eq!(play.game.pose(), Some((3, Spin::Mini)));
}

#[test]
fn a_shift_cancels_a_spin_even_between_three_corners() {
    let turned = || still("TO").board("...X..X.../..........").play("cw down*20 ccw");
    assert_eq!(turned().then("drop").clears()[0].spin, Spin::Mini);
    let shifted = turned().then("left");
    assert_eq!(shifted.cells(), [(3, 0), (4, 0), (4, 1), (5, 0)]);
    assert_eq!(shifted.then("drop").clears(), []);
}
