//! Starting the game, in whichever front end can run here.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};
use fourfall_app::{App, Host};
use fourfall_engine::Playback;
use fourfall_platform::Desktop;

use crate::cli::Play;

pub(crate) enum FirstScreen {
    Home,
    Game(Play),
    Practice(Option<fourfall_coach::Fumen>),
    Replay(Box<Playback>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrontChoice {
    /// A window if one can open, and otherwise the terminal.
    Automatic,
    Terminal,
}

pub(crate) fn run(first_screen: FirstScreen, choice: FrontChoice) -> Result<()> {
    let (mut host, launch) = Desktop::start();
    let mut app = App::new(&launch, host.now());
    match first_screen {
        FirstScreen::Home => {}
        FirstScreen::Practice(fumen) => app.practise(fumen),
        FirstScreen::Game(play) => app.play(play.mode.parse()?, play.level, play.seed)?,
        FirstScreen::Replay(playback) => app.watch(*playback),
    }
    let outcome = run_front_end(&mut app, &mut host, choice)?;
    // This comes before the error is returned, so that the game in play is saved in any case.
    app.shut_down();
    host.serve(&mut app);
    outcome.context("the terminal failed")
}

/// The outer error means that no front end could start. The inner one is a failure while it ran.
fn run_front_end(app: &mut App, host: &mut Desktop, choice: FrontChoice) -> Result<io::Result<()>> {
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    // A forwarded display is too slow to play on.
    let prefers_terminal =
        choice == FrontChoice::Terminal || (has_terminal && fourfall_platform::is_remote());
    let why_no_window = if prefers_terminal {
        "--terminal was given".into()
    } else {
        match run_in_window(app, host) {
            Ok(()) => return Ok(Ok(())),
            Err(why) => why,
        }
    };
    if !has_terminal {
        bail!("cannot play: {why_no_window}, and this is not a terminal; see fourfall --help");
    }
    Ok(fourfall_tui::run(app, host))
}

#[cfg(feature = "window")]
fn run_in_window(app: &mut App, host: &mut Desktop) -> Result<(), String> {
    host.watch_gamepads();
    fourfall_gui::run(app, host).map_err(|why| why.to_string())
}

#[cfg(not(feature = "window"))]
fn run_in_window(_: &mut App, _: &mut Desktop) -> Result<(), String> {
    Err("this build has no window".into())
}
