//! How stars are judged.

use fourfall_engine::{Action, Game, Input, Setup, Sheet};
use fourfall_journey::StarProgress::{Count, Lost, Met, Open};
use fourfall_journey::{Stage, StarGoal};

/// Drops squares, a second apart, into a well that each fills two rows of.
fn squares_dropped(count: u64, goal_lines: u32) -> Game {
    let board = ["X..X"; 6].join("/");
    let text =
        format!("base='sprint'\nwidth=4\npieces='O'\nboard='{board}'\ngoal_lines={goal_lines}");
    let mut game = Game::new(&Setup::of_sheet(&text.parse::<Sheet>().unwrap())).unwrap();
    for second in 1..=count {
        game.input(second * 1_000, Input::Press(Action::HardDrop));
        game.input(second * 1_000, Input::Release(Action::HardDrop));
    }
    game
}

#[test]
fn a_count_rises_until_it_is_met() {
    let (after_two, after_three) = (squares_dropped(2, 40), squares_dropped(3, 40));
    for (goal, done, of) in [
        (StarGoal::Lines(6), 4, 6),
        (StarGoal::Garbage(5), 4, 5),
        (StarGoal::Combo(2), 1, 2),
        (StarGoal::AllClears(1), 0, 1),
        (StarGoal::LastSeconds(3), 2, 3),
        (StarGoal::AtOnce { lines: 2, times: 3 }, 2, 3),
        (StarGoal::AtOnce { lines: 1, times: 3 }, 2, 3),
    ] {
        assert_eq!(goal.progress(&after_two), Count { done, of }, "{goal:?}");
        assert_eq!(goal.progress(&after_three), Met, "{goal:?}");
    }
}

#[test]
fn a_limit_is_met_only_by_finishing_and_lost_once_it_is_passed() {
    let (unfinished, finished) = (squares_dropped(2, 6), squares_dropped(3, 6));
    for (goal, meanwhile, at_the_end) in [
        (StarGoal::WithinPieces(3), Count { done: 2, of: 3 }, Met),
        (StarGoal::WithinPieces(2), Count { done: 2, of: 2 }, Lost),
        (StarGoal::WithinSeconds(3), Open, Met),
        (StarGoal::WithinSeconds(2), Open, Lost),
        (StarGoal::NoSingles, Open, Met),
    ] {
        assert_eq!(goal.progress(&unfinished), meanwhile, "{goal:?}");
        assert_eq!(goal.progress(&finished), at_the_end, "{goal:?}");
    }
}

#[test]
fn a_game_that_is_given_up_earns_nothing() {
    let mut game = squares_dropped(3, 40);
    game.input(4_000, Input::Stop);
    let pebbles = Stage::named("journey/pebbles").unwrap();
    assert_eq!(pebbles.goals[2].progress(&game), Met);
    assert_eq!(pebbles.stars(&game, true), [false; 3]);
}

#[test]
fn against_a_rival_the_verdict_decides() {
    let (hare, game) = (Stage::named("journey/hare").unwrap(), squares_dropped(2, 40));
    assert_eq!(hare.stars(&game, true), [true; 3]);
    assert_eq!(hare.stars(&game, false), [false; 3]);
}
