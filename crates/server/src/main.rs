//! `fourfall-server`: leaderboards, rooms for online versus, and the web build.

mod boards;
mod checker;
mod cli;
mod limits;
mod listen;
mod refusal;
mod rooms;
mod routes;
mod store;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cli::{Cli, Command};
use store::Store;

fn main() -> ExitCode {
    let (message, code) = match Cli::try_parse().map(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (format!("{error:#}"), 1),
        Err(error) if error.use_stderr() => (cli::cause(&error), 2),
        Err(help) => help.exit(),
    };
    let _ = writeln!(io::stderr(), "fourfall-server: {}", message.replace(char::is_control, " "));
    ExitCode::from(code)
}

fn run(Cli { db, serving, command }: Cli) -> Result<()> {
    ensure!(command.is_none() || db.exists(), "there is no database {db:?}; name it with --db");
    let open = || Store::open(&db).with_context(|| format!("cannot open the database {db:?}"));
    match command {
        None => listen::run(serving, open)?,
        Some(Command::RemoveEntry { id }) => {
            ensure!(
                open()?.remove_entry(id)?,
                "there is no entry {id}; a board's JSON has the ids"
            );
            say(&format!("Removed entry {id}"));
        }
        Some(Command::RemoveName { name }) => {
            let entries = open()?.remove_name(&name)?;
            let entries = entries.with_context(|| format!("nobody has the name {name}"))?;
            say(&format!("Removed the name {name} and its entries: {entries}"));
        }
        Some(Command::Backup { file }) => {
            ensure!(!file.exists(), "{file:?} exists; choose a new name for the backup");
            store::back_up(&db, &file)
                .with_context(|| format!("cannot copy {db:?} to {file:?}"))?;
            say(&format!("Copied the database to {file:?}"));
        }
    }
    Ok(())
}

fn say(line: &str) {
    // The work is done whether or not anyone is reading.
    let _ = writeln!(io::stdout(), "{line}");
}

fn unix_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

fn random() -> u64 {
    getrandom::u64().expect("every supported system has a source of randomness")
}

/// One panic should cost one request or room, and not all that come after it.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
