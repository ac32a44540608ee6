//! The `fourfall` command.

mod analyse;
mod arena;
mod bot;
mod cli;
mod clip;
mod console;
mod files;
mod fumen;
mod launch;
mod matches;
mod perfect_clear;
mod perft;
mod progress;
mod records;
mod review;
mod reviewed;
mod sheets;
mod sim;
mod sim_flags;
mod submit;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use cli::{Cli, Command, Front};
use console::{print, warn};
use files::open_replay;
use fourfall_engine::Mode;
use fourfall_platform::{ImportScope, is_match_file};
use fourfall_words::engine::mode_summary;
use fourfall_words::{Language, current_language, set_language};
use launch::{FirstScreen, FrontChoice};

const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return fail(&cli::one_line(&error), BAD_USAGE),
        Err(help) => help.exit(),
    };
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // An engine error alone is about an argument. One about a file has the file's name as context.
        Err(error) if error.chain().len() == 1 && error.is::<fourfall_engine::Error>() => {
            fail(&error.to_string(), BAD_USAGE)
        }
        Err(error) if error.is::<matches::BadUsage>() => fail(&error.to_string(), BAD_USAGE),
        Err(error) => fail(&format!("{error:#}"), FAILURE),
    }
}

fn run(cli: Cli) -> Result<()> {
    set_language(cli.language.unwrap_or(Language::ENGLISH));
    // `--terminal` may come before or after the command.
    let launch = |first_screen, front: Front| {
        let wants_terminal = cli.front.terminal || front.terminal;
        let choice = if wants_terminal { FrontChoice::Terminal } else { FrontChoice::Automatic };
        launch::run(first_screen, choice, cli.language)
    };
    match cli.command {
        Some(Command::Modes) => print(&list_modes()),
        Some(Command::Rules { mode }) => print(&sheets::print_rules(&mode)?),
        Some(Command::Sim(args)) => print(&serde_json::to_string(&sim::run(&args)?)?),
        Some(Command::Verify { file, within }) if is_match_file(&file) => {
            matches::verify(&file, &within)
        }
        Some(Command::Verify { file, within }) => {
            matches::refuse_choice(&within)?;
            print(&serde_json::to_string(&sim::verify(open_replay(&file)?)?)?)
        }
        Some(Command::Pc(args)) => print(&perfect_clear::run(&args)?),
        Some(Command::Perft(args)) => print(&perft::run(&args)?.to_string()),
        Some(Command::Bot { mode }) => bot::run(mode),
        Some(Command::Arena(args)) => print(&arena::run(&args)?),
        Some(Command::Review(args)) => print(&review::run(&args)?),
        Some(Command::Analyse(args)) => print(&analyse::run(args)?),
        Some(Command::Clip(args)) => clip::run(&args),
        Some(Command::Fumen(command)) => print(&fumen::run(&command)?),
        Some(Command::Records { json: true }) => print(&records::as_json()?),
        Some(Command::Records { json: false }) => print(&records::as_table()?),
        Some(Command::Export { file }) => print(&files::export(&file)?),
        Some(Command::Import { files, player, games_only }) => {
            let scope = if games_only { ImportScope::GamesOnly } else { ImportScope::Everything };
            files::import(&files, scope, player.as_deref())
        }
        Some(Command::Replay { file, within, front }) if is_match_file(&file) => {
            launch(FirstScreen::of_match(matches::open(&file)?, within)?, front)
        }
        Some(Command::Replay { file, within, front }) => {
            matches::refuse_choice(&within)?;
            launch(FirstScreen::Replay(Box::new(open_replay(&file)?)), front)
        }
        Some(Command::Submit(args)) => print(&submit::run(args)?),
        Some(Command::Practice { fumen, front }) => {
            let fumen = fumen.map(|text| fumen::decode(&text)).transpose()?;
            launch(FirstScreen::Practice(fumen), front)
        }
        Some(Command::Play(play)) => {
            let front = play.front;
            launch(FirstScreen::Game(play), front)
        }
        None => launch(FirstScreen::Home, cli.front),
    }
}

fn list_modes() -> String {
    // Programs may count on the first lines being as they were, so newer modes come last.
    let modes = Mode::ALL.iter().chain(Mode::TWO_PLAYER).chain(Mode::VARIANTS);
    // The engine's English is released, and differs from the catalogue's in a word.
    let is_english = current_language() == Language::ENGLISH;
    let summary = |mode: Mode| if is_english { mode.summary() } else { mode_summary(mode) };
    let lines: Vec<_> = modes.map(|&mode| format!("{mode:<10} {}", summary(mode))).collect();
    lines.join("\n")
}

fn fail(message: &str, code: u8) -> ExitCode {
    warn(message);
    ExitCode::from(code)
}
