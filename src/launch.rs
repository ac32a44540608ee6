//! Starting the game, in whichever front end can run here.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};
use fourfall_app::{App, Host};
use fourfall_platform::Desktop;

use crate::cli::Play;

pub(crate) fn run(play: Option<&Play>, terminal_only: bool) -> Result<()> {
    let (mut host, launch) = Desktop::start();
    let mut app = App::new(&launch, host.now());
    if let Some(play) = play {
        app.play(play.mode.parse()?, play.level, play.seed)?;
    }
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    // A forwarded display is too slow to play on.
    let prefers_terminal = terminal_only || has_terminal && fourfall_platform::is_remote();
    let no_window = if prefers_terminal {
        "--terminal was given".into()
    } else {
        match in_a_window(&mut app, &mut host) {
            Ok(()) => return Ok(()),
            Err(why) => why,
        }
    };
    if !has_terminal {
        bail!("cannot play: {no_window}, and this is not a terminal; see fourfall --help");
    }
    fourfall_tui::run(&mut app, &mut host).context("the terminal failed")
}

#[cfg(feature = "window")]
fn in_a_window(app: &mut App, host: &mut Desktop) -> Result<(), String> {
    host.watch_gamepads();
    fourfall_gui::run(app, host).map_err(|why| why.to_string())
}

#[cfg(not(feature = "window"))]
fn in_a_window(_: &mut App, _: &mut Desktop) -> Result<(), String> {
    Err("this build has no window".into())
}
