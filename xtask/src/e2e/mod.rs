//! The real binary in a real window, read from its pixels.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::desktop::{Desktop, Window, pause, until};
use crate::picture::Picture;

const ACCENT: u32 = 0xf2b866;
const WELL: u32 = 0x0b0d14;
/// Seed 3 starts with an I.
const I_PIECE: u32 = 0x6fc7c1;
const QUICK: &str = "game.countdown = 0";
const STILL_GAME: [&str; 6] = ["play", "marathon", "--level", "0", "--seed", "3"];

type Test = fn(&Path) -> Result<()>;

const TESTS: &[(&str, Test)] = &[
    ("a_game_from_home_to_game_over_and_out", a_game_from_home_to_game_over_and_out),
    ("held_keys_slide_and_drop", held_keys_slide_and_drop),
    ("a_shift_held_through_the_countdown_acts", a_shift_held_through_the_countdown_acts),
    ("losing_focus_or_stalling_pauses", losing_focus_or_stalling_pauses),
    ("a_still_menu_or_pause_draws_no_frames", a_still_menu_or_pause_draws_no_frames),
    (
        "a_french_keyboard_binds_by_place_and_types_by_layout",
        a_french_keyboard_binds_by_place_and_types_by_layout,
    ),
    ("the_mouse_alone_plays", the_mouse_alone_plays),
    ("a_hundred_kills_lose_nothing", a_hundred_kills_lose_nothing),
    (
        "a_display_without_opengl_gets_a_clear_message",
        a_display_without_opengl_gets_a_clear_message,
    ),
];

pub(crate) fn run(game: &Path, filter: &str) -> Result<()> {
    let (mut passed, mut failed) = (0, 0);
    for (name, test) in TESTS.iter().filter(|(name, _)| name.contains(filter)) {
        match test(game) {
            Ok(()) => {
                passed += 1;
                println!("e2e {name} ... ok");
            }
            Err(error) => {
                failed += 1;
                println!("e2e {name} ... FAILED: {error:#}");
            }
        }
    }
    println!("e2e: {passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "the end-to-end tests did not pass");
    Ok(())
}

/// The middle of the one big button in the accent colour, if there is one.
fn button(picture: &Picture) -> Option<(usize, usize)> {
    let row_is_wide = |y: usize| {
        picture.pixels[y * picture.width..][..picture.width]
            .iter()
            .filter(|&&p| p == ACCENT)
            .count()
            > 90
    };
    let wide: Vec<_> =
        (0..picture.pixels.len() / picture.width).filter(|&y| row_is_wide(y)).collect();
    let y = *wide.get(wide.len().checked_sub(20)?)?;
    let columns: Vec<_> =
        picture.find(ACCENT).filter(|&(_, row)| row == y).map(|(x, _)| x).collect();
    Some((columns[columns.len() / 2], y))
}

fn is_home(picture: &Picture) -> bool {
    button(picture).is_some_and(|(x, _)| x > 900)
}

fn is_paused(picture: &Picture) -> bool {
    button(picture).is_some_and(|(x, _)| (500..780).contains(&x))
        && picture.find(I_PIECE).next().is_none()
}

fn is_results(picture: &Picture) -> bool {
    button(picture).is_some_and(|(x, y)| x < 450 && y > 600)
}

fn is_playing(picture: &Picture) -> bool {
    button(picture).is_none() && picture.find(WELL).count() > 50_000
}

/// The leftmost column and lowest row of the well that show the I's colour.
fn i_piece(picture: &Picture) -> Option<(usize, usize)> {
    let well = || picture.find(WELL);
    let (left, right) = (well().map(|(x, _)| x).min()?, well().map(|(x, _)| x).max()?);
    let (floor, cell) = (well().map(|(_, y)| y).max()?, (right - left) / 10);
    let inside = || picture.find(I_PIECE).filter(|(x, _)| (left..right).contains(x));
    Some((
        (inside().map(|(x, _)| x).min()? - left) / cell,
        (floor - inside().map(|(_, y)| y).max()?) / cell,
    ))
}

fn wait_for_i(window: &Window<'_>, column: usize, row: usize) -> Result<()> {
    window
        .wait_for(&format!("the I at {column}, {row}"), |picture| {
            i_piece(picture) == Some((column, row))
        })
        .map(drop)
}

fn a_game_from_home_to_game_over_and_out(game: &Path) -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    let mut window = desktop.open(&mut desktop.command(game))?;
    window.wait_for("the home screen", is_home)?;
    desktop.keys("Return")?;
    window.wait_for("the countdown", is_playing)?;
    desktop.xdotool("keydown Left keydown Down")?;
    until("game over", || {
        desktop.keys("x space")?;
        Ok(is_results(&window.picture()?).then_some(()))
    })?;
    desktop.xdotool("keyup Left keyup Down")?;
    pause(500);
    desktop.keys("Return")?;
    window.wait_for("a second game", is_playing)?;
    desktop.keys("q y")?;
    window.wait_for("the home screen again", is_home)?;
    desktop.keys("q y")?;
    let status = until("the end", || Ok(window.process.0.try_wait()?))?;
    ensure!(status.success(), "it ended with {status}");
    let records = desktop.command(game).args(["records", "--json"]).output()?.stdout;
    let records: Vec<serde_json::Value> = serde_json::from_slice(&records)?;
    ensure!(records.len() == 1 && records[0]["mode"] == "marathon", "the records are {records:?}");
    Ok(())
}

fn held_keys_slide_and_drop(game: &Path) -> Result<()> {
    let desktop =
        Desktop::start("game.countdown = 0\ngame.lock = 'infinite'\nhandling.das = 400", &[])?;
    let window = desktop.open(desktop.command(game).args(STILL_GAME))?;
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

fn a_shift_held_through_the_countdown_acts(game: &Path) -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    let window = desktop.open(desktop.command(game).args(STILL_GAME))?;
    wait_for_i(&window, 3, 19)?;
    desktop.xdotool("keydown Right")?;
    wait_for_i(&window, 6, 19)
}

fn losing_focus_or_stalling_pauses(game: &Path) -> Result<()> {
    let desktop = Desktop::start(QUICK, &[])?;
    let window = desktop.open(desktop.command(game).args(STILL_GAME))?;
    desktop.xdotool("keydown Left")?;
    wait_for_i(&window, 0, 19)?;
    desktop.xdotool(&format!(
        "windowunmap --sync {0} keyup Left windowmap --sync {0} windowfocus --sync {0}",
        window.id
    ))?;
    window.wait_for("a pause after losing focus", is_paused)?;
    desktop.keys("p Right")?;
    pause(400);
    wait_for_i(&window, 1, 19)?;

    window.signal("STOP")?;
    pause(1_000);
    window.signal("CONT")?;
    window.wait_for("a pause after a stall", is_paused).map(drop)
}

fn a_still_menu_or_pause_draws_no_frames(game: &Path) -> Result<()> {
    let desktop = Desktop::start(QUICK, &[])?;
    let window = desktop.open(&mut desktop.command(game))?;
    let sleeps = |what| until(what, || Ok((window.wakings(1_000)? == 0).then_some(())));
    window.wait_for("the home screen", is_home)?;
    ensure!(window.wakings(500)? > 0, "the demo does not play");
    // The computer plays no demo of a classic.
    desktop.keys("Tab")?;
    sleeps("a second with no frame on the home screen")?;
    desktop.keys("shift+Tab Return")?;
    ensure!(window.wakings(500)? > 0, "waking does not show that frames are drawn");
    desktop.keys("p")?;
    sleeps("a second with no frame in a pause")
}

fn a_french_keyboard_binds_by_place_and_types_by_layout(game: &Path) -> Result<()> {
    let desktop = Desktop::start(QUICK, &[])?;
    // The first key from xdotool brings its own layout, so it must come before the change.
    desktop.keys("Shift_L")?;
    ensure!(desktop.command("setxkbmap").arg("fr").status()?.success(), "setxkbmap failed");
    let window = desktop.open(desktop.command(game).args(STILL_GAME))?;
    wait_for_i(&window, 3, 19)?;
    // W is where a US keyboard has Z, and its digits need Shift.
    desktop.keys("w")?;
    wait_for_i(&window, 4, 17)?;
    desktop.keys("Escape Down Down Return Tab Tab Tab Return 6 f Return")?;
    let path = desktop.home.path().join("settings.toml");
    until("six frames of DAS", || {
        Ok(std::fs::read_to_string(&path)?.contains("das = 100").then_some(()))
    })
}

fn the_mouse_alone_plays(game: &Path) -> Result<()> {
    let desktop = Desktop::start(QUICK, &[])?;
    let window = desktop.open(desktop.command(game).args(STILL_GAME))?;
    let click = |x, y| {
        desktop.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.2 click 1", window.id))
    };
    wait_for_i(&window, 3, 19)?;
    click(490, 400)?;
    wait_for_i(&window, 0, 19)?;
    desktop.xdotool("click 4")?;
    wait_for_i(&window, 0, 17)?;
    click(785, 400)?;
    wait_for_i(&window, 9, 0)?;
    click(1228, 40)?;
    let (x, y) = button(&window.wait_for("the pause dialog", is_paused)?).context("no button")?;
    click(x, y)?;
    window.wait_for("play again", is_playing).map(drop)
}

fn a_display_without_opengl_gets_a_clear_message(game: &Path) -> Result<()> {
    let desktop = Desktop::start("", &["-extension", "GLX"])?;
    let output = desktop.command(game).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none").output()?;
    let error = String::from_utf8(output.stderr)?;
    ensure!(
        output.status.code() == Some(1) && error.contains("OpenGL"),
        "{}: {error}",
        output.status
    );
    Ok(())
}

/// This one plays in a pseudo-terminal, which starts far faster than a window.
fn a_hundred_kills_lose_nothing(_: &Path) -> Result<()> {
    let mut cargo = crate::cargo::command();
    cargo.args(["test", "--quiet", "--workspace", "--test=terminal", "--", "--ignored"]);
    ensure!(cargo.status()?.success(), "something was lost");
    Ok(())
}
