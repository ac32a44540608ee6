//! `fourfall arena`.

mod entrant;
mod tally;

use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use entrant::Entrant;
use fourfall_bot::{Fault, TurnGame};
use fourfall_words as words;
use indicatif::{ProgressBar, ProgressStyle};
use tally::{SEAT_NAMES, Tally};

use crate::cli::Arena;

/// Why each side forfeits, if it does.
type Faults = Vec<Option<Fault>>;

pub(crate) fn run(args: &Arena) -> Result<String> {
    let commands: Vec<_> = std::iter::once(&args.first).chain(&args.second).collect();
    let mut names = Vec::new();
    for command in &commands {
        names.push(ask_name(command)?);
    }
    let mut tally = Tally::new(names);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);
    progress.tick();
    for number in 1..=args.games {
        let seed = args.seed.wrapping_add((number - 1).into());
        let mut game =
            if args.second.is_some() { TurnGame::versus(seed) } else { TurnGame::solo(seed) };
        let faults = match play(&mut game, &commands, args) {
            Ok(()) => vec![None; commands.len()],
            Err(faults) => faults,
        };
        for (seat, fault) in SEAT_NAMES.iter().zip(&faults) {
            if let Some(fault) = fault {
                let why = words::bot::fault(fault);
                progress.suspend(|| {
                    crate::console::warn(&format!("{seat} forfeits game {number}: it {why}"))
                });
            }
        }
        tally.add(&game.games(), &faults);
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(tally.to_string())
}

/// Starts the program once, which also shows that it speaks the protocol.
fn ask_name(command: &str) -> Result<String> {
    match Entrant::start(command) {
        Ok(entrant) => Ok(entrant.name().to_owned()),
        Err(fault) => {
            let why = words::bot::fault(&fault);
            bail!("{command:?} {why}; give a command that speaks the bot protocol")
        }
    }
}

fn play(game: &mut TurnGame, commands: &[&String], args: &Arena) -> Result<(), Faults> {
    let mut entrants = all_or_faults(commands.iter().map(|command| Entrant::start(command)))?;
    for _ in 0..args.pieces {
        for (entrant, side) in entrants.iter_mut().zip(game.games()) {
            entrant.show(side);
        }
        thread::sleep(Duration::from_millis(args.ms.into()));
        for entrant in &mut entrants {
            entrant.ask();
        }
        let placements = all_or_faults(entrants.iter_mut().map(Entrant::answer))?;
        game.play(&placements);
        if game.is_over() {
            break;
        }
    }
    Ok(())
}

/// Does not stop at the first fault, so that two faults at once are a draw.
fn all_or_faults<T>(results: impl Iterator<Item = Result<T, Fault>>) -> Result<Vec<T>, Faults> {
    let results: Vec<_> = results.collect();
    if results.iter().all(Result::is_ok) {
        Ok(results.into_iter().flatten().collect())
    } else {
        Err(results.into_iter().map(Result::err).collect())
    }
}
