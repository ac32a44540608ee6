//! The terminal game in a real kitty, with real key events.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::desktop::Desktop;
use crate::wait::{sleep_ms, wait_until};

/// With these, a held key reaches the wall long before the keyboard's own repeats would start.
const SETTINGS: &str = "game.countdown = 0\nhandling = { das = 60, arr = 0 }";

pub(super) fn gives_held_keys_and_capitals(program: &Path) -> Result<()> {
    let desktop = Desktop::start(SETTINGS, &[])?;
    let address = format!("unix:{}/kitty", desktop.home.path().display());
    let mut kitty = desktop.command("kitty");
    kitty.env("NO_COLOR", "1").env("LANG", "C.UTF-8").stderr(Stdio::null());
    kitty.args(["--config=NONE", "--title=fourfall", "--override=allow_remote_control=yes"]);
    kitty.arg("--override=remember_window_size=no");
    kitty.args(["--override=initial_window_width=80c", "--override=initial_window_height=24c"]);
    kitty.args(["--listen-on", &address]).arg(program).args(["--terminal", "practice"]);
    let mut window = desktop.open(&mut kitty).context("cannot start kitty; install it")?;
    let screen = || -> Result<String> {
        let output = desktop.command("kitty").args(["@", "--to", &address, "get-text"]).output()?;
        Ok(String::from_utf8(output.stdout)?)
    };
    let see = |text: &str| match wait_until(text, || Ok(screen()?.contains(text))) {
        Ok(()) => Ok(()),
        Err(error) => Err(error.context(screen()?)),
    };

    see("Practice")?;
    desktop.keys("Tab Return")?;
    see("Choose the pieces")?;
    desktop.xdotool("type --delay 60 Ada:_@\"")?;
    see("Ada:_@\"")?;
    desktop.keys("Delete I I I Return")?;
    sleep_ms(600);

    desktop.xdotool("keydown Left sleep 0.3 keyup Left keydown space sleep 1.5 keyup space")?;
    see("▐▓▓▓▓▓▓▓▓ ·")?;
    let stack = screen()?;
    ensure!(stack.matches("▓▓▓▓▓▓▓▓ ·").count() == 1, "a held Space dropped twice:\n{stack}");

    ensure!(desktop.command("setxkbmap").arg("ru").status()?.success(), "setxkbmap failed");
    desktop.keys("ctrl+Cyrillic_es")?;
    window.wait_for_exit()?;
    Ok(())
}
