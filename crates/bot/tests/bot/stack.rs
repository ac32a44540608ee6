//! A lock on the bot's stack does what it does in the engine, under every attack.

use fourfall_bot::{Placement, Position, Search, Stack, Style};
use fourfall_engine::{Action, Game, Input, Setup, Spin, Streak};
use proptest::prelude::*;

use crate::{config, league, sheet, tap, versus};

/// The multiplier has begun to rise by then.
const LATE_MS: u64 = 240_000;

/// Locks a piece by its route, with no time passing.
fn lock(game: &mut Game, to: Placement) {
    if Placement::falling(game).unwrap().piece != to.piece {
        tap(game, Action::Hold);
    }
    let Position { stack, moves, .. } = Position::of(game).unwrap();
    for step in moves.route(&stack.board, Placement::falling(game).unwrap(), to).unwrap() {
        for _ in 0..if step.is_held() { 40 } else { 1 } {
            tap(game, step.action());
        }
    }
    tap(game, Action::HardDrop);
}

/// What a game met with, to show that it tested something.
#[derive(Debug, Default)]
struct Seen {
    attack: u32,
    minis: u32,
    surges: u32,
    garbage_lines: u32,
}

/// Plays the bot's choices from `start_ms` on, and compares each lock. `attacks` has the rows that
/// arrive before each piece.
fn compare_locks(setup: &Setup, start_ms: u64, attacks: &[u8]) -> Seen {
    let mut game = Game::new(setup).unwrap();
    let mut seen = Seen::default();
    for (&rows, ms) in attacks.iter().zip((start_ms..).step_by(600)) {
        game.input(ms, Input::Garbage(rows));
        game.advance(ms + 500);
        let Some(mut expected) = Position::of(&game) else { break };
        let before = expected.stack;
        let mut search = Search::new(&expected, Style::learned(&expected));
        search.run(1_500);
        let placement = search.line()[0];
        let done = expected.play(placement).unwrap();
        lock(&mut game, placement);
        seen.attack += u32::from(done.attack);
        assert_eq!(seen.attack, game.stats().attack);

        let Some(shown) = Position::of(&game) else { break };
        for &piece in &shown.queue[expected.queue.len()..] {
            expected.reveal(piece);
        }
        if done.lines == 0 && before.pending > 0 {
            // The bot cannot know the gaps of the rows that rose.
            assert_eq!(expected.stack.board.height(), shown.stack.board.height());
            expected.stack.board = shown.stack.board;
        }
        assert_eq!(expected, shown);
        let garbage = |stack: Stack| stack.garbage_rows.count_ones();
        seen.garbage_lines += garbage(before).saturating_sub(garbage(shown.stack));
        seen.minis += u32::from(done.lines > 0 && placement.spin == Spin::Mini);
        seen.surges += u32::from(done.parts[0] > 0);
    }
    seen
}

/// Some come in the opener phase, where they are cancelled twice as fast.
fn attacks() -> impl Strategy<Value = Vec<u8>> {
    let rows = || prop_oneof![7 => Just(0), 1 => 1..6u8];
    prop::collection::vec(rows(), 200)
}

/// With no gravity, so that the first piece can wait for the multiplier.
fn still(base: &str, attack: &str, seed: u64) -> Setup {
    let mut setup =
        sheet(&format!("base = '{base}'\nattack = '{attack}'\nlevels = 'fixed'\nstart_level = 0"));
    setup.seed = seed;
    setup
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn a_position_played_on_is_what_the_engine_shows_next(
        seed: u64,
        attacks in attacks(),
        start_ms in prop::sample::select(&[0, LATE_MS][..]),
    ) {
        let play = |base, attack| compare_locks(&still(base, attack, seed), start_ms, &attacks);
        let games = [play("versus", "standard"), play("league", "chaining"), play("league", "charging")];
        prop_assert!(games.iter().all(|seen| seen.attack > 40 && seen.garbage_lines > 0), "{games:?}");
        prop_assert!(games[2].minis > 0 && games[2].surges > 0, "{games:?}");
    }
}

/// The stack as the bot expects it after an I has gone down the right wall, and as the engine has it.
fn after_a_quad(mut game: Game) -> [Stack; 2] {
    let mut position = Position::of(&game).unwrap();
    let placements = position.moves.placements(&position.stack.board, position.queue[0]);
    let quad = placements.into_iter().find(|it| it.lowest() == 0).unwrap();
    position.play(quad);
    lock(&mut game, quad);
    [position.stack, Position::of(&game).unwrap().stack]
}

#[test]
fn an_opener_cancels_twice_its_rows_in_the_league_only() {
    let rows = "J........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";
    // A quad is four rows, and in the league one more for taking garbage.
    for (setup, left) in [(versus(rows, "I"), 12 - 4), (league(rows, "I"), 12 - 2 * 5)] {
        let mut game = Game::new(&setup).unwrap();
        game.input(0, Input::Garbage(12));
        let [expected, shown] = after_a_quad(game);
        assert_eq!(expected, shown);
        assert_eq!((shown.pending, shown.streak), (left, Streak { combo: 1, difficult: 1 }));
    }
}

#[test]
fn after_a_clear_in_the_league_a_blocked_piece_is_raised_and_can_be_placed() {
    // The O spawns under a roof, which its single brings down to the row of the next spawn.
    let rows =
        "...JJJJ.../........../........../JJJJ..JJJJ/".to_owned() + &"JJJJJJJJJ./".repeat(19);
    let mut game = Game::new(&league(&rows, "OTT")).unwrap();
    let mut position = Position::of(&game).unwrap();
    let single = position.stack.board.dropped(Placement::falling(&game).unwrap());
    assert_eq!(position.play(single).unwrap().lines, 1);
    lock(&mut game, single);

    let raised = Placement::falling(&game).unwrap();
    assert_eq!(raised.lowest(), 22);
    assert_eq!(position.moves.spawn(&position.stack.board, raised.piece), Some(raised));
    let choice = Search::new(&Position::of(&game).unwrap(), Style::Tidy).choices()[0];
    lock(&mut game, choice.placement);
    assert_eq!(game.stats().pieces, 2);
}
