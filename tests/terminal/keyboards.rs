//! Terminals that report releases, and those that only repeat.

use std::time::Instant;

use crate::game::{DOWN, LEFT, RIGHT, Setup, ZEN};
use crate::pty::{Terminal, TerminalKind};
use crate::{ms, with_retries};

const SHIFT_LEFT: &str = "\x1b[1;2D";
const SHIFT_RIGHT: &str = "\x1b[1;2C";
const REPEAT_LEFT: &str = "\x1b[1;1:2D";
const RELEASE_LEFT: &str = "\x1b[1;1:3D";
const RELEASE_RIGHT: &str = "\x1b[1;1:3C";
const WHY_HANDLING_DIFFERS: &str = "key releases";
const KITTY: Setup<'_> = Setup { kind: TerminalKind::Kitty, ..ZEN };
/// With this, a key that the game wrongly thought was held would send the piece to the wall.
const INSTANT_HANDLING: &str = "handling = { das = 30, arr = 0 }";

/// Holds a key as a plain terminal shows it: one press, a delay, and then 30 a second.
fn hold(terminal: &mut Terminal, key: &str, repeats: u32) {
    terminal.send(key);
    terminal.pass(ms(250));
    for _ in 0..repeats {
        terminal.send(key);
        terminal.pass(ms(33));
    }
}

/// Gives anything that would move on its own the time to do so.
fn settle(terminal: &mut Terminal) {
    terminal.pass(ms(200));
    terminal.catch_up();
}

#[test]
fn with_releases_a_held_shift_waits_for_the_players_das_and_slides() {
    with_retries(|| {
        let mut game = Setup { settings: "handling = { das = 500, arr = 0 }", ..KITTY }.start();
        let (start, _) = game.piece();
        let pressed = Instant::now();
        game.send(LEFT);
        game.see_piece_in(start - 1);
        game.send(&REPEAT_LEFT.repeat(5));
        game.see_piece_in(0);
        assert!(pressed.elapsed() >= ms(495), "the keyboard's repeats moved it");
    });
}

#[test]
fn with_releases_a_slide_stops_on_release() {
    with_retries(|| {
        let mut game = Setup { settings: "handling = { das = 100, arr = 300 }", ..KITTY }.start();
        let (start, _) = game.piece();
        game.send(RIGHT);
        game.see_piece_in(start + 2);
        game.send(RELEASE_RIGHT);
        game.pass(ms(300));
        settle(&mut game);
        assert_eq!(game.piece().0, start + 2);
    });
}

#[test]
fn with_releases_caps_lock_changes_nothing_and_help_has_no_note_on_releases() {
    with_retries(|| {
        let mut game = KITTY.start();
        game.piece();
        game.send("\x1b[32;65u\x1b[32;65:2u\x1b[32;65:2u\x1b[32;65:3u");
        game.send("\x1b[104;65u\x1b[104;65:3u");
        game.see("Close");
        assert_eq!(game.find(WHY_HANDLING_DIFFERS), None);
        game.send("\x1b[27u\x1b[27;1:3u");
        game.see_locked(1);
    });
}

/// As the Windows console reports a held key.
#[test]
fn repeats_that_come_as_presses_drop_one_piece_and_leave_no_key_stuck() {
    with_retries(|| {
        let mut game = Setup { settings: INSTANT_HANDLING, ..KITTY }.start();
        game.piece();
        game.send(&(LEFT.repeat(3) + RELEASE_LEFT));
        hold(&mut game, "\x1b[32u", 15);
        game.send("\x1b[32;1:3u");
        settle(&mut game);
        assert_eq!(game.figure("PIECES"), 1);
        assert!(game.piece().0 > 0, "Left is still held");
    });
}

#[test]
fn with_releases_a_dialog_gets_capitals_and_shifted_signs() {
    let mut game = Setup { args: "practice", ..KITTY }.start();
    game.piece();
    game.send("\x1b[9u\x1b[9;1:3u");
    game.click("Paste a fumen");
    game.see("Paste the string");
    for (key, typed) in "ada;-2'".chars().zip("Ada:_@\"".chars()) {
        let modifiers = if key == typed { 1 } else { 2 };
        let (key, typed) = (u32::from(key), u32::from(typed));
        game.send(&format!("\x1b[{key};{modifiers};{typed}u\x1b[{key};{modifiers}:3u"));
    }
    game.see("Ada:_@\"");
    // Ctrl with the Cyrillic letter that is on the C key.
    game.send("\x1b[1089::99;5u");
    assert!(game.end().success());
}

#[test]
fn a_terminal_that_answers_late_gets_the_players_handling_from_its_first_release() {
    let mut game = Setup { kind: TerminalKind::Mute, settings: INSTANT_HANDLING, ..ZEN }.start();
    let (start, _) = game.piece();
    game.send(&format!("\x1b[?11u\x1b[?62c{LEFT}{RELEASE_LEFT}"));
    game.see_piece_in(start - 1);
    game.send(LEFT);
    game.see_piece_in(0);
}

#[test]
fn without_releases_each_event_moves_one_cell_and_nothing_slides() {
    for kind in [TerminalKind::Plain, TerminalKind::Mute, TerminalKind::HalfKitty] {
        let mut game = Setup { kind, settings: INSTANT_HANDLING, ..ZEN }.start();
        let (x, y) = game.piece();
        game.send(&[LEFT, DOWN, DOWN, RIGHT, RIGHT, RIGHT].concat());
        settle(&mut game);
        assert_eq!(game.piece(), (x + 2, y - 2), "{kind:?}");
        game.send("h");
        game.see(WHY_HANDLING_DIFFERS);
    }
}

#[test]
fn without_releases_shift_goes_to_the_wall() {
    let mut game = ZEN.start();
    game.piece();
    game.send(SHIFT_LEFT);
    game.see_piece_in(0);
    game.send(SHIFT_RIGHT);
    // The first piece is three cells wide.
    game.see_piece_in(7);
}

#[test]
fn without_releases_caps_lock_changes_nothing() {
    let mut game = Setup { args: "play mono --seed 1", ..ZEN }.start();
    let (start, _) = game.piece();
    game.send("A");
    game.catch_up();
    assert_eq!(game.piece().0, start - 1);
    game.send("H");
    game.see("How to play");
}

#[test]
fn a_held_space_drops_one_piece() {
    with_retries(|| {
        let mut game = ZEN.start();
        game.piece();
        hold(&mut game, " ", 15);
        settle(&mut game);
        assert_eq!(game.figure("PIECES"), 1);
        game.send(" ");
        game.see_locked(2);
    });
}

#[test]
fn a_lock_ends_a_held_soft_drop() {
    with_retries(|| {
        let mut game = ZEN.start();
        let (_, top) = game.piece();
        hold(&mut game, DOWN, 48);
        game.see_locked(1);
        settle(&mut game);
        assert_eq!(game.piece().1, top);
        game.send(DOWN);
        game.catch_up();
        assert_eq!(game.piece().1, top - 1);
    });
}

#[test]
fn a_held_key_bumps_the_wall_once() {
    with_retries(|| {
        let mut game = Setup { args: "play arcade --seed 1", ..ZEN }.start();
        game.piece();
        // A bump can only cost points once there are some.
        game.send(&DOWN.repeat(24));
        game.see_locked(1);
        game.pass(ms(50));
        let score = game.figure("SCORE");
        hold(&mut game, LEFT, 15);
        game.pass(ms(200));
        assert_eq!((game.piece().0, game.figure("SCORE")), (0, score - 1));
    });
}
