//! The Windows archive, and the Windows builds of the tests, under Wine.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use editpe::Image;
use editpe::constants::{IMAGE_SUBSYSTEM_WINDOWS_CUI, IMAGE_SUBSYSTEM_WINDOWS_GUI};
use serde_json::Value;

use crate::desktop::Desktop;
use crate::dist::Dist;
use crate::e2e::recognise::{is_home, is_paused, is_playing};
use crate::e2e::{NO_COUNTDOWN, STILL_GAME, wait_for_i};
use crate::runner::{self, Test};
use crate::wait::sleep_ms;
use crate::{cargo, project};

const TARGET: &str = "x86_64-pc-windows-gnu";

/// Rust's standard library needs this function, which Wine 8 lacks.
const PROCESS_PRNG: &str = "
    unsigned char SystemFunction036(void *bytes, unsigned long count);
    __declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
        return SystemFunction036(bytes, count);
    }";

/// Each is given the unpacked archive.
const TESTS: &[(&str, Test)] = &[
    ("the_game_has_an_icon_and_no_console", the_game_has_an_icon_and_no_console),
    ("the_released_replays_verify", the_released_replays_verify),
    ("a_game_is_played_killed_and_continued", a_game_is_played_killed_and_continued),
    ("the_engines_and_the_platforms_tests_pass", the_engines_and_the_platforms_tests_pass),
];

pub(crate) fn run(filter: &str) -> Result<()> {
    let archive = Dist::for_target(TARGET).make()?;
    let unpacked = tempfile::tempdir()?;
    zip::ZipArchive::new(File::open(&archive)?)?.extract(&unpacked)?;
    let folder = unpacked.path().join(archive.file_stem().context("the archive has no name")?);
    set_up_prefix()?;
    runner::run("wine", TESTS, &folder, filter)
}

/// Wine's stand-in for a Windows installation.
fn prefix() -> PathBuf {
    project::root().join("target/wine")
}

fn under_wine(mut command: Command) -> Command {
    command.env("WINEPREFIX", prefix()).env("WINEDEBUG", "-all");
    // Wine would offer to download these two.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    command
}

fn set_up_prefix() -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    let status = under_wine(desktop.command("wineboot")).stderr(Stdio::null()).status();
    ensure!(status.context("cannot run wineboot; install Wine")?.success(), "wineboot failed");
    wait_for_wine_to_end(&desktop)?;
    let library = prefix().join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        let source = prefix().join("prng.c");
        fs::write(&source, PROCESS_PRNG)?;
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler.arg("-shared").arg(source).arg("-o").arg(library).arg("-ladvapi32");
        ensure!(compiler.status()?.success(), "cannot build the stand-in for ProcessPrng");
    }
    Ok(())
}

/// Wine's background processes are tied to a display, and end a few seconds after the last program.
fn wait_for_wine_to_end(desktop: &Desktop) -> Result<()> {
    under_wine(desktop.command("wineserver")).arg("--wait").status()?;
    Ok(())
}

fn the_game_has_an_icon_and_no_console(folder: &Path) -> Result<()> {
    let game = Image::parse_file(folder.join("fourfall.exe"))?;
    ensure!(game.subsystem() == IMAGE_SUBSYSTEM_WINDOWS_GUI, "fourfall.exe opens a console");
    let resources = game.resource_directory().context("it has no resources")?;
    ensure!(resources.get_main_icon()?.is_some(), "it has no icon");
    let twin = Image::parse_file(folder.join("fourfall.com"))?;
    ensure!(twin.subsystem() == IMAGE_SUBSYSTEM_WINDOWS_CUI, "fourfall.com has no console");
    Ok(())
}

/// Through the command prompt, as a player would type it.
fn the_released_replays_verify(folder: &Path) -> Result<()> {
    let desktop = Desktop::start("", &[])?;
    let released = project::root().join("tests/format1");
    for line in fs::read_to_string(released.join("states.jsonl"))?.lines() {
        let expected: serde_json::Map<String, Value> = serde_json::from_str(line)?;
        let name = format!("{}.ffr", expected["mode"].as_str().context("no mode")?);
        fs::copy(released.join("replays").join(&name), folder.join(&name))?;
        let mut prompt = under_wine(desktop.command("wine"));
        let output = prompt.current_dir(folder).args(["cmd", "/c", "fourfall", "verify", &name]);
        let state: Value =
            serde_json::from_slice(&output.output()?.stdout).context(name.clone())?;
        for (key, value) in expected {
            ensure!(state[&key] == value, "{name}: {key} is {}, not {value}", state[&key]);
        }
    }
    wait_for_wine_to_end(&desktop)
}

fn a_game_is_played_killed_and_continued(folder: &Path) -> Result<()> {
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    let game = || {
        let mut game = under_wine(desktop.command("wine"));
        game.arg(folder.join("fourfall.exe")).stderr(Stdio::null());
        game
    };
    let mut window = desktop.open(game().args(STILL_GAME))?;
    window.wait_for("the game", |picture| is_playing(picture) || is_paused(picture))?;
    // With no window manager, Wine loses the focus for a moment as the window opens.
    sleep_ms(2_000);
    if is_paused(&window.picture()?) {
        desktop.keys("p")?;
    }
    wait_for_i(&window, 3, 19)?;
    desktop.xdotool("keydown Left")?;
    wait_for_i(&window, 0, 19)?;
    desktop.xdotool("keyup Left key space")?;
    wait_for_i(&window, 0, 0)?;
    // The journal is written once a second.
    sleep_ms(2_500);
    window.signal("KILL")?;
    window.wait_for_exit()?;
    wait_for_wine_to_end(&desktop)?;

    let mut window = desktop.open(&mut game())?;
    window.wait_for("the home screen", is_home)?;
    sleep_ms(1_000);
    desktop.keys("c")?;
    window.wait_for("the game, paused", is_paused)?;
    desktop.keys("p")?;
    window.wait_for("play", is_playing)?;
    wait_for_i(&window, 0, 0)?;
    desktop.keys("q y q y")?;
    ensure!(window.wait_for_exit()?.success(), "it did not end well");
    wait_for_wine_to_end(&desktop)
}

fn the_engines_and_the_platforms_tests_pass(_: &Path) -> Result<()> {
    let mut cargo = under_wine(cargo::command());
    cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine").env_remove("DISPLAY");
    cargo.args(["test", "--locked", "--quiet", "--no-fail-fast", "--tests", "--target", TARGET]);
    cargo.args(["--package=fourfall-engine", "--package=fourfall-platform"]);
    ensure!(cargo.status()?.success(), "some failed");
    Ok(())
}
