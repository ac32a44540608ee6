//! `fourfall sim`: a scripted game, and its state as JSON.

use fourfall_engine::{Clear, Error, EventKind, Game, Mode, Script, Setup};
use serde::Serialize;

use crate::cli::Sim;

#[derive(Serialize)]
pub(crate) struct State {
    mode: &'static str,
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

pub(crate) fn run(args: &Sim) -> Result<State, Error> {
    let mode: Mode = args.mode.parse()?;
    let mut setup = Setup::new(mode);
    setup.seed = args.seed;
    setup.queue = mode.parse_queue(args.queue.as_deref().unwrap_or_default())?;
    setup.board = args.board.as_deref().map(|rows| mode.parse_board(rows)).transpose()?;
    setup.handling = args.handling.as_deref().unwrap_or_default().parse()?;
    setup.options = args.options.as_deref().unwrap_or_default().parse()?;
    setup.options.level = args.level;
    let script: Script = args.inputs.parse()?;

    let mut game = Game::new(&setup)?;
    let mut clears = Vec::new();
    script.play(&mut game, |event| {
        if let EventKind::Cleared(Clear { lines, spin, points, .. }) = event.kind {
            clears.push(ClearState { lines, spin: spin.to_string(), points });
        }
    });
    Ok(state(mode, &game, clears))
}

fn state(mode: Mode, game: &Game, clears: Vec<ClearState>) -> State {
    let stats = game.stats();
    let piece = game.falling().map(|falling| {
        let mut cells = falling.cells.to_vec();
        cells.sort_unstable();
        PieceState { kind: falling.tile.piece.letter(), cells }
    });
    State {
        mode: mode.name(),
        time_ms: game.time().as_millis(),
        score: stats.score,
        lines: stats.lines,
        level: game.rules().has_levels().then_some(stats.level),
        grade: game.grade().map(|grade| grade.to_string()),
        pieces: stats.pieces,
        attack: stats.attack,
        over: game.ending().map(|ending| ending.to_string()),
        custom: game.rules().is_custom(),
        hold: game.held().map(|tile| tile.piece.letter()),
        next: game.previews().iter().map(|tile| tile.piece.letter()).collect(),
        piece,
        board: game.board().to_string().split_terminator('/').map(String::from).collect(),
        clears,
    }
}
