//! Starting the game, in whichever front end can run here.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};
use fourfall_app::{App, Host};
use fourfall_engine::Playback;
use fourfall_platform::Desktop;

use crate::cli::Play;

pub(crate) enum Opening {
    Home,
    Game(Play),
    Practice(Option<fourfall_coach::Fumen>),
    Replay(Box<Playback>),
}

pub(crate) fn run(opening: Opening, terminal_only: bool) -> Result<()> {
    let (mut host, launch) = Desktop::start();
    let mut app = App::new(&launch, host.now());
    match opening {
        Opening::Home => {}
        Opening::Practice(fumen) => app.practise(fumen),
        Opening::Game(play) => app.play(play.mode.parse()?, play.level, play.seed)?,
        Opening::Replay(playback) => app.watch(*playback),
    }
    let outcome = show(&mut app, &mut host, terminal_only)?;
    // However the front end ended, the game in play is saved up to its last moment.
    app.interrupt("");
    app.leave_room();
    host.serve(&mut app);
    outcome.context("the terminal failed")
}

/// An error is that nothing could be shown, and the inner result is how the showing ended.
fn show(app: &mut App, host: &mut Desktop, terminal_only: bool) -> Result<io::Result<()>> {
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    // A forwarded display is too slow to play on.
    let prefers_terminal = terminal_only || has_terminal && fourfall_platform::is_remote();
    let no_window = if prefers_terminal {
        "--terminal was given".into()
    } else {
        match in_a_window(app, host) {
            Ok(()) => return Ok(Ok(())),
            Err(why) => why,
        }
    };
    if !has_terminal {
        bail!("cannot play: {no_window}, and this is not a terminal; see fourfall --help");
    }
    Ok(fourfall_tui::run(app, host))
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
