//! `fourfall arena`.

mod entrant;
mod signals;
mod tally;

use std::time::Duration;

use anyhow::{Result, bail};
use entrant::Entrant;
use fourfall_bot::{Fault, TurnGame};
use fourfall_engine::{Mode, Setup};
use fourfall_words as words;
use signals::EndSignal;
use tally::{SEAT_NAMES, Tally};

use crate::cli::{Arena, BotMode};
use crate::progress::Progress;

/// Why each side forfeits, if it does.
type Faults = Vec<Option<Fault>>;

pub(crate) fn run(args: &Arena) -> Result<String> {
    let commands: Vec<_> = std::iter::once(&args.first).chain(&args.second).collect();
    let end_signal = EndSignal::watch()?;
    let mut names = Vec::new();
    for command in &commands {
        let name = ask_name(command);
        end_signal.obey()?;
        names.push(name?);
    }
    let mut setup = Setup::new(match args.mode {
        BotMode::Versus => Mode::VERSUS,
        BotMode::League => Mode::LEAGUE,
    });
    let mut tally = Tally::new(names);
    let mut progress = Progress::start();
    for number in 1..=args.games {
        setup.seed = args.seed.wrapping_add((number - 1).into());
        let mut game =
            if args.second.is_some() { TurnGame::versus(&setup)? } else { TurnGame::solo(&setup)? };
        let faults = match play(&mut game, &commands, args, &end_signal) {
            Ok(()) => vec![None; commands.len()],
            Err(faults) => faults,
        };
        end_signal.obey()?;
        for (seat, fault) in SEAT_NAMES.iter().zip(&faults) {
            if let Some(fault) = fault {
                let why = words::bot::fault(fault);
                progress.warn(&format!("{seat} forfeits game {number}: it {why}"));
            }
        }
        tally.add(&game.games(), &faults);
        progress.set(f64::from(number) / f64::from(args.games));
    }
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

fn play(
    game: &mut TurnGame,
    commands: &[&String],
    args: &Arena,
    end_signal: &EndSignal,
) -> Result<(), Faults> {
    let mut entrants = all_or_faults(commands.iter().map(|command| Entrant::start(command)))?;
    for _ in 0..args.pieces {
        for (entrant, side) in entrants.iter_mut().zip(game.games()) {
            entrant.show(side);
        }
        end_signal.sleep(Duration::from_millis(args.ms.into()));
        if end_signal.has_come() {
            break;
        }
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
