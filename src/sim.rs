//! `fourfall sim` and `verify`: a game with no screen, and its state as JSON.

use std::path::Path;

use anyhow::{Context, Result};
use fourfall_app::RuleSet;
use fourfall_engine::{
    Action, Board, Clear, Event, EventKind, Game, Playback, Recording, Replay, Script, Seat, Setup,
    Start,
};
use fourfall_protocol::group::{Entrant, GroupRound};
use serde::Serialize;

use crate::cli::Sim;
use crate::console::warn;
use crate::{sheets, sim_flags};

#[derive(Serialize)]
pub(crate) struct State {
    /// For a game of a sheet, its base.
    mode: &'static str,
    /// The sheet's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    time_ms: u128,
    score: i64,
    lines: u32,
    level: Option<u32>,
    grade: Option<String>,
    pieces: u32,
    attack: u32,
    over: Option<String>,
    custom: bool,
    hold: Option<char>,
    next: String,
    piece: Option<PieceState>,
    board: Vec<String>,
    clears: Vec<ClearState>,
    #[serde(flatten)]
    round: Option<Box<RoundState>>,
    /// Everyone in a round of many. The keys above are those of whoever kept the replay.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerState>,
}

#[derive(Serialize)]
struct PlayerState {
    name: String,
    place: u8,
    won: bool,
    team: Option<u8>,
    handicap: u8,
    game: State,
}

/// What a round adds to the state of its first side.
#[derive(Serialize)]
struct RoundState {
    names: [String; 2],
    verdict: Option<VerdictState>,
    second: State,
}

#[derive(Serialize)]
struct VerdictState {
    winner: Option<&'static str>,
    cause: String,
    time_ms: u64,
}

#[derive(Serialize)]
struct PieceState {
    kind: char,
    cells: Vec<(i8, i8)>,
}

#[derive(Serialize)]
struct ClearState {
    lines: u32,
    spin: String,
    points: u64,
}

pub(crate) fn run(args: &Sim) -> Result<State> {
    let mut setup = match sheets::chosen(args.mode_or_sheet(), args.level)? {
        RuleSet::Mode(mode) => Setup::new(mode),
        RuleSet::Sheet(sheet) => Setup::of_sheet(&sheet),
    };
    let (mode, rules) = (setup.mode, setup.rules()?);
    setup.seed = args.seed;
    setup.queue = rules.parse_queue(args.queue.as_deref().unwrap_or_default())?;
    setup.board = args.board.as_deref().map(|rows| rules.parse_board(rows)).transpose()?;
    setup.handling = args.handling.as_deref().unwrap_or_default().parse()?;
    sim_flags::apply_options(args, &mut setup)?;
    let script: Script = args.inputs.parse()?;

    let mut recording = Recording::new(Start::new(setup, 0))?;
    let mut clears = Vec::new();
    for (ms, input) in script.timed(0) {
        let events = match input {
            Some(input) => recording.input(ms, input),
            None => recording.advance(ms),
        };
        clears.extend(events.iter().filter_map(clear_state));
    }
    if let Some(path) = &args.save {
        save(&recording, path).with_context(|| format!("cannot save {path:?}"))?;
    }
    // These come last, so that an error is still the only line.
    for warning in sim_flags::warnings(args, &script, mode, recording.game().rules())? {
        warn(&warning);
    }
    Ok(state(&recording.start().setup, recording.game(), clears))
}

fn save(recording: &Recording, path: &Path) -> Result<()> {
    let bytes = recording.replay().to_bytes();
    // A game past a replay's limits is refused now, not when it is opened.
    Replay::from_bytes(&bytes)?;
    Ok(std::fs::write(path, &bytes)?)
}

pub(crate) fn verify(playback: Playback) -> Result<State> {
    let mut players = Vec::new();
    if let Some(group) = GroupRound::of(playback.replay())? {
        for (side, entrant) in group.playbacks()?.into_iter().zip(group.entrants) {
            let Entrant { name, place, has_won: won, team, handicap, .. } = entrant;
            let (name, game) = (name.to_string(), final_state(side));
            players.push(PlayerState { name, place, won, team, handicap, game });
        }
    }
    Ok(State { players, ..final_state(playback) })
}

fn final_state(mut playback: Playback) -> State {
    let mut clears = [Vec::new(), Vec::new()];
    playback.play_both_to(u64::MAX, |seat, event| {
        if let Some(clear) = clear_state(event) {
            clears[seat as usize].push(clear);
        }
    });
    let [first_clears, second_clears] = clears;
    let setup = &playback.replay().start().setup;
    let round = playback.replay().round().zip(playback.game_of(Seat::Second));
    let round = round.map(|(round, game)| RoundState {
        names: Seat::BOTH.map(|seat| round.name(seat).into()),
        verdict: round.verdict().map(|verdict| VerdictState {
            winner: verdict.winner.map(|seat| match seat {
                Seat::First => "first",
                Seat::Second => "second",
            }),
            cause: verdict.cause.to_string(),
            time_ms: verdict.ms,
        }),
        second: state(setup, game, second_clears),
    });
    State { round: round.map(Box::new), ..state(setup, playback.game(), first_clears) }
}

pub(crate) fn rows(board: &Board) -> Vec<String> {
    board.to_string().split_terminator('/').map(String::from).collect()
}

fn clear_state(event: &Event) -> Option<ClearState> {
    let EventKind::Cleared(Clear { lines, spin, points, .. }) = event.kind else { return None };
    Some(ClearState { lines, spin: spin.to_string(), points })
}

fn state(setup: &Setup, game: &Game, clears: Vec<ClearState>) -> State {
    let (mode, stats) = (setup.mode, game.stats());
    let piece = game.falling().map(|falling| {
        let mut cells = falling.cells.to_vec();
        cells.sort_unstable();
        PieceState { kind: falling.tile.piece.letter(), cells }
    });
    let has_lost_hold = mode.rules().allows(Action::Hold) && !game.rules().allows(Action::Hold);
    State {
        mode: mode.name(),
        sheet: setup.sheet().map(|sheet| sheet.name().into()),
        time_ms: game.time().as_millis(),
        score: stats.score,
        lines: stats.lines,
        level: game.rules().has_levels().then_some(stats.level),
        grade: game.grade().map(|grade| grade.to_string()),
        pieces: stats.pieces,
        attack: stats.attack,
        over: game.ending().map(|ending| ending.to_string()),
        custom: game.rules().is_custom() || has_lost_hold,
        hold: game.held().map(|tile| tile.piece.letter()),
        next: game.previews().iter().map(|tile| tile.piece.letter()).collect(),
        piece,
        board: rows(game.board()),
        clears,
        round: None,
        players: Vec::new(),
    }
}
