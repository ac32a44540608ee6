//! Games that the bot plays through the engine, and placements that spoil them.

use fourfall_bot::{Board, Level, Placement, Position, Search, Style, TurnGame};
use fourfall_engine::{Clear, Mode, Piece, Setup, Spin};
use fourfall_transcript::{Snapshot, Turn};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const NODES_PER_MOVE: u32 = 3_000;
/// The review was tuned on lower seeds.
const FIRST_SEED: u64 = 1_000;

pub(crate) fn best(position: &Position, style: Style, nodes: u32) -> Option<Placement> {
    let mut search = Search::new(position, style).expecting(nodes);
    search.run(nodes);
    Some(search.choices().first()?.placement)
}

/// A game alone of at most `pieces`, in which `choose` places each piece.
pub(crate) fn play(
    mode: Mode,
    seed: u64,
    pieces: u32,
    mut choose: impl FnMut(&Position) -> Option<Placement>,
) -> Vec<Turn> {
    let mut setup = Setup::new(mode);
    setup.seed = FIRST_SEED + seed;
    let mut game = TurnGame::solo(&setup).expect("the mode can be played");
    let mut turns = Vec::new();
    while !game.is_over() && turns.len() < pieces as usize {
        let before = Snapshot::of(game.games()[0]);
        let Some(placement) = Position::of_snapshot(&before).and_then(|it| choose(&it)) else {
            break;
        };
        game.play(&[placement]);
        turns.push(turn_of(before, placement, game.games()[0].time().as_millis() as u64));
    }
    turns
}

pub(crate) fn turn_of(before: Snapshot, placement: Placement, ms: u64) -> Turn {
    let mut position = Position::of_snapshot(&before).expect("a piece is in play");
    let lock = position.play(placement).expect("the placement fits");
    let mut clear = Clear::default();
    (clear.lines, clear.garbage_lines) = (lock.lines.into(), lock.garbage_lines.into());
    (clear.spin, clear.attack) = (placement.spin, lock.attack.into());
    clear.emptied = position.stack.board.is_empty();
    Turn {
        before,
        piece: placement.piece,
        cells: placement.cells().into(),
        ms,
        clear,
        sent: clear.attack,
        garbage: Vec::new(),
    }
}

/// Twenty games, each of a mode and a style that suits it.
pub(crate) fn mixed() -> Vec<Vec<Turn>> {
    let mut games = Vec::new();
    for seed in 0..4 {
        let game = |mode, style: fn(&Position) -> Style| {
            play(mode, seed, 80, |it| best(it, style(it), NODES_PER_MOVE))
        };
        games.push(game(Mode::SPRINT, |_| Style::Tidy));
        games.push(game(Mode::MARATHON, |_| Style::Quads));
        games.push(game(Mode::ULTRA, Style::learned));
        games.push(game(Mode::VERSUS, Style::learned));
        games.push(game(Mode::LEAGUE, Style::learned));
    }
    games
}

/// A game of `versus` in which about `misdrops` of each 100 pieces cover a hole at random.
pub(crate) fn of_level(level: Level, seed: u64, pieces: u32, misdrops: u64) -> Vec<Turn> {
    let mut random = SplitMix64::seed_from_u64(seed);
    play(Mode::VERSUS, seed, pieces, |position| {
        let is_misdrop = random.next_u64() % 100 < misdrops;
        let spoiled = spoiled_placements(position).into_iter().min_by_key(|_| random.next_u64());
        spoiled.filter(|_| is_misdrop).or_else(|| level.choose(position, &mut random))
    })
}

/// The plain drops of the piece in play that clear nothing, cover a cell, and make no slot for a T-spin.
pub(crate) fn spoiled_placements(position: &Position) -> Vec<Placement> {
    let board = position.stack.board;
    let mut places = position.moves.placements(&board, position.queue[0]);
    places.retain(|&place| {
        let mut after = board;
        let is_open = place.cells().iter().all(|&(x, y)| board.heights()[x as usize] <= y as u32);
        let is_plain = is_open && place.spin == Spin::None && after.place(place) == 0;
        is_plain && after.holes() > board.holes() && !has_slot(position, after)
    });
    places
}

pub(crate) fn holes_after(position: &Position, placement: Placement) -> u32 {
    let mut after = position.stack.board;
    after.place(placement);
    after.holes()
}

fn has_slot(position: &Position, board: Board) -> bool {
    let lines = |placement| board.clone().place(placement);
    position
        .moves
        .placements(&board, Piece::T)
        .into_iter()
        .any(|it| it.spin == Spin::Full && lines(it) >= 2)
}
