//! `fourfall arena`.

mod entrant;
mod tally;

use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use entrant::Entrant;
use fourfall_bot::{Bout, Fault};
use indicatif::{ProgressBar, ProgressStyle};
use tally::Tally;

use crate::cli::Arena;

const SEATS: [char; 2] = ['A', 'B'];

/// Why each side forfeits, if it does.
type Faults = Vec<Option<Fault>>;

pub(crate) fn run(args: &Arena) -> Result<String> {
    let commands: Vec<_> = std::iter::once(&args.first).chain(&args.second).collect();
    let name = |command: &&String| match Entrant::start(command) {
        Ok(entrant) => Ok(entrant.name().to_owned()),
        Err(why) => bail!("{command:?} {why}; give a command that speaks the bot protocol"),
    };
    let mut tally = Tally::new(commands.iter().map(name).collect::<Result<_>>()?);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);
    progress.tick();
    for game in 1..=args.games {
        let mut bout = Bout::new(args.seed.wrapping_add((game - 1).into()), commands.len() == 1);
        let started = all(commands.iter().map(|command| Entrant::start(command)));
        let played = started.and_then(|mut entrants| play(&mut bout, &mut entrants, args));
        let faults = played.err().unwrap_or_else(|| vec![None; commands.len()]);
        for (seat, fault) in SEATS.iter().zip(&faults) {
            if let Some(fault) = fault {
                progress
                    .suspend(|| crate::warn(&format!("{seat} forfeits game {game}: it {fault}")));
            }
        }
        tally.add(bout.games().into_iter().zip(faults.iter().map(Option::is_some)));
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(tally.to_string())
}

fn play(bout: &mut Bout, entrants: &mut [Entrant], args: &Arena) -> Result<(), Faults> {
    for _ in 0..args.pieces {
        entrants.iter_mut().zip(bout.games()).for_each(|(entrant, game)| entrant.show(game));
        thread::sleep(Duration::from_millis(args.ms.into()));
        entrants.iter_mut().for_each(Entrant::ask);
        bout.play(&all(entrants.iter_mut().map(Entrant::answer))?);
        if bout.is_over() {
            break;
        }
    }
    Ok(())
}

/// Every side is heard out, so that two faults at once are a draw.
fn all<T>(results: impl Iterator<Item = Result<T, Fault>>) -> Result<Vec<T>, Faults> {
    let results: Vec<_> = results.collect();
    if results.iter().all(Result::is_ok) {
        Ok(results.into_iter().flatten().collect())
    } else {
        Err(results.into_iter().map(Result::err).collect())
    }
}
