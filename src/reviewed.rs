//! The games that `review` and `analyse` are asked about, analysed under one bar of progress.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fourfall_coach::{Analysis, Review, UnknownRule, unknown_rule};
use fourfall_engine::{Playback, Seat};
use fourfall_import::Simulation;
use fourfall_platform::is_match_file;
use fourfall_transcript::Snapshot;
use fourfall_tui::padded;
use fourfall_words::import::{differences, player_name, refusal};
use fourfall_words::tr;
use indicatif::HumanDuration;
use serde::Serialize;

use crate::console::warn;
use crate::files::open_replay;
use crate::progress::{LONG_RUN, Progress};
use crate::{cli, matches};

/// About how long a piece takes in a game where nearly every placement is a mistake.
const CARELESS_PIECE_TIME: Duration = Duration::from_millis(30);

/// A side of an imported match.
#[derive(Clone, Serialize)]
pub(crate) struct MatchSide {
    round: usize,
    player: String,
    /// Whether it played out as the file states.
    exact: bool,
}

enum Source {
    Replay(Box<Playback>),
    Imported(Box<Simulation>),
}

pub(crate) struct Reviewed {
    /// `None` for one of our own replays.
    pub(crate) whose: Option<MatchSide>,
    pub(crate) analysis: Analysis,
    source: Source,
    pieces: u32,
}

impl Reviewed {
    /// As the piece of this number, from 1, spawned.
    pub(crate) fn before(&self, piece: u32) -> Option<Snapshot> {
        match &self.source {
            Source::Replay(playback) => {
                let mut playback = playback.clone();
                playback.seek_piece(piece);
                Some(Snapshot::of(playback.game()))
            }
            Source::Imported(start) => Some(
                Simulation::clone(start).transcript().find(|turn| turn.number() == piece)?.before,
            ),
        }
    }

    /// A side of a match gets a heading.
    pub(crate) fn headed(&self, text: String) -> String {
        let Some(MatchSide { round, player, exact }) = &self.whose else { return text };
        let (round, player) = (*round, player_name(player));
        let heading = if *exact {
            tr!(command_round, round = round, player = player)
        } else {
            tr!(command_round_inexact, round = round, player = player)
        };
        format!("{heading}\n{text}")
    }

    fn review(&self) -> Option<Review> {
        match &self.source {
            Source::Replay(playback) => Review::new(Playback::clone(playback)),
            Source::Imported(start) => {
                Some(Review::of_transcript(Simulation::clone(start).transcript()))
            }
        }
    }
}

/// One for a replay. For a match, every chosen side of every chosen round.
pub(crate) fn analyse_all(args: &cli::Review) -> Result<Vec<Reviewed>> {
    let mut games =
        if is_match_file(&args.file) { sides_of_match(args)? } else { vec![side_of_replay(args)?] };
    let total: u32 = games.iter().map(|game| game.pieces).sum();
    warn_if_long(&args.file, total);
    let mut progress = Progress::start();
    let mut done = 0;
    for game in &mut games {
        for judgement in game.review().into_iter().flatten() {
            game.analysis.judgements.push(judgement);
            done += 1;
            progress.set(f64::from(done) / f64::from(total + 1));
        }
    }
    Ok(games)
}

fn warn_if_long(file: &Path, pieces: u32) {
    let longest = CARELESS_PIECE_TIME * pieces;
    if longest > LONG_RUN {
        let longest = HumanDuration(longest);
        warn(&format!("{file:?} has {pieces} pieces, and its review may take up to {longest}"));
    }
}

fn sides_of_match(args: &cli::Review) -> Result<Vec<Reviewed>> {
    let imported = matches::open(&args.file)?;
    let player = args.within.player.as_deref().or(args.second.then(|| imported.names()[1]));
    let mut games = Vec::new();
    let mut refusals = Vec::new();
    for index in matches::chosen_rounds(&imported, &args.within)? {
        let (round, number) = (&imported.rounds[index], index + 1);
        let (simulations, checked) =
            match round.simulations().and_then(|it| Ok((it, round.check()?))) {
                Ok(played) => played,
                Err(why) => {
                    refusals.push(refusal(number, &why));
                    continue;
                }
            };
        for (place, (simulation, checked)) in simulations.into_iter().zip(checked).enumerate() {
            if player.is_none_or(|name| round.side_of(name) == Some(place)) {
                let name = &round.sides[place].name;
                if let Some(problem) = differences(number, name, &checked.differences) {
                    warn(&problem);
                }
                games.push(Reviewed {
                    whose: Some(MatchSide {
                        round: number,
                        player: name.clone(),
                        exact: checked.differences.is_empty(),
                    }),
                    analysis: Analysis::default(),
                    source: Source::Imported(Box::new(simulation)),
                    pieces: checked.figures.pieces,
                });
            }
        }
    }
    let fatal = refusals.pop_if(|_| games.is_empty());
    for problem in refusals {
        warn(&problem);
    }
    match fatal {
        Some(problem) => bail!(problem),
        None => Ok(games),
    }
}

fn side_of_replay(args: &cli::Review) -> Result<Reviewed> {
    let file = &args.file;
    let mut playback = open_replay(file)?;
    matches::refuse_choice(&args.within)?;
    if args.second {
        let side = playback.replay().alone(Seat::Second);
        let side = side.with_context(|| format!("{file:?} has one player; leave out --second"))?;
        playback = Playback::new(side)?;
    }
    if let Some(rule) = unknown_rule(playback.game().rules()) {
        let setup = &playback.replay().start().setup;
        let game = if setup.sheet().is_some() { "a rule sheet" } else { setup.mode.name() };
        let needs = match rule {
            UnknownRule::Clock => "does not know the timing of the old machines",
            UnknownRule::Garbage => "does not know garbage that is timed or comes back",
            UnknownRule::Goal => "does not know how to play for its goal",
            UnknownRule::Field => "needs the standard field with SRS",
        };
        bail!("{file:?} is a game of {game}, and the coach {needs}");
    }
    let pieces = playback.replay().outcome().pieces;
    Ok(Reviewed {
        whose: None,
        analysis: Analysis::default(),
        source: Source::Replay(Box::new(playback)),
        pieces,
    })
}

/// Such as `  1:09  Piece 104  Covered a hole`.
pub(crate) fn line_at(ms: u64, piece: u32, text: &str) -> String {
    let piece = tr!(command_piece, piece = piece.to_string());
    format!("{:>3}:{:02}  {} {text}", ms / 60_000, ms / 1_000 % 60, padded(&piece, 10))
}
