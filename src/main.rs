//! The `fourfall` command.

mod arena;
mod bot;
mod cli;
mod fumen;
mod launch;
mod perft;
mod records;
mod review;
mod sim;
mod submit;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use cli::{Cli, Command, Front};
use fourfall_engine::{Mode, Playback};
use launch::Opening;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return fail(&cli::one_line(&error), BAD_USAGE),
        Err(help) => help.exit(),
    };
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // Bad data comes wrapped in the name of its file.
        Err(error) if error.chain().len() == 1 && error.is::<fourfall_engine::Error>() => {
            fail(&error.to_string(), BAD_USAGE)
        }
        Err(error) => fail(&format!("{error:#}"), 1),
    }
}

fn run(cli: Cli) -> Result<()> {
    let launch = |opening, front: Front| launch::run(opening, cli.front.terminal || front.terminal);
    match cli.command {
        Some(Command::Modes) => {
            let line = |mode: &Mode| format!("{mode:<10} {}", mode.summary());
            print(&Mode::ALL.iter().chain([&Mode::VERSUS]).map(line).collect::<Vec<_>>().join("\n"))
        }
        Some(Command::Sim(args)) => print(&serde_json::to_string(&sim::run(&args)?)?),
        Some(Command::Verify { file }) => {
            print(&serde_json::to_string(&sim::verify(open(&file)?))?)
        }
        Some(Command::Perft(args)) => print(&perft::run(&args)?.to_string()),
        Some(Command::Bot) => bot::run(),
        Some(Command::Arena(args)) => print(&arena::run(&args)?),
        Some(Command::Review(args)) => print(&review::run(open(&args.file)?, &args)?),
        Some(Command::Fumen(command)) => print(&fumen::run(&command)?),
        Some(Command::Records { json }) => print(&records::run(json)?),
        Some(Command::Export { file }) => {
            let games = fourfall_platform::export_backup(&file)
                .with_context(|| format!("cannot export to {file:?}"))?;
            print(&format!(
                "Exported the settings and {games} game{}",
                if games == 1 { "" } else { "s" }
            ))
        }
        Some(Command::Import { file, games_only }) => print(
            &fourfall_platform::import_backup(&file, !games_only)
                .with_context(|| format!("cannot import {file:?}"))?,
        ),
        Some(Command::Replay { file, front }) => {
            launch(Opening::Replay(Box::new(open(&file)?)), front)
        }
        Some(Command::Submit(args)) => print(&submit::run(args)?),
        Some(Command::Practice { fumen, front }) => {
            let fumen = fumen.map(|text| fourfall_coach::Fumen::decode(&text)).transpose()?;
            launch(Opening::Practice(fumen), front)
        }
        Some(Command::Play(game @ cli::Play { front, .. })) => launch(Opening::Game(game), front),
        None => launch(Opening::Home, cli.front),
    }
}

fn open(file: &Path) -> Result<Playback> {
    fourfall_platform::open_replay(file).with_context(|| format!("cannot open {file:?}"))
}

fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

fn warn(message: &str) {
    // With standard error gone too, the exit code is all that is left to say it.
    let _ = writeln!(io::stderr(), "fourfall: {message}");
}

fn fail(message: &str, code: u8) -> ExitCode {
    warn(message);
    ExitCode::from(code)
}
