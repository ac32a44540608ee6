//! Games that the bot plays through the engine, with or without one spoiled placement.

use fourfall_bot::{Placement, Position, Search, Style};
use fourfall_engine::{Action, Input, Mode, Playback, Recording, Script, Setup, Start};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const NODES_PER_MOVE: u32 = 3_000;

/// How the placement that buries a hole is chosen, among those that drop from above.
#[derive(Clone, Copy)]
pub(crate) enum Spoil {
    AtRandom,
    /// The fewest holes, and then the lowest place.
    Mildly,
}

fn tap(recording: &mut Recording, action: Action) {
    recording.input(0, Input::Press(action));
    recording.input(0, Input::Release(action));
}

/// `None` if the piece cannot reach that place.
fn play(recording: &mut Recording, position: &Position, to: Placement) -> Option<()> {
    if to.piece != position.queue[0] {
        tap(recording, Action::Hold);
    }
    let moves = position.moves;
    let board = &position.stack.board;
    let mut at = Placement::falling(recording.game())?;
    for step in moves.route(board, at, to)? {
        let next = moves.step(board, at, step)?;
        let distance = at.x.abs_diff(next.x).max(at.y.abs_diff(next.y));
        let taps = if step.is_held() { distance } else { 1 };
        for _ in 0..taps {
            tap(recording, step.action());
        }
        at = next;
    }
    tap(recording, Action::HardDrop);
    recording.advance(recording.game().time().as_millis() as u64 + 200);
    Some(())
}

fn spoiled_placement(
    position: &Position,
    how: Spoil,
    random: &mut SplitMix64,
) -> Option<Placement> {
    let board = position.stack.board;
    let holes_after = |placement| {
        let mut after = board;
        after.place(placement);
        after.holes()
    };
    let mut places = position.moves.placements(&board, position.queue[0]);
    let is_open = |&(x, y): &(i8, i8)| board.heights()[x as usize] <= y as u32;
    places.retain(|&place| holes_after(place) > board.holes() && place.cells().iter().all(is_open));
    match how {
        Spoil::AtRandom => places.into_iter().min_by_key(|_| random.next_u64()),
        Spoil::Mildly => {
            places.into_iter().min_by_key(|&place| (holes_after(place), place.lowest()))
        }
    }
}

fn bot_placement(position: &Position, style: &Style) -> Option<Placement> {
    let mut search = Search::new(position, style.clone()).expecting(NODES_PER_MOVE);
    search.run(NODES_PER_MOVE);
    Some(search.choices().first()?.placement)
}

pub(crate) struct BotGame {
    pub(crate) playback: Playback,
    /// The piece's number, from 1.
    pub(crate) spoiled_piece: Option<u32>,
}

/// A game of at most `pieces`.
pub(crate) fn bot_game(
    mode: Mode,
    style: &Style,
    seed: u64,
    pieces: u32,
    spoil: Option<Spoil>,
) -> BotGame {
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    if mode == Mode::DIG {
        setup.options.goal = Some(100);
    }
    let mut recording = Recording::new(Start::new(setup, 0)).expect("the mode can be played");
    let mut random = SplitMix64::seed_from_u64(seed);
    let earliest_spoiled = 5 + (random.next_u64() % 80) as u32;
    let mut spoiled_piece = None;
    for piece in 1..=pieces {
        let Some(position) = Position::of(recording.game()) else { break };
        let choice = if let Some(how) = spoil
            && spoiled_piece.is_none()
            && piece >= earliest_spoiled
            && let Some(placement) = spoiled_placement(&position, how, &mut random)
        {
            spoiled_piece = Some(piece);
            Some(placement)
        } else {
            bot_placement(&position, style)
        };
        let Some(placement) = choice else { break };
        if play(&mut recording, &position, placement).is_none() {
            break;
        }
    }
    let playback = Playback::new(recording.replay()).expect("it was just recorded");
    BotGame { playback, spoiled_piece }
}

/// A game of `zen` that takes no notice of the stack, so that nearly every piece needs a search.
pub(crate) fn careless_game(pieces: usize) -> Playback {
    let start = Start::new(Setup::new(Mode::ZEN), 0);
    let mut recording = Recording::new(start).expect("zen can be played");
    let five_pieces = ["left*4", "cw left*2", "", "ccw right*2", "right*4"]
        .map(|keys| format!("{keys} drop 300ms "));
    let script: Script =
        five_pieces.concat().repeat(pieces / 5).parse().expect("it is well formed");
    for (ms, input) in script.timed(0) {
        if let Some(input) = input {
            recording.input(ms, input);
        }
    }
    Playback::new(recording.replay()).expect("it was just recorded")
}
