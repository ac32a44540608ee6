//! The fast search equals a plain one over the engine's own moves, and every route arrives.

use std::collections::{BTreeSet, HashSet};

use fourfall_bot::{Board, Moves, Placement, TETROMINOES};
use fourfall_engine::{Action, EventKind, Game, Mode, Piece, Spin};
use proptest::prelude::*;

use crate::{config, sheet, tap};

type Outcome = (Vec<(i8, i8)>, u8);

fn outcome(cells: &[(i8, i8)], spin: Spin) -> Outcome {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    (cells, spin as u8)
}

fn hard_drop(mut game: Game) -> Outcome {
    let mut cells = Vec::new();
    let mut spin = Spin::None;
    for event in tap(&mut game, Action::HardDrop) {
        match event.kind {
            EventKind::Locked(_, locked) => cells = locked.to_vec(),
            EventKind::Cleared(clear) => spin = clear.spin,
            _ => {}
        }
    }
    outcome(&cells, spin)
}

/// No time passes, so neither gravity nor the lock timer acts.
fn plain_search(start: &Game, moves: Moves) -> BTreeSet<Outcome> {
    use Action::{Clockwise, CounterClockwise, HalfTurn, Left, Right, SoftDrop};
    let mut keys = vec![Left, Right, SoftDrop, Clockwise, CounterClockwise];
    if moves.half_turns {
        keys.push(HalfTurn);
    }
    let mut open = vec![start.clone()];
    let mut seen = HashSet::new();
    let mut found = BTreeSet::new();
    while let Some(game) = open.pop() {
        let (Some(falling), Some((turns, spin))) = (game.falling(), game.pose()) else { continue };
        if seen.insert((falling.cells[0], turns, spin as u8)) {
            for &key in &keys {
                let mut next = game.clone();
                tap(&mut next, key);
                open.push(next);
            }
            if falling.ghost == Some(falling.cells) {
                found.insert(hard_drop(game));
            }
        }
    }
    found
}

fn follow(mut game: Game, moves: Moves, board: &Board, to: Placement) -> Outcome {
    let from = Placement::falling(&game).unwrap();
    for step in moves.route(board, from, to).expect("a placement has a route") {
        let presses = if step.is_held() { 40 } else { 1 };
        for _ in 0..presses {
            tap(&mut game, step.action());
        }
    }
    hard_drop(game)
}

/// Rows of every density, on stacks of every height that picks another plane or start.
fn boards() -> impl Strategy<Value = String> {
    let height = prop_oneof![3 => 0..=14usize, 3 => 11..=23usize, 1 => 24..=40usize];
    (height, 0.15..0.7f64, any::<bool>()).prop_flat_map(|(height, density, clear_spawn)| {
        let row = (prop::array::uniform10(prop::bool::weighted(density)), 0..10usize);
        prop::collection::vec(row, height).prop_map(move |rows| {
            let rows = rows.iter().enumerate().rev().map(|(y, (cells, gap))| {
                let in_spawn = |x| (3..7).contains(&x) && (20..22).contains(&y);
                let filled = |x| cells[x] && x != *gap && !(clear_spawn && in_spawn(x));
                (0..10).map(|x| if filled(x) { 'X' } else { '.' }).collect::<String>()
            });
            rows.collect::<Vec<_>>().join("/")
        })
    })
}

fn start(rows: &str, piece: Piece, moves: Moves) -> Game {
    let spins = if moves.all_spins { "all" } else { "t" };
    let kicks = if moves.srs_plus { "srs-plus" } else { "srs" };
    let level = if moves.instant_gravity { 20 } else { 0 };
    let mut setup = sheet(&format!(
        "base = 'marathon'\nspins = '{spins}'\nkicks = '{kicks}'\nlevels = 'fixed'\nstart_level = {level}"
    ));
    setup.board = Some(Mode::MARATHON.parse_board(rows).unwrap());
    setup.queue = vec![piece];
    Game::new(&setup).unwrap()
}

fn outcomes(places: &[Placement]) -> Vec<Outcome> {
    let mut outcomes: Vec<_> = places.iter().map(|it| outcome(&it.cells(), it.spin)).collect();
    outcomes.sort();
    outcomes
}

fn any_moves() -> impl Strategy<Value = Moves> {
    (any::<[bool; 3]>(), prop::bool::weighted(0.2)).prop_map(
        |([srs_plus, half_turns, all_spins], instant_gravity)| Moves {
            srs_plus,
            half_turns,
            instant_gravity,
            all_spins,
            clutch: false,
        },
    )
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_search_finds_what_the_engine_allows_and_each_route_arrives(
        rows in boards(),
        piece in prop::sample::select([&TETROMINOES[..], &[Piece::T, Piece::T, Piece::I]].concat()),
        moves in any_moves(),
    ) {
        let game = start(&rows, piece, moves);
        let board = Board::from(game.board());
        let places = moves.placements(&board, piece);
        prop_assert_eq!(outcomes(&places), Vec::from_iter(plain_search(&game, moves)));
        prop_assert_eq!(moves.spawn(&board, piece), Placement::falling(&game));
        for place in places {
            let arrived = follow(game.clone(), moves, &board, place);
            prop_assert_eq!(arrived, outcome(&place.cells(), place.spin));
        }
    }
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn the_flood_equals_the_search_by_single_moves(rows in boards(), moves in any_moves(), clutch: bool) {
        let moves = Moves { clutch, ..moves };
        let board = Board::from(&Mode::MARATHON.parse_board(&rows).unwrap());
        for piece in TETROMINOES {
            let spawn = moves.spawn(&board, piece);
            let slow = spawn.map(|spawn| moves.placements_from(&board, spawn)).unwrap_or_default();
            prop_assert_eq!(outcomes(&moves.placements(&board, piece)), outcomes(&slow));
        }
    }
}

#[test]
fn a_piece_that_is_shut_in_at_its_spawn_spins_only_if_it_turns() {
    let rows = "XXXXXXXXX./XXXX..XXX./XXXX..XXX./".to_owned() + &"XXXXXXXXX./".repeat(20);
    let moves = Moves { all_spins: true, ..Moves::default() };
    let game = start(&rows, Piece::O, moves);
    let places = moves.placements(&game.board().into(), Piece::O);
    assert_eq!(Vec::from_iter(places.iter().map(|it| it.spin)), [Spin::None, Spin::Mini]);
    assert_eq!(outcomes(&places), Vec::from_iter(plain_search(&game, moves)));
}
