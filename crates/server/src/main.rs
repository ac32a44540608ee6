//! `fourfall-server`: leaderboards, rooms for online versus, and the web build.

mod address_limit;
mod api_error;
mod boards;
mod checker;
mod cli;
mod health;
mod limits;
mod listen;
mod metrics;
mod peer;
mod rooms;
mod routes;
mod store;
mod system;
mod uploads;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cli::{Cli, Command};
use store::Store;
use system::print_line;

const EXIT_FAILED: u8 = 1;
const EXIT_USAGE: u8 = 2;

fn main() -> ExitCode {
    let (message, code) = match Cli::try_parse().map(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (format!("{error:#}"), EXIT_FAILED),
        Err(error) if error.use_stderr() => (cli::one_line_error(&error), EXIT_USAGE),
        Err(help) => help.exit(),
    };
    let _ = writeln!(io::stderr(), "fourfall-server: {}", message.replace(char::is_control, " "));
    ExitCode::from(code)
}

fn run(Cli { db, options, command }: Cli) -> Result<()> {
    ensure!(command.is_none() || db.exists(), "there is no database {db:?}; name it with --db");
    let open = || Store::open(&db).with_context(|| format!("cannot open the database {db:?}"));
    match command {
        None => listen::run(options, open)?,
        Some(Command::RemoveEntry { id }) => {
            let was_removed = open()?.remove_entry(id)?;
            ensure!(was_removed, "there is no entry {id}; a board's JSON has the ids");
            print_line(&format!("Removed entry {id}"));
        }
        Some(Command::RemoveName { name }) => {
            let entries = open()?.remove_name(&name)?;
            let entries = entries.with_context(|| format!("nobody has the name {name}"))?;
            print_line(&format!("Removed the name {name} and its entries: {entries}"));
        }
        Some(Command::Backup { file }) => {
            ensure!(!file.exists(), "{file:?} exists; choose a new name for the backup");
            store::back_up(&db, &file)
                .with_context(|| format!("cannot copy {db:?} to {file:?}"))?;
            print_line(&format!("Copied the database to {file:?}"));
        }
    }
    Ok(())
}
