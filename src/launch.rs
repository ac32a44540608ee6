//! Starting the game, in whichever front end can run here.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use fourfall_app::{App, Host, Launch, MatchPlace};
use fourfall_engine::Playback;
use fourfall_import::ImportedMatch;
use fourfall_platform::Desktop;
use fourfall_words::Language;
use fourfall_words::import::refusal;

use crate::cli::{MatchPart, Play};
use crate::{matches, sheets};

pub(crate) enum FirstScreen {
    Home,
    Game(Play),
    Practice(Option<fourfall_coach::Fumen>),
    Replay(Box<Playback>),
    Match(Arc<ImportedMatch>, MatchPart),
}

impl FirstScreen {
    /// A round that was asked for must be one that can be played.
    pub(crate) fn of_match(imported: ImportedMatch, within: MatchPart) -> Result<Self> {
        let index = matches::chosen_rounds(&imported, &within)?.start;
        if within.round.is_some()
            && let Err(why) = imported.rounds[index].simulations()
        {
            bail!(refusal(index + 1, &why));
        }
        Ok(Self::Match(Arc::new(imported), within))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrontChoice {
    /// A window if one can open, and otherwise the terminal.
    Automatic,
    Terminal,
}

pub(crate) fn run(
    first_screen: FirstScreen,
    choice: FrontChoice,
    forced_language: Option<Language>,
) -> Result<()> {
    let (mut host, launch) = Desktop::start();
    let mut app = App::new(&Launch { forced_language, ..launch }, host.now());
    match first_screen {
        FirstScreen::Home => {}
        FirstScreen::Practice(fumen) => app.practise(fumen),
        FirstScreen::Game(play) => {
            let rules = sheets::chosen(play.mode_or_sheet(), play.level)?;
            app.play_rules(rules, play.level, play.seed)?;
        }
        FirstScreen::Replay(playback) => app.watch(*playback),
        FirstScreen::Match(imported, MatchPart { round, player }) => {
            let round = round.map(|round| round as usize - 1);
            app.import_match(&imported, MatchPlace { round, player: player.as_deref() });
        }
    }
    run_front_end(&mut app, &mut host, choice)
}

fn run_front_end(app: &mut App, host: &mut Desktop, choice: FrontChoice) -> Result<()> {
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    // A forwarded display is too slow to play on.
    let prefers_terminal =
        choice == FrontChoice::Terminal || (has_terminal && fourfall_platform::is_remote());
    let why_no_window = if prefers_terminal {
        "--terminal was given".into()
    } else {
        match run_in_window(app, host) {
            Ok(()) => return Ok(()),
            Err(why) => why,
        }
    };
    if !has_terminal {
        if let Some(twin) = console_twin() {
            return open_console(&twin);
        }
        bail!("cannot play: {why_no_window}, and this is not a terminal; see fourfall --help");
    }
    let outcome = fourfall_tui::run(app, host);
    // This comes before the error is returned, so that the game in play is saved in any case.
    host.finish(app);
    outcome.context("the terminal failed")
}

/// In the Windows archive, `fourfall.exe` has no console, and `fourfall.com` is the same program
/// with one.
fn console_twin() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let twin = program.with_extension("com");
    (cfg!(windows) && program.extension()? == "exe" && twin.is_file()).then_some(twin)
}

/// Plays in a new console, since nobody would see an error.
fn open_console(twin: &Path) -> Result<()> {
    let args = env::args_os().skip(1).filter(|arg| arg != "--terminal");
    Command::new(twin).arg("--terminal").args(args).status()?;
    Ok(())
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
