//! `fourfall arena`.

mod entrant;
mod tally;

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use entrant::Entrant;
use fourfall_bot::{Bout, Fault};
use indicatif::{ProgressBar, ProgressStyle};
use tally::Tally;

use crate::cli::Arena;

const SEATS: [char; 2] = ['A', 'B'];

pub(crate) fn run(args: &Arena) -> Result<String> {
    let commands: Vec<_> = std::iter::once(&args.first).chain(&args.second).collect();
    let mut tally = Tally::default();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);
    progress.tick();
    for game in 0..args.games {
        let start =
            |command: &&String| Entrant::start(command).map_err(|why| anyhow!("{command:?} {why}"));
        let entrants: Result<Vec<_>> = commands.iter().map(start).collect();
        let mut entrants = entrants.context("the arena needs bot protocol programs")?;
        let mut bout = Bout::new(args.seed.wrapping_add(game.into()), args.second.is_none());
        let faults = play(&mut bout, &mut entrants, args);
        for (seat, fault) in SEATS.iter().zip(&faults) {
            if let Some(fault) = fault {
                progress.suspend(|| {
                    crate::warn(&format!("{seat} forfeits game {}: it {fault}", game + 1));
                });
            }
        }
        let sides = entrants.iter().zip(bout.games()).zip(faults);
        tally.add(sides.map(|((entrant, game), fault)| (entrant.name(), game, fault.is_some())));
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(tally.to_string())
}

/// Returns why each side forfeited, if it did.
fn play(bout: &mut Bout, entrants: &mut [Entrant], args: &Arena) -> Vec<Option<Fault>> {
    for _ in 0..args.pieces {
        entrants.iter_mut().zip(bout.games()).for_each(|(entrant, game)| entrant.show(game));
        thread::sleep(Duration::from_millis(args.ms.into()));
        entrants.iter_mut().for_each(Entrant::ask);
        let answers: Vec<_> = entrants.iter_mut().map(Entrant::answer).collect();
        match answers.iter().cloned().collect::<Result<Vec<_>, _>>() {
            Ok(placements) => bout.play(&placements),
            Err(_) => return answers.into_iter().map(Result::err).collect(),
        }
        if bout.is_over() {
            break;
        }
    }
    vec![None; entrants.len()]
}
