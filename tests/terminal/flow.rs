//! Getting into a game, around the screens, and paused.

use std::os::unix::net::UnixListener;

use crate::game::{HOME, Setup, ZEN};
use crate::ms;
use crate::reading::Well;

#[test]
fn a_game_goes_from_home_to_game_over_and_again() {
    let mut game = HOME.start();
    game.see("Sprint");
    game.send("\r");
    game.see("NEXT");
    game.wait("game over", |game| {
        game.send(" ");
        game.pass(ms(110));
        game.find("game over")
    });
    game.see("Play again");
    game.see("Analyse");
    // The results ignore keys at first.
    game.wait("a new game", |game| {
        game.send("\r");
        game.pass(ms(150));
        game.find("NEXT")
    });
    game.see_locked(0);
    game.send(" ");
    game.see_locked(1);
}

#[test]
fn menus_take_the_mouse() {
    let mut game = HOME.start();
    game.click("Classics");
    game.see("Retro");
    game.click("Quit");
    game.click("Yes");
    assert!(game.end().success());
}

#[test]
fn losing_focus_pauses_until_the_player_resumes() {
    let mut game = ZEN.start();
    game.piece();
    game.send("\x1b[O");
    game.see("lost the keyboard");
    game.send("\x1b[I");
    game.catch_up();
    game.see("Paused");
    game.send("p");
    game.see_no("Paused");
}

#[test]
fn a_small_terminal_pauses_and_a_large_one_grows_the_well() {
    let mut game = ZEN.start();
    game.piece();
    game.resize((60, 20));
    game.see("80x24");
    game.see("60x20");
    game.resize((160, 50));
    game.see("too small");
    game.send("p");
    game.wait("a larger well", |game| {
        Well::on(game).filter(|well| (well.width, well.height) == (40, 40))
    });
}

#[test]
fn the_tiniest_terminals_do_no_harm() {
    let mut game = ZEN.start();
    game.piece();
    for size in [(1, 1), (2, 60), (200, 1)] {
        game.report_size(size);
        game.pass(ms(50));
    }
    game.resize((80, 24));
    game.see("Paused");
}

#[test]
fn a_terminal_that_tells_no_size_is_taken_for_80x24() {
    let mut game = ZEN.start();
    game.piece();
    game.report_size((0, 0));
    game.pass(ms(50));
    game.catch_up();
    game.piece();
}

#[test]
fn ctrl_l_and_a_resize_that_ends_where_it_began_redraw_everything() {
    let mut game = HOME.start();
    game.see("H help");
    game.inject_output("\x1b[2J");
    game.send("\x0c");
    game.see("H help");
    game.inject_output("\x1b[2J");
    game.report_size((79, 24));
    game.report_size((80, 24));
    game.see("H help");
}

#[test]
fn a_still_menu_sends_nothing() {
    let mut game = HOME.start();
    game.see("H help");
    // Go to the classics, where no demo plays.
    game.click("Classics");
    game.see("ADD TO IT");
    game.pass(ms(100));
    assert!(!game.read(ms(300)));
}

#[test]
fn ssh_prefers_the_terminal_and_starts_silent() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("display");
    let display = UnixListener::bind(&path).unwrap();
    display.set_nonblocking(true).unwrap();
    let variables = &[("SSH_CONNECTION", "test"), ("WAYLAND_DISPLAY", path.to_str().unwrap())];
    let mut game = Setup { variables, ..ZEN }.start();
    game.see("NEXT");
    game.send("m");
    game.see("Music on");
    assert!(display.accept().is_err(), "it tried the display");
}

#[test]
#[cfg(target_os = "linux")]
fn with_neither_display_nor_terminal_one_line_points_to_help() {
    let output = HOME.run_without_a_terminal();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(message.lines().count() == 1 && message.contains("--help"), "{message}");
}
