//! Pastes that are huge, not marked as pastes, or never finished.

use rustix::process::{Signal, kill_process};

use crate::game::{Game, HOME, LEFT, Setup, ZEN};

/// It has the keys that drop, hold, restart, pause, quit and confirm.
const PROSE: &str = "every quick brown fox jumps over the lazy dog\r";

fn with_one_piece_locked() -> Game {
    let mut game = ZEN.start();
    game.piece();
    game.send(" ");
    game.see_locked(1);
    game
}

/// Sends `text` over and over, and takes the game's output in between as a terminal would.
fn flood(game: &mut Game, text: &str, bytes: usize) {
    let part = text.repeat(1_000 / text.len());
    for _ in 0..bytes / part.len() {
        game.send(&part);
        game.read(std::time::Duration::ZERO);
    }
}

#[test]
fn an_unmarked_paste_only_pauses_the_game() {
    for (text, bytes) in [(PROSE, 1_000), (PROSE, 100_000), (" ", 100_000), (LEFT, 10_000)] {
        let mut game = with_one_piece_locked();
        let piece = game.piece();
        flood(&mut game, text, bytes);
        game.see("Text was pasted");
        game.send("p");
        game.see_no("Paused");
        game.see_locked(1);
        assert_eq!(game.piece(), piece);
    }
}

#[test]
fn ctrl_c_and_a_signal_end_the_game_after_a_megabyte() {
    let mut game = with_one_piece_locked();
    flood(&mut game, PROSE, 1_000_000);
    game.send("\x03");
    assert!(game.end().success());
    drop(game);

    let mut game = with_one_piece_locked();
    flood(&mut game, PROSE, 1_000_000);
    kill_process(game.foreground(), Signal::TERM).unwrap();
    assert!(game.end().success());
    game.assert_restored();
}

#[test]
fn the_keyboard_outlives_a_paste_or_a_sequence_that_never_ends() {
    for start in ["\x1b[200~hello", "\x1b[?", "\x1b[<1;"] {
        let mut game = with_one_piece_locked();
        let (column, _) = game.piece();
        game.send(start);
        game.wait("a key to work", |game| {
            game.send(LEFT);
            game.pass(crate::ms(100));
            (game.piece().0 < column).then_some(())
        });
        game.see_locked(1);
    }
}

#[test]
fn an_unmarked_or_unfinished_paste_opens_a_fumen_in_practice() {
    for start in ["", "\x1b[200~"] {
        let mut game = Setup { args: "practice", ..HOME }.start();
        game.piece();
        game.send(&format!("{start}try v115@bhC8DeC8JeAgH\rfor a quad"));
        game.see("▐▓▓▓▓▓▓");
    }
}

#[test]
fn a_line_that_is_typed_all_at_once_is_entered() {
    let mut game = HOME.start();
    game.click("Versus");
    game.click("Program");
    game.see("1 Command");
    game.send("\r");
    game.see("Play against a program");
    game.send("/no/such/bot\r");
    game.see("could not be started");
}
