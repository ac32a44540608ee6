//! The search foresees what the engine does, repeats exactly, and finds what is there.

use fourfall_bot::{Hold, Position, Search, Stack, Style};
use fourfall_engine::{Action, Attack, Game, Input, Piece, Spin};

use crate::{league, tap, versus};

const SPIN_DOUBLE: &str = "XX......../X...XXXXXX/XX.XXXXXXX/XXXX.XXXXX";

fn position(rows: &str, queue: &str) -> Position {
    Position::of(&Game::new(&versus(rows, queue)).unwrap()).unwrap()
}

fn learned() -> Style {
    Style::learned(&Position::default())
}

fn searched(position: &Position, style: Style, nodes: u32) -> Search {
    let mut search = Search::new(position, style);
    search.run(nodes);
    search
}

/// The rows that the best line sends.
fn attack(mut position: Position) -> u16 {
    let line = searched(&position, learned(), 20_000).line();
    line.into_iter().map(|placement| position.play(placement).unwrap().attack).sum()
}

#[test]
fn the_answer_does_not_depend_on_how_the_work_is_cut_up() {
    let position = position(SPIN_DOUBLE, "SZJLOI");
    let whole = searched(&position, learned(), 9_000);
    let mut cut = Search::new(&position, learned());
    for _ in 0..1_000 {
        cut.run(9);
    }
    assert_eq!((cut.choices(), cut.line()), (whole.choices(), whole.line()));
    assert!((9_000..9_200).contains(&whole.nodes()), "{}", whole.nodes());
}

#[test]
fn it_holds_to_spin_a_t_unless_hold_is_spent() {
    let mut position = position(SPIN_DOUBLE, "OT");
    position.shorten(1);
    let best = searched(&position, learned(), 0).line()[0];
    assert_eq!((best.piece, best.spin, best.lowest()), (Piece::T, Spin::Full, 1));

    position.held = Some(Piece::T);
    position.hold = Hold::Spent;
    let choices = searched(&position, learned(), 1_000).choices();
    assert_eq!(choices.len(), 9);
    assert!(choices.iter().all(|choice| choice.placement.piece == Piece::O));
}

#[test]
fn in_the_league_it_spins_an_s_to_keep_back_to_back() {
    let rows = "XXXX..XXXX/XXX..XXXXX/XXXXXXXXX.";
    let mut position = Position::of(&Game::new(&league(rows, "SOJLZ")).unwrap()).unwrap();
    position.stack.streak.difficult = 3;
    position.shorten(0);
    let best = searched(&position, Style::learned(&position), 0).line()[0];
    assert_eq!((best.piece, best.spin), (Piece::S, Spin::Mini));
    // One for a mini double, one for back-to-back, and one for taking garbage.
    assert_eq!(position.play(best).unwrap().attack, 3);
}

#[test]
fn it_empties_the_field_four_pieces_ahead() {
    let mut position = position("XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX....", "JLOIS");
    position.shorten(4);
    assert!(attack(position) >= 10);
}

#[test]
fn the_plain_styles_neither_tuck_nor_spin() {
    let position = position(SPIN_DOUBLE, "TS");
    let heights = position.stack.board.heights();
    for style in [Style::Tidy, Style::Quads] {
        let choices = searched(&position, style, 0).choices();
        assert_eq!(choices.len(), 34 + 17);
        let mut cells = choices.iter().flat_map(|choice| choice.placement.cells());
        assert!(cells.all(|(x, y)| y as u32 >= heights[x as usize]));
    }
}

#[test]
fn pending_rows_rise_eight_at_a_time_as_in_the_engine() {
    let mut game = Game::new(&versus("", "OO")).unwrap();
    game.input(0, Input::Garbage(11));
    game.advance(500);
    let Position { mut stack, moves, .. } = Position::of(&game).unwrap();
    let dropped = stack.board.dropped(moves.spawn(&stack.board, Piece::O).unwrap());
    stack.lock(dropped, &Attack::STANDARD, 0);
    tap(&mut game, Action::HardDrop);
    let sizes = |stack: Stack| (stack.board.height(), stack.pending);
    assert_eq!(sizes(stack), (10, 3));
    assert_eq!(sizes(Position::of(&game).unwrap().stack), (10, 3));
}

#[test]
fn a_search_with_nothing_left_to_try_is_done() {
    let mut position = position("", "IO");
    position.shorten(1);
    assert!(searched(&position, learned(), u32::MAX).is_done());
    position.queue.clear();
    assert_eq!(searched(&position, learned(), u32::MAX).choices(), []);
}
