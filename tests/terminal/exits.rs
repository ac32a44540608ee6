//! Every way out leaves the terminal as it was. The panic is in the terminal crate's own tests.

use rustix::process::{Signal, kill_process_group};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

use crate::game::{Game, HOME, LEFT, Setup, ZEN};
use crate::pty::TerminalKind;

const KITTY: Setup<'_> = Setup { kind: TerminalKind::Kitty, ..ZEN };
/// A shell with job control, which continues the game when a line is typed.
const SHELL: &str = r#"set -m; "$@"; echo prompt; read line; fg"#;

fn playing(setup: Setup<'_>) -> Game {
    let mut game = setup.start();
    game.piece();
    game.assert_taken_over();
    assert_eq!(game.modes().keyboard.len(), usize::from(setup.kind == TerminalKind::Kitty));
    game
}

#[test]
fn quitting() {
    let mut game = Setup { kind: TerminalKind::Kitty, ..HOME }.start();
    game.see("Sprint");
    game.assert_taken_over();
    game.send("\x1b[113u\x1b[113;1:3u");
    game.see("Quit fourfall?");
    game.send("\x1b[121u");
    assert!(game.end().success());
    game.assert_restored();
    assert_eq!(game.text().trim(), "");
}

#[test]
fn ctrl_c() {
    for (setup, key) in [(ZEN, "\x03"), (KITTY, "\x1b[99;5u"), (KITTY, "\x1b[99;69u")] {
        let mut game = playing(setup);
        game.send(key);
        game.end();
        game.assert_restored();
    }
}

#[test]
fn ctrl_c_asks_once_about_a_game_that_could_not_be_saved() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "game.countdown = 0").unwrap();
    let obstacle = home.path().join("unfinished");
    std::fs::write(&obstacle, "in the way").unwrap();
    let variables = [("FOURFALL_HOME", home.path().to_str().unwrap()), ("NO_COLOR", "1")];
    let mut game = playing(Setup { variables: &variables, ..ZEN });
    game.send(" q");
    game.see("It could not be saved yet");
    game.send("\x03");
    game.see("Not every game is saved");

    // The exit makes one more try.
    std::fs::remove_file(&obstacle).unwrap();
    game.send("\x03");
    game.end();
    game.assert_restored();
    assert_eq!(std::fs::read_dir(obstacle).unwrap().count(), 1);
}

#[test]
fn signals() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT] {
        let mut game = playing(KITTY);
        kill_process_group(game.foreground(), signal).unwrap();
        game.end();
        game.assert_restored();
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_the_game_continues_paused() {
    // A wrapper script has to stop too, or the shell would never prompt.
    let wrapped = SHELL.replace(r#""$@""#, r#"/bin/sh -c '"$@"; exit' sh "$@""#);
    for (setup, key, script) in [(KITTY, "\x1b[122;5u", SHELL), (ZEN, "\x1a", &wrapped)] {
        let mut game = playing(Setup { script: Some(script), ..setup });
        let modes = game.modes().keyboard;
        game.send(key);
        game.see("prompt");
        game.assert_restored();
        game.send("\r");
        game.see("Paused");
        game.assert_taken_over();
        assert_eq!(game.modes().keyboard, modes);
        game.send("\x03");
        game.end();
        game.assert_restored();
    }
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_only_pauses() {
    let mut game = playing(ZEN);
    game.send("\x1a");
    game.see("Paused");
    game.assert_taken_over();
    game.send("p");
    game.see_no("Paused");
}

#[test]
fn a_suspended_game_can_be_killed() {
    // As `kill %1` does it, with the shell keeping the terminal.
    let script = r#"set -m; "$@"; echo prompt; kill %1; bg; wait %1; echo "status $?""#;
    let mut game = playing(Setup { script: Some(script), ..ZEN });
    game.send("\x1a");
    game.see("status 0");
    game.end();
    game.assert_restored();
}

#[test]
fn a_game_stopped_without_warning_takes_the_terminal_again() {
    let mut game = Setup { script: Some(&format!("read line; {SHELL}")), ..KITTY }.start();
    let cooked = tcgetattr(&game.device).unwrap();
    game.send("\r");
    let (start, _) = game.piece();
    kill_process_group(game.foreground(), Signal::STOP).unwrap();
    game.see("prompt");
    // An interactive shell puts its own settings back.
    tcsetattr(&game.device, OptionalActions::Now, &cooked).unwrap();
    game.send("\r");
    game.wait("raw mode", |game| game.is_raw().then_some(()));
    game.see("Paused");
    game.send(&format!("p{LEFT}\x1b[1;1:3D"));
    game.see_piece_in(start - 1);
    game.send("\x03");
    game.end();
    game.assert_restored();
}

#[test]
fn the_game_ends_when_the_terminal_goes_away() {
    // SIGHUP goes to the session's leader alone, so a shell that ignores it shields the game.
    for script in [None, Some(r#"trap '' HUP; "$@"; exit"#)] {
        for setup in [HOME, ZEN] {
            let mut game = Setup { script, ..setup }.start();
            game.see("H help");
            game.hang_up();
            assert!(matches!(game.end().code(), Some(0 | 1)), "it crashed");
        }
    }
}
