//! The real binary in a real window, read from its pixels.

pub(crate) mod recognise;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use recognise::{Cell, i_piece, is_home, is_paused, is_playing, is_results, main_button};

use crate::cargo;
use crate::desktop::{Desktop, Window};
use crate::runner::Test;
use crate::wait::{sleep_ms, wait_until};

pub(crate) const NO_COUNTDOWN: &str = "game.countdown = 0";
/// Level 0 has no gravity, and seed 3 starts with an I.
pub(crate) const STILL_GAME: [&str; 6] = ["play", "marathon", "--level", "0", "--seed", "3"];

pub(crate) const TESTS: &[(&str, Test)] = &[
    ("a_game_from_home_to_game_over_and_out", a_game_from_home_to_game_over_and_out),
    ("held_keys_slide_and_drop", held_keys_slide_and_drop),
    ("a_shift_held_through_the_countdown_acts", a_shift_held_through_the_countdown_acts),
    ("losing_focus_or_stalling_pauses", losing_focus_or_stalling_pauses),
    ("a_still_menu_or_pause_draws_no_frames", a_still_menu_or_pause_draws_no_frames),
    (
        "a_french_keyboard_binds_by_place_and_types_by_layout",
        a_french_keyboard_binds_by_place_and_types_by_layout,
    ),
    ("a_dialog_takes_altgr_and_the_input_method", a_dialog_takes_altgr_and_the_input_method),
    ("the_mouse_alone_plays", the_mouse_alone_plays),
    ("a_hundred_kills_lose_nothing", a_hundred_kills_lose_nothing),
    (
        "a_display_without_opengl_gets_a_clear_message",
        a_display_without_opengl_gets_a_clear_message,
    ),
];

/// Waits until the I's leftmost column and lowest row are these.
pub(crate) fn wait_for_i(window: &Window<'_>, column: usize, row: usize) -> Result<()> {
    let what = format!("the I at {column}, {row}");
    window.wait_for(&what, |picture| i_piece(picture) == Some(Cell { column, row }))?;
    Ok(())
}

fn a_game_from_home_to_game_over_and_out(program: &Path) -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    let mut window = desktop.open(&mut desktop.command(program))?;
    window.wait_for("the home screen", is_home)?;
    desktop.keys("Return")?;
    window.wait_for("the countdown", is_playing)?;
    desktop.xdotool("keydown Left keydown Down")?;
    wait_until("game over", || {
        desktop.keys("x space")?;
        Ok(is_results(&window.picture()?))
    })?;
    desktop.xdotool("keyup Left keyup Down")?;
    sleep_ms(500);
    desktop.keys("Return")?;
    window.wait_for("a second game", is_playing)?;
    desktop.keys("q y")?;
    window.wait_for("the home screen again", is_home)?;
    desktop.keys("q y")?;
    let status = window.wait_for_exit()?;
    ensure!(status.success(), "it ended with {status}");
    let records = desktop.command(program).args(["records", "--json"]).output()?.stdout;
    let records: Vec<serde_json::Value> = serde_json::from_slice(&records)?;
    ensure!(records.len() == 1 && records[0]["mode"] == "marathon", "the records are {records:?}");
    Ok(())
}

fn held_keys_slide_and_drop(program: &Path) -> Result<()> {
    let desktop =
        Desktop::start("game.countdown = 0\ngame.lock = 'infinite'\nhandling.das = 400", &[])?;
    let window = desktop.open(desktop.command(program).args(STILL_GAME))?;
    wait_for_i(&window, 3, 19)?;
    desktop.keys("Right Down")?;
    wait_for_i(&window, 4, 18)?;
    desktop.xdotool("keydown Left")?;
    wait_for_i(&window, 0, 18)?;
    // Turning by Ctrl, and by X with Ctrl down, must disturb neither the held key nor each other.
    desktop.keys("Control_L")?;
    wait_for_i(&window, 0, 16)?;
    desktop.xdotool("keyup Left keydown Control_L key x keyup Control_L keydown Right")?;
    wait_for_i(&window, 9, 16)?;
    desktop.xdotool("keydown Down")?;
    wait_for_i(&window, 9, 0)
}

fn a_shift_held_through_the_countdown_acts(program: &Path) -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    let window = desktop.open(desktop.command(program).args(STILL_GAME))?;
    wait_for_i(&window, 3, 19)?;
    desktop.xdotool("keydown Right")?;
    wait_for_i(&window, 6, 19)
}

fn losing_focus_or_stalling_pauses(program: &Path) -> Result<()> {
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    let window = desktop.open(desktop.command(program).args(STILL_GAME))?;
    desktop.xdotool("keydown Left")?;
    wait_for_i(&window, 0, 19)?;
    desktop.xdotool(&format!(
        "windowunmap --sync {0} keyup Left windowmap --sync {0} windowfocus --sync {0}",
        window.id
    ))?;
    window.wait_for("a pause after losing focus", is_paused)?;
    desktop.keys("p Right")?;
    sleep_ms(400);
    wait_for_i(&window, 1, 19)?;

    window.signal("STOP")?;
    sleep_ms(1_000);
    window.signal("CONT")?;
    window.wait_for("a pause after a stall", is_paused)?;
    Ok(())
}

fn a_still_menu_or_pause_draws_no_frames(program: &Path) -> Result<()> {
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    let window = desktop.open(&mut desktop.command(program))?;
    let wait_until_idle = |what| wait_until(what, || Ok(window.count_wakeups(1_000)? == 0));
    window.wait_for("the home screen", is_home)?;
    ensure!(window.count_wakeups(500)? > 0, "the demo does not play");
    // Go to the classics, where no demo plays and so the screen is still.
    desktop.keys("Tab")?;
    wait_until_idle("a second with no frame on the home screen")?;
    desktop.keys("shift+Tab Return")?;
    ensure!(
        window.count_wakeups(500)? > 0,
        "a game in play causes no wakeups, so they cannot be used to count frames"
    );
    desktop.keys("p")?;
    wait_until_idle("a second with no frame in a pause")
}

fn a_french_keyboard_binds_by_place_and_types_by_layout(program: &Path) -> Result<()> {
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    // The first key from xdotool resets the keyboard layout, so send one before choosing French.
    desktop.keys("Shift_L")?;
    ensure!(desktop.command("setxkbmap").arg("fr").status()?.success(), "setxkbmap failed");
    let window = desktop.open(desktop.command(program).args(STILL_GAME))?;
    wait_for_i(&window, 3, 19)?;
    // The French W is where a US keyboard has Z, which turns counter-clockwise.
    desktop.keys("w")?;
    wait_for_i(&window, 4, 17)?;
    // Type "6f" as DAS in the handling settings. French digits need Shift.
    desktop.keys("Escape Down Down Return Tab Tab Tab Return 6 f Return")?;
    let path = desktop.home.path().join("settings.toml");
    wait_until("six frames of DAS", || Ok(std::fs::read_to_string(&path)?.contains("das = 100")))
}

fn a_dialog_takes_altgr_and_the_input_method(program: &Path) -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    desktop.keys("Shift_L")?;
    ensure!(desktop.command("setxkbmap").arg("de").status()?.success(), "setxkbmap failed");
    let window = desktop.open(desktop.command(program).env("LC_ALL", "C.UTF-8"))?;
    window.wait_for("the home screen", is_home)?;
    // This asks for the command of a program to play against.
    desktop.keys("Tab Tab Tab Down Right Return")?;
    sleep_ms(500);
    // X11's own input method joins a dead key to its letter.
    desktop.keys("A dead_acute e at KP_1 Return")?;
    let path = desktop.home.path().join("choices.toml");
    let has_line = || Ok(std::fs::read_to_string(&path).is_ok_and(|text| text.contains("Aé@1")));
    wait_until("the typed line", has_line)
}

fn the_mouse_alone_plays(program: &Path) -> Result<()> {
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    let window = desktop.open(desktop.command(program).args(STILL_GAME))?;
    let click = |x, y| {
        desktop.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.2 click 1", window.id))
    };
    wait_for_i(&window, 3, 19)?;
    // The first click, at the left of the well, makes the piece follow the pointer.
    click(490, 400)?;
    wait_for_i(&window, 0, 19)?;
    // Button 4 is the wheel, which turns the piece.
    desktop.xdotool("click 4")?;
    wait_for_i(&window, 0, 17)?;
    // A second click, at the right of the well, drops it there.
    click(785, 400)?;
    wait_for_i(&window, 9, 0)?;
    // The pause button is at the top right.
    click(1228, 40)?;
    let paused = window.wait_for("the pause dialog", is_paused)?;
    let resume = main_button(&paused).context("no button")?;
    click(resume.x, resume.y)?;
    window.wait_for("play again", is_playing)?;
    Ok(())
}

fn a_display_without_opengl_gets_a_clear_message(program: &Path) -> Result<()> {
    let desktop = Desktop::start("", &["-extension", "GLX"])?;
    let output = desktop.command(program).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none").output()?;
    let error = String::from_utf8(output.stderr)?;
    ensure!(
        output.status.code() == Some(1) && error.contains("OpenGL"),
        "{}: {error}",
        output.status
    );
    Ok(())
}

/// Runs the terminal's slow, ignored tests, since a pseudo-terminal starts far faster than a window.
fn a_hundred_kills_lose_nothing(_: &Path) -> Result<()> {
    let mut cargo = cargo::command();
    cargo.args(["test", "--quiet", "--workspace", "--test=terminal", "--", "--ignored"]);
    ensure!(cargo.status()?.success(), "a game was lost when the program was killed");
    Ok(())
}
